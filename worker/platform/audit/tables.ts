import { sql } from "drizzle-orm";
import { index, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { createdAt, id } from "../db/columns.ts";
import { occasion } from "../occasion.ts";

// No foreign keys: an entry outlives the people and records that it names. Triggers refuse any change but those of
// an erasure, a merge and retention.
export const auditLog = sqliteTable(
  "audit_log",
  {
    id: id(),
    createdAt: createdAt(),
    actorId: text("actor_id"),
    action: text("action").notNull(),
    subjectId: text("subject_id"),
    contactId: text("contact_id"),
    details: text("details", { mode: "json" }).$type<Record<string, string | number>>(),
    address: text("address").$defaultFn(() => occasion().address ?? sql`null`),
    tokenId: text("token_id").$defaultFn(() => occasion().tokenId ?? sql`null`),
  },
  (table) => [
    index("audit_log_action").on(table.action, table.createdAt),
    index("audit_log_addressed").on(table.createdAt).where(sql`${table.address} is not null`),
    index("audit_log_actor").on(table.actorId),
    index("audit_log_contact").on(table.contactId),
    index("audit_log_email").on(sql`(details ->> 'email')`),
    index("audit_log_subject").on(table.subjectId, table.action),
  ],
);
