import { firm } from "./site.ts";

export interface PageMeta {
  title: string;
  description?: string;
  /** The words on the share image, where they differ from the title. */
  headline?: string;
  /** A path or a full address. Without it, the Worker draws one. */
  image?: string;
  /** Follows the firm's name in the title. */
  section?: string;
  /** Where it is more than the path. */
  canonical?: string;
  type?: "article";
  /** Kept out of search engines, and not for sharing. */
  unlisted?: boolean;
  /** Kept out of search engines, though its link may be shared. */
  noindex?: boolean;
  /** The page above this one, for breadcrumbs. */
  parent?: { title: string; path: string };
  /** JSON-LD beyond the organisation and the breadcrumbs. Only the server calls it. */
  structuredData?: (page: { url: string; organisation: object }) => object[];
}

/** A route's `handle`. */
export interface PageHandle<Data = unknown> {
  meta: PageMeta | ((data: Data) => PageMeta);
  /** What of its loader's answer the browser needs in order to hydrate, where that is not all of it. */
  forBrowser?: (data: Data) => Data;
}

const notFoundMeta: PageMeta = { title: "Page not found", unlisted: true };

interface RouterState {
  matches: { route: { id: string; handle?: Partial<PageHandle> } }[];
  loaderData: Record<string, unknown>;
  errors: Record<string, { status?: number }> | null;
}

export function pageMeta({ matches, loaderData, errors }: RouterState): PageMeta {
  const [error] = Object.values(errors ?? {});
  if (error) return error.status === 404 ? notFoundMeta : { title: "Something went wrong", unlisted: true };
  const route = matches.findLast((match) => match.route.handle?.meta)?.route;
  const meta = route?.handle?.meta ?? notFoundMeta;
  return typeof meta === "function" ? meta(loaderData[route?.id ?? ""]) : meta;
}

export function documentTitle(meta: PageMeta): string {
  return `${meta.title} | ${firm().name}${meta.section ? ` ${meta.section}` : ""}`;
}
