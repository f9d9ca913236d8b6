import { sql } from "drizzle-orm";
import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { createdAt, id } from "#worker/platform/db/columns.ts";

export const media = sqliteTable(
  "media",
  {
    id: id(),
    createdAt: createdAt(),
    /** Without its first slash, this is also the file's key in R2. */
    url: text("url").notNull().unique(),
    name: text("name").notNull(),
    alt: text("alt").notNull(),
    bytes: integer("bytes").notNull(),
    /** Null for a file from before the library, until it has been read. */
    width: integer("width"),
    height: integer("height"),
    /** Of the copies for `srcset`. Null until they have been tried. */
    widths: text("widths", { mode: "json" }).$type<number[]>(),
  },
  (table) => [index("media_without_copies").on(table.id).where(sql`${table.widths} is null`)],
);
export type Media = typeof media.$inferSelect;
