import { sql } from "drizzle-orm";
import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { PageContent } from "#contracts/pages.ts";
import type { StoredProof } from "#contracts/proof.ts";
import type { FormerName, PageSummary } from "#contracts/site.ts";
import { createdAt, id, instant } from "#worker/platform/db/columns.ts";

// A reset empties a row and keeps it, so that its version goes on rising and an older form still conflicts.

/** The firm's record and the menus. */
export const siteRecords = sqliteTable("site_records", {
  name: text("name", { enum: ["firm", "menus"] }).primaryKey(),
  version: integer("version").notNull(),
  value: text("value", { mode: "json" }).$type<object>(),
});

export const proof = sqliteTable("proof", {
  id: id(),
  version: integer("version").notNull(),
  /** Null for a default that was removed. */
  value: text("value", { mode: "json" }).$type<StoredProof>(),
});

export const pages = sqliteTable(
  "pages",
  {
    /** A default page's name, or a new page's own id. */
    id: id(),
    version: integer("version").notNull(),
    updatedAt: instant("updated_at").notNull(),
    state: text("state", { enum: ["live", "hidden", "removed"] }).notNull(),
    /** Null once it is removed. */
    slug: text("slug").unique(),
    /** Of the text that the editor opens. */
    title: text("title").notNull(),
    isService: integer("is_service", { mode: "boolean" }).notNull(),
    publishedAt: instant("published_at"),
    /** The version that was last published. */
    liveVersion: integer("live_version"),
    draftVersion: integer("draft_version"),
    /** When the draft is to be published. */
    dueAt: instant("due_at"),
    /** Raising it ends the preview links. */
    linkEdition: integer("link_edition").notNull(),
    formerSlugs: text("former_slugs", { mode: "json" }).$type<string[]>().notNull(),
    formerNames: text("former_names", { mode: "json" }).$type<FormerName[]>().notNull(),
    summary: text("summary", { mode: "json" }).$type<PageSummary>(),
    /** As last published. Null while it follows its default, or has never been published. */
    content: text("content", { mode: "json" }).$type<PageContent>(),
    draft: text("draft", { mode: "json" }).$type<PageContent>(),
  },
  (table) => [index("pages_due").on(table.dueAt).where(sql`${table.dueAt} is not null`)],
);
export type PageRow = typeof pages.$inferSelect;

export const pageRevisions = sqliteTable(
  "page_revisions",
  {
    id: id(),
    createdAt: createdAt(),
    pageId: text("page_id")
      .notNull()
      .references(() => pages.id, { onDelete: "cascade" }),
    version: integer("version").notNull(),
    editorId: text("editor_id"),
    editorName: text("editor_name"),
    title: text("title").notNull(),
    content: text("content", { mode: "json" }).$type<PageContent>().notNull(),
  },
  (table) => [
    index("page_revisions_page").on(table.pageId, table.version),
    index("page_revisions_editor").on(table.editorId),
  ],
);
