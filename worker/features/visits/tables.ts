import { integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
/** `page` counts views, `begun` and `sent` count forms, `total` has views and visits, and the rest count visits. */
export const dimensions = [
  "total",
  "page",
  "landing",
  "referrer",
  "source",
  "campaign",
  "country",
  "device",
  "begun",
  "sent",
] as const;
export type Dimension = (typeof dimensions)[number];

/**
 * One row holds a whole day of one dimension, so a report reads the same rows however busy the site is. No row
 * relates two dimensions, so none can single a visitor out.
 */
export const visitTotals = sqliteTable(
  "visit_totals",
  {
    dimension: text("dimension", { enum: dimensions }).notNull(),
    /** A day in the firm's zone or, as YYYY-MM, the sum of a month that has ended. */
    period: text("period").notNull(),
    /** How many names `counts` has, apart from the one for all others. */
    names: integer("names").notNull(),
    counts: text("counts", { mode: "json" }).$type<Record<string, number>>().notNull(),
  },
  (table) => [primaryKey({ columns: [table.dimension, table.period] })],
);
