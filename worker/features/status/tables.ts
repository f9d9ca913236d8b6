import { integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { instant } from "#worker/platform/db/columns.ts";

/** One row. */
export const lastCronRun = sqliteTable("last_cron_run", {
  id: integer("id").primaryKey(),
  ranAt: instant("ran_at").notNull(),
  failedJobs: text("failed_jobs", { mode: "json" }).$type<string[]>().notNull(),
});
