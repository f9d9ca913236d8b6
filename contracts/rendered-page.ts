/** A run of blocks as HTML. With `form`, the HTML is what stands beside a form that the browser takes over. */
export interface PagePart {
  /** Left out of a page's own data, since the browser has it already. */
  html?: string;
  form?: { kind: "enquiry" | "booking"; id: string | undefined; className: string; service?: string };
}

export interface PageHead {
  description: string;
  headline: string;
  image: string | undefined;
  noindex: boolean;
  parent: { title: string; path: string } | undefined;
  /** What the page is about, in JSON-LD, and the property by which each refers to the firm. */
  subjects: { thing: Record<string, unknown>; firmIs?: string }[];
}

export interface RenderedPage {
  title: string;
  path: string;
  parts: PagePart[];
  /** Left out like `html`. */
  head?: PageHead;
}
