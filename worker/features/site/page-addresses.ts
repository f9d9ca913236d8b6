import { defaultPages, permanentPages } from "#content/pages/index.ts";
import { isProductAddress } from "#contracts/addresses.ts";
import { slugify } from "#contracts/markdown.ts";
import { paths } from "#contracts/paths.ts";
import type { Database } from "#worker/platform/db/statements.ts";
import { Failure, invalidField } from "#worker/platform/failure.ts";
import { pages } from "./tables.ts";

/** Which page holds each slug. */
export type Holders = Map<string, string>;

export async function readHolders(db: Database): Promise<Holders> {
  const { id, slug, formerSlugs, isService } = pages;
  const rows = await db.select({ id, slug, formerSlugs, isService }).from(pages);
  const holders: Holders = new Map();
  for (const [id, { slug }] of defaultPages()) if (!rows.some((row) => row.id === id)) holders.set(slug, id);
  for (const { id, slug, formerSlugs, isService } of rows) {
    if (slug === null) continue;
    holders.set(slug, id);
    // Leads know a service by its first slug, so no other page may have that.
    if (isService && formerSlugs[0]) holders.set(formerSlugs[0], id);
  }
  return holders;
}

export function slugTaken(): Failure {
  const message = "Another page has this address";
  return new Failure("conflict", `${message}.`, { fields: { slug: message } });
}

const isFree = (holders: Holders, slug: string, id: string): boolean => (holders.get(slug) ?? id) === id;

/** The wanted slug, or the same with the first number that makes it free. */
export function freeSlug(holders: Holders, id: string, wanted: string): string {
  const base = slugify(wanted) || "page";
  for (let number = 1; ; number++) {
    const slug = number === 1 ? base : `${slugify(base.slice(0, 74))}-${number}`;
    if (isFree(holders, slug, id) && !isProductAddress(paths.page(slug))) return slug;
  }
}

/** A slug that was asked for is that or nothing. One made from the title takes a number if it must. */
export function chooseSlug(
  holders: Holders,
  id: string,
  page: { title: string; slug: string | null },
): string {
  const permanent = permanentPages.includes(id) ? defaultPages().get(id)?.slug : undefined;
  if (permanent !== undefined) {
    if (page.slug === null || slugify(page.slug) === permanent) return permanent;
    throw invalidField("slug", "The site links to this page, so its address cannot change");
  }
  if (page.slug === null) return freeSlug(holders, id, page.title);
  const typed = page.slug.replace(/^\/+|\/+$/g, "");
  const slug = slugify(typed);
  if (
    isProductAddress(`/${typed}`) ||
    isProductAddress(paths.page(slug)) ||
    /\.(txt|xml|ico|png|svg|webmanifest)$/.test(typed)
  )
    throw invalidField("slug", "The site itself uses this address");
  if (typed.includes("/"))
    throw invalidField("slug", "An address is one name, such as careers, with no slash in it");
  if (!slug) throw invalidField("slug", "An address needs at least one letter or digit");
  if (!isFree(holders, slug, id)) throw slugTaken();
  return slug;
}
