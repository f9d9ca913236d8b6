import type { Firm } from "#contracts/firm.ts";
import type { Menus } from "#contracts/menus.ts";
import type { SavedSite } from "#contracts/site.ts";
import { readPictures } from "#worker/features/media/index.ts";
import { refreshIndex, reindex } from "#worker/features/search/index.ts";
import type { Database } from "#worker/platform/db/statements.ts";
import type { Runtime } from "#worker/platform/runtime.ts";
import { outdatePages, renewSiteCopy } from "#worker/platform/site-copy.ts";
import { pages, proof, siteRecords } from "./tables.ts";

export async function savedSite(db: Database): Promise<SavedSite> {
  const { id, state, summary, publishedAt, formerSlugs, formerNames } = pages;
  const [records, pageRows, proofRows] = await db.batch([
    db.select().from(siteRecords),
    db.select({ id, state, summary, publishedAt, formerSlugs, formerNames }).from(pages).orderBy(id),
    db.select().from(proof).orderBy(proof.id),
  ]);
  const record = (name: string): object | undefined =>
    records.find((row) => row.name === name)?.value ?? undefined;
  const firm = record("firm") as Firm | undefined;
  const images = [firm?.logo, ...proofRows.map(({ value }) => value?.image)];
  const pictures = await readPictures(
    db,
    images.flatMap((url) => url ?? []),
  );
  const saved = pageRows.map(({ state, publishedAt, ...page }) => ({
    ...page,
    live: state === "live",
    publishedAt: publishedAt?.toISOString() ?? null,
  }));
  return {
    firm,
    pictures: pictures.size > 0 ? Object.fromEntries(pictures) : undefined,
    menus: record("menus") as Menus | undefined,
    pages: saved.length > 0 ? saved : undefined,
    proof:
      proofRows.length > 0 ? Object.fromEntries(proofRows.map(({ id, value }) => [id, value])) : undefined,
  };
}

/** After a change that the public can see. Search has read `paths` afresh by the time it ends. */
export async function showChange(runtime: Runtime, paths: string[] = []): Promise<void> {
  await renewSiteCopy(runtime);
  await Promise.all([outdatePages(runtime), paths.length > 0 && reindex(runtime, ...paths)]);
}

/** After a change to facts that many pages state. */
export async function showChangeEverywhere(runtime: Runtime, first: string[]): Promise<void> {
  await showChange(runtime, first);
  runtime.defer("search.not_indexed", refreshIndex(runtime));
}
