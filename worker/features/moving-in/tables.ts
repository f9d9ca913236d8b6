import { sql } from "drizzle-orm";
import { index, integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { createdAt, id, instant } from "#worker/platform/db/columns.ts";

/** One upload of a WordPress export. */
export const siteImports = sqliteTable("site_imports", {
  id: id(),
  createdAt: createdAt(),
  /** Moves with each batch, so an import that was cut off can be told from one that is running. */
  updatedAt: instant("updated_at").notNull(),
  finished: integer("finished", { mode: "boolean" }).notNull().default(false),
  site: text("site").notNull(),
  /** The posts and pages in the file, those dealt with so far, and those that were added. */
  total: integer("total").notNull(),
  done: integer("done").notNull().default(0),
  added: integer("added").notNull().default(0),
  /** What is reported by number alone, such as comments. */
  counts: text("counts", { mode: "json" }).$type<{ what: string; count: number }[]>().notNull(),
});

const importId = () =>
  text("import_id")
    .notNull()
    .references(() => siteImports.id);

/** Each post and page that was ever added. The key is what makes a second import add nothing. */
export const importedItems = sqliteTable("imported_items", {
  key: text("key").primaryKey(),
  /** The address that it was given. */
  path: text("path").notNull(),
});

/** The lines of an import's report. */
export const importNotes = sqliteTable(
  "import_notes",
  {
    id: id(),
    importId: importId(),
    kind: text("kind", { enum: ["skipped", "changed", "image"] }).notNull(),
    title: text("title").notNull(),
    reason: text("reason").notNull(),
    /** Where staff edit what was added. */
    editPath: text("edit_path"),
  },
  (table) => [index("import_notes_import").on(table.importId, table.id)],
);

/** One row for each article or page that shows an image of the old site's. */
export const importedImages = sqliteTable(
  "imported_images",
  {
    url: text("url").notNull(),
    recordId: text("record_id").notNull(),
    importId: importId(),
    title: text("title").notNull(),
    editPath: text("edit_path").notNull(),
    alt: text("alt").notNull(),
    /** Whether its old address is to redirect to the copy. */
    redirects: integer("redirects", { mode: "boolean" }).notNull(),
    state: text("state", { enum: ["waiting", "copied", "failed"] })
      .notNull()
      .default("waiting"),
    tries: integer("tries").notNull().default(0),
    dueAt: instant("due_at").notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.url, table.recordId] }),
    index("imported_images_import").on(table.importId, table.state),
    index("imported_images_due").on(table.dueAt).where(sql`${table.state} = 'waiting'`),
  ],
);
