import { and, eq, lte } from "drizzle-orm";
import { isFixedAddress } from "#contracts/addresses.ts";
import { paths } from "#contracts/paths.ts";
import { publicationSlugs, publications } from "#worker/features/publishing/tables.ts";
import { livePageAt } from "#worker/features/site/index.ts";
import { webinars } from "#worker/features/webinars/tables.ts";
import { isAmong } from "#worker/platform/db/statements.ts";
import type { Runtime } from "#worker/platform/runtime.ts";

/** The pages that WordPress's `?p=` may have been on, and that are pages here too. */
export const listsOfPosts: string[] = [paths.home, paths.shelf("article")];

/** What has this address, as far as can be told without D1. */
export function evidentUse(key: string): string | undefined {
  const [path = "", query = ""] = key.split("?");
  if (/^p=\d+$/.test(query) && listsOfPosts.includes(path)) return undefined;
  if (isFixedAddress(path)) return "The site itself uses this address";
  const page = livePageAt(encodeURI(path));
  return page && `The page “${page.title}” is public at this address`;
}

/** For each of these keys at which the site answers already, what it answers with. */
export async function usesOf({ db }: Runtime, keys: string[]): Promise<Map<string, string>> {
  const pathOf = (key: string): string => key.replace(/\?.*/, "");
  const slugs = keys.flatMap(
    (key) =>
      pathOf(key)
        .split("/")[2]
        ?.replace(/\.pdf$/, "") ?? [],
  );
  const [pieces, events] = await db.batch([
    db
      .select({ type: publicationSlugs.type, slug: publicationSlugs.slug, title: publications.title })
      .from(publicationSlugs)
      .innerJoin(publications, eq(publications.id, publicationSlugs.publicationId))
      .where(
        and(
          isAmong(publicationSlugs.type, [...publicationSlugs.type.enumValues]),
          isAmong(publicationSlugs.slug, slugs),
          eq(publications.status, "published"),
          lte(publications.publishedAt, new Date()),
        ),
      ),
    db
      .select({ slug: webinars.slug, title: webinars.title })
      .from(webinars)
      .where(and(isAmong(webinars.slug, slugs), eq(webinars.published, true))),
  ]);
  const titles = new Map<string, string>();
  for (const { slug, title } of events) titles.set(decodeURI(paths.webinar(slug)), title);
  for (const { type, slug, title } of pieces) {
    const path = decodeURI(paths.publication(type, slug));
    titles.set(path, title);
    if (type === "whitepaper") titles.set(`${path}.pdf`, title);
  }
  return new Map(
    keys.flatMap((key) => {
      const title = titles.get(pathOf(key));
      const use = evidentUse(key) ?? (title && `“${title}” is public at this address`);
      return use ? [[key, use]] : [];
    }),
  );
}
