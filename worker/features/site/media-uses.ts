import { desc, eq, or, type SQL, sql } from "drizzle-orm";
import type { SQLiteColumn } from "drizzle-orm/sqlite-core";
import { adminPaths } from "#contracts/admin-paths.ts";
import type { MediaUse } from "#contracts/media.ts";
import { proofLabels } from "#contracts/proof.ts";
import type { Database } from "#worker/platform/db/statements.ts";
import { pageRevisions, pages, proof, siteRecords } from "./tables.ts";

export async function mediaUses(db: Database, url: string): Promise<MediaUse[]> {
  const holds = (column: SQLiteColumn): SQL<boolean> =>
    sql<boolean>`instr(${column}, ${url}) > 0`.mapWith(Boolean);
  const [records, proofs, present, past] = await db.batch([
    db.select({ name: siteRecords.name }).from(siteRecords).where(holds(siteRecords.value)),
    db.select().from(proof).where(holds(proof.value)),
    db
      .select({ id: pages.id, title: pages.title, published: holds(pages.content).as("published") })
      .from(pages)
      .where(or(holds(pages.content), holds(pages.draft))),
    db
      .selectDistinct({ id: pages.id, title: pages.title })
      .from(pageRevisions)
      .innerJoin(pages, eq(pages.id, pageRevisions.pageId))
      .where(holds(pageRevisions.content))
      .orderBy(desc(pages.id)),
  ]);
  return [
    ...records.map(({ name }) =>
      name === "firm"
        ? { kind: "The firm", title: "Logo", path: adminPaths.firm }
        : { kind: "Menus", title: "A link", path: adminPaths.menus },
    ),
    ...proofs.flatMap(({ id, value }) =>
      value ? { kind: proofLabels[value.kind], title: value.name, path: adminPaths.proof(id) } : [],
    ),
    ...present.map(({ id, title, published }) => ({
      kind: published ? "Page" : "Draft of a page",
      title,
      path: adminPaths.pages(id),
    })),
    ...past
      .filter(({ id }) => !present.some((page) => page.id === id))
      .map(({ id, title }) => ({
        kind: "Earlier version of a page",
        title,
        path: adminPaths.pages(id),
        past: true,
      })),
  ];
}
