import { sql } from "drizzle-orm";
import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { consultationStatuses } from "#contracts/leads.ts";
import type { Origin } from "#contracts/origin.ts";
import { users } from "#worker/features/accounts/tables.ts";
import { contacts } from "#worker/features/contacts/tables.ts";
import { createdAt, id, instant } from "#worker/platform/db/columns.ts";

/** Enquiries and consultation requests share a table, since they are stored, held and listed alike. */
export const leads = sqliteTable(
  "leads",
  {
    id: id(),
    createdAt: createdAt(),
    kind: text("kind", { enum: ["enquiry", "consultation"] }).notNull(),
    /** Null while the lead is held, so that spam does not fill the contact list. */
    contactId: text("contact_id").references(() => contacts.id),
    /** The account that was signed in when the form was sent. */
    userId: text("user_id").references(() => users.id, { onDelete: "set null" }),
    name: text("name").notNull(),
    email: text("email").notNull(),
    phone: text("phone"),
    company: text("company"),
    searchKey: text("search_key").notNull(),
    /** Why it looks like spam. Null for an ordinary lead, and once released. */
    heldReason: text("held_reason"),
    /** Set when staff, and not the site, judged it to be spam. */
    markedSpamAt: instant("marked_spam_at"),
    /** It came in a flood, and the team has yet to hear of it. */
    awaitsDigest: integer("awaits_digest", { mode: "boolean" }).notNull().default(false),

    /** False from the start for a consultation that the visitor booked, which waits for nobody. */
    needsReply: integer("needs_reply", { mode: "boolean" }).notNull().default(true),
    answeredAt: instant("answered_at"),
    /** The subject key of the reply that answers it, until that is sent. Triggers make it wait again if it is not. */
    unsentReply: text("unsent_reply"),
    /** When it last went back to waiting. Null in its first wait, which alone counts as the time to first reply. */
    waitsAgainSince: instant("waits_again_since"),
    /** An id from the moment that the person was last heard from, to compare with what a writer has seen. */
    heardId: text("heard_id"),
    snoozedUntil: instant("snoozed_until"),
    /** It was made from a mail, which has an entry of its own on the timeline. */
    byMail: integer("by_mail", { mode: "boolean" }).notNull().default(false),
    source: text("source").notNull(),
    origin: text("origin", { mode: "json" }).$type<Origin>(),
    service: text("service"),

    // An enquiry's own.
    consentedAt: instant("consented_at"),
    consentWording: text("consent_wording"),

    // A consultation request's own.
    status: text("status", { enum: consultationStatuses }),
    /** A calendar day in `timeZone`, never an instant. */
    preferredDate: text("preferred_date"),
    timeZone: text("time_zone"),

    // Last, so that SQLite can read the other columns without passing over them.
    message: text("message").notNull(),
    /** A tool's result or a conversation, as text. */
    attachment: text("attachment"),
  },
  (table) => [
    index("leads_open").on(table.kind, table.id).where(sql`${table.heldReason} is null`),
    index("leads_status").on(table.kind, table.status, table.id).where(sql`${table.heldReason} is null`),
    index("leads_held").on(table.id).where(sql`${table.heldReason} is not null`),
    index("leads_held_age")
      .on(table.markedSpamAt, table.createdAt)
      .where(sql`${table.heldReason} is not null`),
    index("leads_digest").on(table.id).where(sql`${table.awaitsDigest}`),
    index("leads_unanswered").on(table.id).where(sql`${table.needsReply} and ${table.heldReason} is null`),
    index("leads_snoozed").on(table.snoozedUntil).where(sql`${table.snoozedUntil} is not null`),
    index("leads_service").on(table.service, table.id).where(sql`${table.service} is not null`),
    index("leads_sent").on(table.createdAt),
    index("leads_contact").on(table.contactId),
    index("leads_email").on(table.email),
    index("leads_user").on(table.userId),
  ],
);

export type Lead = typeof leads.$inferSelect;
export type NewLead = typeof leads.$inferInsert & { id: string };
