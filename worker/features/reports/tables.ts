import { sqliteTable, text } from "drizzle-orm/sqlite-core";
import { users } from "#worker/features/accounts/tables.ts";
/** Colleagues who have asked for the weekly summary. */
export const summaryReaders = sqliteTable("summary_readers", {
  userId: text("user_id")
    .primaryKey()
    .references(() => users.id, { onDelete: "cascade" }),
  /** The Monday on which they last had one, or in whose week they asked. */
  lastWeek: text("last_week").notNull(),
});
