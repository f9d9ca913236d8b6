import { integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { id, instant } from "#worker/platform/db/columns.ts";

export const redirects = sqliteTable("redirects", {
  id: id(),
  version: integer("version").notNull().default(1),
  from: text("from_address").notNull(),
  to: text("to_address").notNull(),
  /** What every spelling of `from` has in common. */
  key: text("key").notNull().unique(),
  /** The keys that a request for `to` is looked up by: with its query, and without. Null for another site. */
  toKey: text("to_key"),
  toPath: text("to_path"),
});

/** Addresses that were answered with a 404. */
export const missingPages = sqliteTable("missing_pages", {
  path: text("path").primaryKey(),
  requests: integer("requests").notNull(),
  lastAskedAt: instant("last_asked_at").notNull(),
  /** It is still counted, so that a scanner's favourite does not come back. */
  dismissed: integer("dismissed", { mode: "boolean" }).notNull().default(false),
});
