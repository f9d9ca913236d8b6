import type { Firm } from "./firm.ts";
import type { Picture } from "./media.ts";
import type { Menus } from "./menus.ts";
import type { PageContent } from "./pages.ts";
import type { StoredProof } from "./proof.ts";

/** What menus, cards, search and the sitemap need of a page. */
export interface PageSummary extends Pick<PageContent, "title" | "slug" | "unlisted" | "service"> {
  description: string;
  /** The words on its share image. */
  headline: string;
  /** The sample claims that it makes. */
  samples: string[];
  /** The ids of the proof that it shows, and any kind of which it shows all. */
  shows: string[];
}

/** A name that a service had until then, as an ISO time. */
export interface FormerName {
  title: string;
  until: string;
}

export interface SavedPage {
  id: string;
  live: boolean;
  /** Null while its text is the default's, or has never been published. */
  summary: PageSummary | null;
  publishedAt: string | null;
  /** The oldest first. They redirect. */
  formerSlugs: string[];
  formerNames: FormerName[];
}

/** All that staff have saved about the site, but for the pages' blocks. What is absent follows `content/`. */
export interface SavedSite {
  firm?: Firm;
  /** The logo and the proof's images, by address. */
  pictures?: Record<string, Picture>;
  menus?: Menus;
  pages?: SavedPage[];
  /** By id. Null is a default that was removed. */
  proof?: Record<string, StoredProof | null>;
}

export interface ServiceLink {
  /** What leads and publications know it by: the slug that it first had. */
  slug: string;
  path: string;
  title: string;
  tagline: string | null;
  group: string | null;
}

/** What every page carries, for its header, its footer and its forms. */
/** A firm with no more than these shows them all on its home page and in its footer. */
export const fewServices = 4;

export interface SiteView {
  firm: Firm;
  /** An upload, or the SVG path of the default mark. */
  logo: Picture | string | null;
  menus: Menus;
  services: ServiceLink[];
  /** Slugs. */
  footerServices: string[];
  /** By slug. */
  formerServices: Record<string, FormerName[]>;
  hasSamples: boolean;
  /** The breakpoint from which the header has room for its links. */
  headerFrom: "lg" | "xl" | null;
  /** Changes with anything that the icons and share images show. */
  look: string;
}

/** The name that a service had when a lead asked about it. */
export function serviceTitleIn(
  { services, formerServices }: Pick<SiteView, "services" | "formerServices">,
  slug: string,
  at: Date | string = new Date(),
): string {
  const former = (Object.hasOwn(formerServices, slug) && formerServices[slug]) || [];
  const then = former.find(({ until }) => new Date(until) > new Date(at));
  return (then ?? services.find((service) => service.slug === slug) ?? former.at(-1))?.title ?? slug;
}
