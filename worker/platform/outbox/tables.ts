import { sql } from "drizzle-orm";
import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { createdAt, id, instant } from "../db/columns.ts";
import type { Envelope, MailContent } from "../mail/message.ts";

export type Payload =
  | MailContent
  /** A body with a secret link in it is encrypted, and is gone once sent. Otherwise staff could use the link. */
  | { subject: string; sealed?: string }
  /** One recipient of a text that is stored once, by the feature whose manifest has `writeCopies`. */
  | { subject: string; mailingId: string }
  /** The body of a webhook's request. */
  | { subject: string; event: object };

/** Most urgent first. Overflow is normal mail that found a backlog of its own kind ahead of it. */
export const lanes = ["urgent", "normal", "bulk", "overflow"] as const;
export type Lane = (typeof lanes)[number];

export const outbox = sqliteTable(
  "outbox",
  {
    id: id(),
    createdAt: createdAt(),
    kind: text("kind").notNull(),
    lane: text("lane", { enum: lanes }).notNull().default("normal"),
    /** Whom the mail is to or about, so that erasure finds it. */
    contactId: text("contact_id"),
    /** The form that it quotes, for the same reason. */
    formId: text("form_id"),
    /** The record that it concerns, by which unsent rows can be cancelled. */
    subjectKey: text("subject_key"),
    /** A second row with the same key is not written. */
    onceKey: text("once_key").unique(),
    /** Rows that share this go to the provider in one request. */
    batchKey: text("batch_key"),
    /** Set when the row is a request to that webhook, and not a mail. */
    webhookId: text("webhook_id"),
    /** Null for a webhook, and for the team's address, which is a setting. */
    recipient: text("recipient"),
    /** Fixed before the first attempt, so that every retry is the same request. */
    envelope: text("envelope", { mode: "json" }).$type<Envelope>(),
    status: text("status", { enum: ["waiting", "sent", "failed", "cancelled"] })
      .notNull()
      .default("waiting"),
    attempts: integer("attempts").notNull().default(0),
    /** How often the provider has refused it outright. Each refusal ends an idempotency key. */
    refusals: integer("refusals").notNull().default(0),
    dueAt: instant("due_at").notNull(),
    /** Set by the first failure. A retry moves `dueAt` on, which would hide how late the row is. */
    firstDueAt: instant("first_due_at"),
    leasedUntil: instant("leased_until"),
    sentAt: instant("sent_at"),
    lastError: text("last_error"),
    /** The provider's name for the mail, by which its events and the rest of its thread refer to it. */
    providerId: text("provider_id"),
    /** Why it did not arrive, though the provider had accepted it. */
    bounce: text("bounce"),
    /** Null once its retention period is over. */
    payload: text("payload", { mode: "json" }).$type<Payload>(),
  },
  (table) => [
    index("outbox_status").on(table.status, table.lane, table.dueAt),
    index("outbox_contact").on(table.contactId, table.kind, table.createdAt),
    index("outbox_subject").on(table.subjectKey, table.status),
    index("outbox_recipient").on(table.recipient),
    index("outbox_form_id").on(table.formId).where(sql`${table.formId} is not null`),
    index("outbox_provider").on(table.providerId).where(sql`${table.providerId} is not null`),
    index("outbox_batch").on(table.batchKey).where(sql`${table.batchKey} is not null`),
    index("outbox_webhooks").on(table.id).where(sql`${table.webhookId} is not null`),
    index("outbox_waiting_mail")
      .on(table.lane, table.firstDueAt, table.dueAt)
      .where(sql`${table.status} = 'waiting' and ${table.webhookId} is null`),
    index("outbox_troubled").on(table.status, table.recipient).where(sql`${table.lastError} is not null`),
    index("outbox_sent").on(table.lane, table.sentAt).where(sql`${table.sentAt} is not null`),
    index("outbox_bodies").on(table.dueAt).where(sql`${table.payload} is not null`),
  ],
);
export type OutboxRow = typeof outbox.$inferSelect;

/** One row: who may call the mail provider. It is how the rate holds across isolates and queues. */
export const mailTurn = sqliteTable("mail_turn", {
  id: integer("id").primaryKey(),
  /** Null once it has been given back. */
  holder: text("holder"),
  /** The place in `lanes` of the holder's lane. */
  rank: integer("rank").notNull(),
  /** When the holder's lease ends or, with no holder, when the next request may start. */
  until: instant("until").notNull(),
});
