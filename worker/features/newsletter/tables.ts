import { sql } from "drizzle-orm";
import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { contacts } from "#worker/features/contacts/tables.ts";
import { createdAt, id, instant } from "#worker/platform/db/columns.ts";
import type { MailContent } from "#worker/platform/mail/message.ts";

export const issues = sqliteTable(
  "newsletter_issues",
  {
    id: id(),
    createdAt: createdAt(),
    subject: text("subject").notNull(),
    content: text("content").notNull(),
    /** Rises with each save, so that one editor cannot overwrite another unawares. */
    version: integer("version").notNull().default(1),
    /** When Send was pressed. From then on the text is fixed. */
    sentAt: instant("sent_at"),
    stoppedAt: instant("stopped_at"),
    /** No foreign keys, since a sent issue outlives both. Neither can be deleted while a draft names it. */
    segmentId: text("segment_id"),
    topicId: text("topic_id"),
    /** When the cron is to send it. */
    dueAt: instant("due_at"),
    /** Why the cron could not. */
    dueProblem: text("due_problem"),
    /** The `utm_campaign` of its links to this site. Null for a draft, and for one sent before links had it. */
    campaign: text("campaign"),
    /** How many unsubscribed by a link while this was the last that they had been sent. */
    unsubscribed: integer("unsubscribed").notNull().default(0),
  },
  (table) => [index("newsletter_issues_due").on(table.dueAt).where(sql`${table.dueAt} is not null`)],
);
export type Issue = typeof issues.$inferSelect;

/** One text for many recipients, stored once. */
export const mailings = sqliteTable("mailings", {
  id: id(),
  createdAt: createdAt(),
  /** Where each recipient's token is added, to make the link that they see and the one that mail clients call. */
  unsubscribe: text("unsubscribe", { mode: "json" })
    .$type<{ page: string; oneClick: string; preferences?: string }>()
    .notNull(),
  content: text("content", { mode: "json" }).$type<MailContent>().notNull(),
});

export const topics = sqliteTable("newsletter_topics", {
  id: id(),
  name: text("name").notNull(),
  description: text("description"),
});

/** A subscriber gets every topic but these. After a merge, either's refusal stands. */
export const topicRefusals = sqliteTable(
  "topic_refusals",
  {
    contactId: text("contact_id")
      .notNull()
      .references(() => contacts.id, { onDelete: "cascade" }),
    topicId: text("topic_id")
      .notNull()
      .references(() => topics.id, { onDelete: "cascade" }),
  },
  (table) => [
    index("topic_refusals_contact").on(table.contactId, table.topicId),
    index("topic_refusals_topic").on(table.topicId),
  ],
);
