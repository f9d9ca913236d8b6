import { and, desc, eq, getTableColumns } from "drizzle-orm";
import { defaultPages, homeId, permanentPages } from "#content/pages/index.ts";
import { type List, pageSize, type RankedQuery } from "#contracts/lists.ts";
import type { PageContent } from "#contracts/pages.ts";
import { paths } from "#contracts/paths.ts";
import { rankedPage, searchKey } from "#worker/platform/db/lists.ts";
import type { Database } from "#worker/platform/db/statements.ts";
import { Failure, found } from "#worker/platform/failure.ts";
import type { Runtime } from "#worker/platform/runtime.ts";
import { editionToken, readEditionToken } from "#worker/platform/tokens.ts";
import type { LivePage } from "./catalogue.ts";
import { textToEdit, unsavedRow } from "./page-rows.ts";
import { type PageRow, pageRevisions, pages } from "./tables.ts";

export async function loadPage(db: Database, id: string): Promise<PageRow> {
  const row = await db.select().from(pages).where(eq(pages.id, id)).get();
  if (defaultPages().has(id)) return row ?? unsavedRow(id);
  return found(row?.state === "removed" ? undefined : row, "page");
}

/** A page that follows its file takes no trip to D1. */
export async function liveContent({ publicDb }: Runtime, { id, edited }: LivePage): Promise<PageContent> {
  if (!edited) return found(defaultPages().get(id), "page");
  const isLive = and(eq(pages.id, id), eq(pages.state, "live"));
  const row = await publicDb.select({ content: pages.content }).from(pages).where(isLive).get();
  return found(row && (row.content ?? defaultPages().get(id)), "page");
}

const previewPurpose = "page-preview";

export async function previewContent(
  { db, settings }: Runtime,
  token: string,
): Promise<{ id: string; content: PageContent }> {
  const { id, linkEdition } = readEditionToken(settings, previewPurpose, token);
  const row = await loadPage(db, id);
  if (row.linkEdition !== linkEdition) throw new Failure("not_found", "This preview link has been ended.");
  return { id, content: found(textToEdit(row), "page") };
}

type Listed = Omit<PageRow, "content" | "draft">;

function listView(row: Listed) {
  const { id, version, isService, dueAt, summary } = row;
  const standard = defaultPages().get(id);
  const wasPublished = Boolean(standard ?? summary);
  return {
    ...{ id, version, isService, dueAt },
    title: id === homeId ? "Home page" : row.title,
    path: paths.page(row.slug ?? standard?.slug ?? ""),
    state: wasPublished ? row.state : ("draft" as const),
    hasDraft: wasPublished && row.draftVersion !== null,
    hasDefault: standard !== undefined,
    followsDefault: standard !== undefined && summary === null,
    permanent: permanentPages.includes(id),
    updatedAt: version > 0 ? row.updatedAt : null,
  };
}

export function editorView({ settings }: Runtime, row: PageRow) {
  return {
    ...found(textToEdit(row), "page"),
    ...listView(row),
    title: row.title,
    liveVersion: row.liveVersion,
    draftVersion: row.draftVersion,
    previewPath: paths.pagePreview(editionToken(settings, previewPurpose, row)),
  };
}

/** The home page, then other pages, services, and what has been removed. */
export async function listPages(
  db: Database,
  { q, cursor = 0 }: RankedQuery,
): Promise<List<ReturnType<typeof listView>>> {
  const { content: _, draft: __, ...columns } = getTableColumns(pages);
  const rows = new Map<string, Listed>([...defaultPages().keys()].map((id) => [id, unsavedRow(id)]));
  for (const row of await db.select(columns).from(pages)) rows.set(row.id, row);
  const rank = ({ id, state, isService }: Listed): number =>
    id === homeId ? 0 : state === "removed" ? 3 : isService ? 2 : 1;
  const all = [...rows.values()]
    .filter(({ id, state }) => state !== "removed" || defaultPages().has(id))
    .sort((a, b) => rank(a) - rank(b) || a.title.localeCompare(b.title, "en"))
    .map(listView)
    .filter(({ title, path }) => searchKey(title, decodeURIComponent(path)).includes(searchKey(q)));
  return rankedPage([all.slice(cursor, cursor + pageSize), [{ total: all.length }]], cursor);
}

export function listRevisions(db: Database, pageId: string) {
  const { id, version, createdAt, editorName, title } = pageRevisions;
  return db
    .select({ id, version, createdAt, editorName, title })
    .from(pageRevisions)
    .where(eq(pageRevisions.pageId, pageId))
    .orderBy(desc(version));
}
