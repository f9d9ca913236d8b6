import { sql } from "drizzle-orm";
import { index, integer, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";
import { type ProposalInput, proposalStatuses, type Template } from "#contracts/proposals.ts";
import { deals } from "#worker/features/deals/tables.ts";
import { createdAt, id, instant } from "#worker/platform/db/columns.ts";
export type Draft = Omit<ProposalInput, "send" | "title" | "currency"> & { title: string; currency: string };

/** Triggers keep a proposal that has been sent from changing, and an acceptance from being altered or deleted. */
export const proposals = sqliteTable(
  "proposals",
  {
    id: id(),
    createdAt: createdAt(),
    dealId: text("deal_id")
      .notNull()
      .references(() => deals.id, { onDelete: "cascade" }),
    status: text("status", { enum: proposalStatuses }).notNull(),
    version: integer("version").notNull(),
    /** Null once it is sent. */
    draft: text("draft", { mode: "json" }).$type<Draft>(),
    /** A `ProposalDocument`, kept as the very text that was hashed. */
    document: text("document"),
    /** SHA-256, in hexadecimal. */
    hash: text("hash"),
    /** Whom it was sent to. Erasure empties it, and a trigger then deletes any but an accepted one. */
    contactId: text("contact_id"),
    sentTo: text("sent_to"),
    linkEdition: integer("link_edition").notNull().default(0),
    sentAt: instant("sent_at"),
    decidedAt: instant("decided_at"),
    acceptedName: text("accepted_name"),
    /** The network address. */
    acceptedFrom: text("accepted_from"),
    /** In R2: the copy that both sides were mailed. */
    pdfKey: text("pdf_key"),
    invoiceId: text("invoice_id"),
  },
  (table) => [
    index("proposals_deal").on(table.dealId, table.id),
    index("proposals_sent").on(table.sentAt),
    index("proposals_contact").on(table.contactId),
    uniqueIndex("proposals_standing").on(table.dealId).where(sql`${table.status} in ('sent', 'accepted')`),
  ],
);
export type Proposal = typeof proposals.$inferSelect;

/** For the contact's timeline and the deal's page. */
export const proposalEvents = sqliteTable(
  "proposal_events",
  {
    id: id(),
    createdAt: createdAt(),
    proposalId: text("proposal_id")
      .notNull()
      .references(() => proposals.id, { onDelete: "cascade" }),
    contactId: text("contact_id"),
    kind: text("kind", { enum: ["sent", "withdrawn", "question", "declined", "accepted"] }).notNull(),
    /** The client's words. */
    text: text("text"),
  },
  (table) => [
    index("proposal_events_proposal").on(table.proposalId),
    index("proposal_events_contact").on(table.contactId, table.id),
  ],
);

export const proposalTemplates = sqliteTable("proposal_templates", {
  /** Empty for the general one. */
  service: text("service").primaryKey(),
  version: integer("version").notNull(),
  template: text("template", { mode: "json" }).$type<Template>().notNull(),
});
