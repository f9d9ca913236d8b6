import { countDistinct, desc, eq } from "drizzle-orm";
import { pageSize } from "#contracts/lists.ts";
import type { Database } from "#worker/platform/db/statements.ts";
import { found } from "#worker/platform/failure.ts";
import { importedImages, siteImports } from "./tables.ts";

/** Far longer than a batch takes. */
const silenceMs = 60_000;

/** The newest first. */
export async function listImports(db: Database) {
  const { id, createdAt, site, added } = siteImports;
  const items = await db
    .select({ id, createdAt, site, added })
    .from(siteImports)
    .orderBy(desc(id))
    .limit(pageSize);
  return { items, total: items.length, next: null };
}

export async function readReport(db: Database, id: string) {
  const { state, url, importId } = importedImages;
  const [[row], tallies] = await db.batch([
    db.select().from(siteImports).where(eq(siteImports.id, id)),
    db
      .select({ state, images: countDistinct(url) })
      .from(importedImages)
      .where(eq(importId, id))
      .groupBy(state),
  ]);
  const { finished, updatedAt, ...report } = found(row, "import");
  const images = { waiting: 0, copied: 0, failed: 0 };
  for (const tally of tallies) images[tally.state] = tally.images;
  const unfinished =
    Date.now() - updatedAt.getTime() > silenceMs ? ("cut-off" as const) : ("running" as const);
  return { ...report, images, state: finished ? ("finished" as const) : unfinished };
}
