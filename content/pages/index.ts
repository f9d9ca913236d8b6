import { type PageContent, pageContentSchema } from "#contracts/pages.ts";
import { paths } from "#contracts/paths.ts";
import { founder, learnMore } from "./about.ts";
import { home } from "./home.ts";
import { legalPages } from "./legal.ts";
import { allServices, servicePages } from "./services.ts";

export const homeId = "home";

let pages: Map<string, PageContent> | undefined;

/** The pages of a site that nobody has edited, by id. Checked on first use, to keep that out of start-up. */
export function defaultPages(): Map<string, PageContent> {
  pages ??= new Map(
    [home, allServices, learnMore, founder, ...servicePages, ...legalPages].map((file) => [
      file.slug || homeId,
      { ...pageContentSchema.parse(file), slug: file.slug },
    ]),
  );
  return pages;
}

/** The product links to these, so they keep their addresses and stay public. */
export const permanentPages = [
  homeId,
  ...[paths.services, paths.privacy, paths.disclosure].map((path) => path.slice(1)),
];
