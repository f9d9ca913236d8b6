import { sql } from "drizzle-orm";
import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { users } from "#worker/features/accounts/tables.ts";
import { contacts } from "#worker/features/contacts/tables.ts";
import { createdAt, id, instant } from "#worker/platform/db/columns.ts";

/** Mail that has come in. Staff's own replies are the desk's entries. */
export const messages = sqliteTable(
  "messages",
  {
    id: id(),
    createdAt: createdAt(),
    /** Null while it is unsorted. */
    contactId: text("contact_id").references(() => contacts.id, { onDelete: "cascade" }),
    /** The id of whatever began its thread. */
    threadId: text("thread_id").notNull(),
    /** The same for the same message, however often it is delivered. */
    digest: text("digest").notNull().unique(),
    /** As its From gives them, which proves nothing. */
    sender: text("sender").notNull(),
    senderName: text("sender_name"),
    /** The address that its signed reply address was sent to. Null if it came with none. */
    writtenTo: text("written_to"),
    /** Who else it went to, by its To and Cc. */
    others: text("others", { mode: "json" }).$type<string[]>().notNull(),
    /** Set when it is no answer: an out-of-office, a bounce notice, or a colleague's reply to all. */
    automatic: text("automatic", { enum: ["reply", "bounce", "colleague"] }),
    /** Its References, and then its own Message-ID. */
    references: text("refs", { mode: "json" }).$type<string[]>().notNull(),
    subject: text("subject").notNull(),
    text: text("text").notNull(),
    /** The history that it quotes, and whatever is too long to show at once. */
    folded: text("folded"),
  },
  (table) => [
    index("messages_contact").on(table.contactId, table.id),
    index("messages_sender").on(table.sender),
    index("messages_unsorted_age").on(table.createdAt).where(sql`${table.contactId} is null`),
  ],
);
export type Message = typeof messages.$inferSelect;

/** Each is in R2, under `mail/` and its id. */
export const attachments = sqliteTable(
  "attachments",
  {
    id: id(),
    createdAt: createdAt(),
    /** Set for staff's own. One that came in is its message's. */
    contactId: text("contact_id").references(() => contacts.id, { onDelete: "cascade" }),
    /** A message or a reply. Null until the reply is sent. */
    messageId: text("message_id"),
    name: text("name").notNull(),
    type: text("type").notNull(),
    bytes: integer("bytes").notNull(),
  },
  (table) => [
    index("attachments_message").on(table.messageId, table.createdAt),
    index("attachments_contact").on(table.contactId),
  ],
);

/** Files to delete from R2, unless a row has them by then. A trigger adds each attachment that is deleted. */
export const looseFiles = sqliteTable(
  "loose_files",
  { id: text("id").primaryKey(), dueAt: instant("due_at").notNull() },
  (table) => [index("loose_files_due").on(table.dueAt)],
);

export const savedReplies = sqliteTable("saved_replies", {
  id: id(),
  version: integer("version").notNull(),
  title: text("title").notNull(),
  text: text("text").notNull(),
});

export const signatures = sqliteTable("signatures", {
  userId: text("user_id")
    .primaryKey()
    .references(() => users.id, { onDelete: "cascade" }),
  text: text("text").notNull(),
});
