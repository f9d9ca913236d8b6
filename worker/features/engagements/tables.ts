import { sql } from "drizzle-orm";
import { index, integer, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";
import { engagementStatuses } from "#contracts/companies.ts";
import { findingStatuses } from "#contracts/findings.ts";
import { companyId, someone } from "#worker/features/companies/tables.ts";
import { createdAt, id, instant } from "#worker/platform/db/columns.ts";
export const engagements = sqliteTable(
  "engagements",
  {
    id: id(),
    createdAt: createdAt(),
    companyId: companyId().notNull(),
    /** The deal whose accepted proposal opened it. */
    dealId: text("deal_id").unique(),
    title: text("title").notNull(),
    scope: text("scope"),
    startsOn: text("starts_on"),
    endsOn: text("ends_on"),
    /** A trigger clears it when that account leaves the staff. */
    consultantId: someone("consultant_id"),
    status: text("status", { enum: engagementStatuses }).notNull(),
  },
  (table) => [
    index("engagements_company").on(table.companyId, table.id),
    index("engagements_consultant").on(table.consultantId),
    index("engagements_status").on(table.status, table.id),
  ],
);

/** All that says what is wrong, or where, is locked under the finding's own key. */
export const findings = sqliteTable(
  "findings",
  {
    id: id(),
    createdAt: createdAt(),
    engagementId: text("engagement_id")
      .notNull()
      .references(() => engagements.id, { onDelete: "cascade" }),
    /** Within its engagement, by which both sides can name it in a mail. */
    number: integer("number").notNull(),
    version: integer("version").notNull().default(1),
    /** Until then the client knows nothing of it. */
    releasedAt: instant("released_at"),
    status: text("status", { enum: findingStatuses }).notNull().default("open"),
    sealedKey: text("sealed_key").notNull(),
    /** Apart from the long texts, which a list does not read. */
    lockedSummary: text("locked_summary").notNull(),
    lockedTexts: text("locked_texts").notNull(),
  },
  (table) => [
    uniqueIndex("findings_number").on(table.engagementId, table.number),
    index("findings_retest").on(table.engagementId).where(sql`${table.status} = 'retest'`),
  ],
);

/** A comment, a change of status, or both. */
export const findingEvents = sqliteTable(
  "finding_events",
  {
    id: id(),
    createdAt: createdAt(),
    findingId: text("finding_id")
      .notNull()
      .references(() => findings.id, { onDelete: "cascade" }),
    authorId: someone("author_id"),
    byStaff: integer("by_staff", { mode: "boolean" }).notNull(),
    status: text("status", { enum: findingStatuses }),
    lockedComment: text("locked_comment"),
  },
  (table) => [
    index("finding_events_finding").on(table.findingId, table.id),
    index("finding_events_author").on(table.authorId),
  ],
);
