import { sql } from "drizzle-orm";
import { index, integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { stages } from "#contracts/desk.ts";
import { companies, companyId, someone } from "#worker/features/companies/tables.ts";
import { createdAt, id, instant } from "#worker/platform/db/columns.ts";
export const deals = sqliteTable(
  "deals",
  {
    id: id(),
    createdAt: createdAt(),
    title: text("title").notNull(),
    /** Erasure empties it, and a trigger then deletes a deal that has no company either. */
    contactId: text("contact_id"),
    companyId: companyId(),
    service: text("service"),
    /** Before tax. */
    amountMinor: integer("amount_minor").notNull(),
    currency: text("currency").notNull(),
    /** A trigger clears it when that account leaves the staff. */
    ownerId: someone("owner_id"),
    expectedOn: text("expected_on"),
    stage: text("stage", { enum: stages }).notNull(),
    lostReason: text("lost_reason"),
    /** When it came to its stage. */
    movedAt: instant("moved_at").notNull(),
  },
  (table) => [
    index("deals_contact").on(table.contactId),
    index("deals_company").on(table.companyId),
    index("deals_stage").on(table.stage, table.id),
    index("deals_owner").on(table.ownerId, table.id),
    index("deals_board").on(table.stage, table.movedAt),
    index("deals_owners_board").on(table.ownerId, table.stage, table.movedAt),
  ],
);
export type Deal = typeof deals.$inferSelect;

/** Kept by triggers, so that the board's totals cost the same however many deals there are. */
export const dealTotals = sqliteTable(
  "deal_totals",
  {
    /** Empty for deals that are no one's. */
    ownerId: text("owner_id").notNull(),
    stage: text("stage", { enum: stages }).notNull(),
    currency: text("currency").notNull(),
    deals: integer("deals").notNull(),
    amountMinor: integer("amount_minor").notNull(),
  },
  (table) => [primaryKey({ columns: [table.ownerId, table.stage, table.currency] })],
);

export const tasks = sqliteTable(
  "tasks",
  {
    id: id(),
    createdAt: createdAt(),
    title: text("title").notNull(),
    dueOn: text("due_on").notNull(),
    ownerId: someone("owner_id"),
    doneAt: instant("done_at"),
    dealId: text("deal_id").references(() => deals.id, { onDelete: "cascade" }),
    /** A deal's task has these two of the deal, as they were. */
    contactId: text("contact_id"),
    companyId: text("company_id").references(() => companies.id, { onDelete: "cascade" }),
  },
  (table) => [
    index("tasks_open").on(table.dueOn).where(sql`${table.doneAt} is null`),
    index("tasks_done").on(table.doneAt).where(sql`${table.doneAt} is not null`),
    index("tasks_owner").on(table.ownerId),
    index("tasks_deal").on(table.dealId),
    index("tasks_contact").on(table.contactId),
    index("tasks_company").on(table.companyId),
  ],
);
