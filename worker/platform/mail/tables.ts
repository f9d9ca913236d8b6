import { index, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { createdAt, id } from "../db/columns.ts";
import type { Attachment, StoredFile } from "./message.ts";

export const localMailbox = sqliteTable(
  "local_mailbox",
  {
    id: id(),
    createdAt: createdAt(),
    key: text("key").notNull().unique(),
    from: text("sender").notNull(),
    to: text("recipient").notNull(),
    replyTo: text("reply_to"),
    subject: text("subject").notNull(),
    text: text("text").notNull(),
    html: text("html").notNull(),
    headers: text("headers", { mode: "json" }).$type<Record<string, string>>(),
    attachments: text("attachments", { mode: "json" }).$type<Attachment[]>(),
    cc: text("cc", { mode: "json" }).$type<string[]>(),
    files: text("files", { mode: "json" }).$type<StoredFile[]>(),
  },
  (table) => [
    index("local_mailbox_recipient").on(table.to),
    index("local_mailbox_reply_to").on(table.replyTo),
  ],
);
