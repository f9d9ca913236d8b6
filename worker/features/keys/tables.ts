import { integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { instant } from "#worker/platform/db/columns.ts";

/** One row, by which a deploy, a restore and the status screen know the DATA_SECRET that this data needs. */
export const dataSecret = sqliteTable("data_secret", {
  id: integer("id").primaryKey(),
  fingerprint: text("fingerprint").notNull(),
});

/** One row, from a rotation until its old keys are retired. `npm run rotate-keys` begins it, and reads the rest. */
export const keyRotation = sqliteTable("key_rotation", {
  id: integer("id").primaryKey(),
  /** Of NEXT_DATA_SECRET. */
  fingerprint: text("fingerprint").notNull(),
  /** The cron's first run with the new keys, and its last. */
  rotatedAt: instant("rotated_at"),
  checkedAt: instant("checked_at"),
  /** Whether that run found nothing left to seal again. */
  resealed: integer("resealed", { mode: "boolean" }).notNull().default(false),
  /** What retiring would end, in sentences. */
  ending: text("ending", { mode: "json" }).$type<string[]>(),
});
