// Pages that come from another site, many at a time. Call `showChange` after committing them.
import { and, or, type SQL, sql } from "drizzle-orm";
import type { SQLiteColumn } from "drizzle-orm/sqlite-core";
import { limits } from "#contracts/limits.ts";
import type { NewPage } from "#contracts/pages.ts";
import { insertMany } from "#worker/platform/db/insert-many.ts";
import { type Database, isAmong, type Statement } from "#worker/platform/db/statements.ts";
import type { User } from "#worker/platform/http/context.ts";
import { freeSlug, readHolders } from "./page-addresses.ts";
import { unsavedRow } from "./page-rows.ts";
import { stepFor } from "./save-page.ts";
import { pageRevisions, pages } from "./tables.ts";

/** Answers a function that gives out free slugs, until the site has no room for another page. */
export async function pageSlugs(db: Database): Promise<(id: string, wanted: string) => string | undefined> {
  const holders = await readHolders(db);
  let room = limits.pages - new Set(holders.values()).size;
  return (id, wanted) => {
    if (room-- <= 0) return undefined;
    const slug = freeSlug(holders, id, wanted);
    holders.set(slug, id);
    return slug;
  };
}

export type ImportedPage = NewPage & { id: string; slug: string };

export function newPageStatements(db: Database, added: ImportedPage[], editor: User): Statement[] {
  const steps = added.map(({ id, ...page }) => stepFor(unsavedRow(id), page, page.slug));
  const firstVersions = steps.map(({ after: { id, version, title }, content }) => ({
    ...{ pageId: id, version, title, content },
    ...{ editorId: editor.id, editorName: editor.fullName },
  }));
  return [
    ...insertMany(
      db,
      pages,
      steps.map(({ after }) => after),
    ),
    ...insertMany(db, pageRevisions, firstVersions),
  ];
}

/** Changes a piece of Markdown in whatever text there is now, so no edit is lost. The version rises with it. */
export function moveImageInPages(
  db: Database,
  ids: string[],
  markdown: { from: string; to: string },
): Statement[] {
  const [from, to] = [markdown.from, markdown.to].map((text) => JSON.stringify(text).slice(1, -1));
  const moved = (column: SQLiteColumn): SQL => sql`replace(${column}, ${from}, ${to})`;
  const showsIt = or(sql`instr(${pages.content}, ${from})`, sql`instr(${pages.draft}, ${from})`);
  return [
    db
      .update(pages)
      .set({ version: sql`${pages.version} + 1`, content: moved(pages.content), draft: moved(pages.draft) })
      .where(and(isAmong(pages.id, ids), showsIt)),
    db
      .update(pageRevisions)
      .set({ content: moved(pageRevisions.content) })
      .where(isAmong(pageRevisions.pageId, ids)),
  ];
}
