import { index, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { users } from "#worker/features/accounts/tables.ts";
import { contacts } from "#worker/features/contacts/tables.ts";
import { createdAt, id } from "#worker/platform/db/columns.ts";

/** What staff have written or done about a contact. */
export const entries = sqliteTable(
  "contact_entries",
  {
    id: id(),
    createdAt: createdAt(),
    contactId: text("contact_id")
      .notNull()
      .references(() => contacts.id, { onDelete: "cascade" }),
    authorId: text("author_id").references(() => users.id, { onDelete: "set null" }),
    kind: text("kind", { enum: ["note", "call", "outside-reply", "reply", "change"] }).notNull(),
    /** A reply's. */
    subject: text("subject"),
    /** The id of whatever began its thread, unless it began one itself. */
    threadId: text("thread_id"),
    cc: text("cc", { mode: "json" }).$type<string[]>(),
    text: text("text").notNull(),
  },
  (table) => [
    index("contact_entries_contact").on(table.contactId, table.id),
    index("contact_entries_author").on(table.authorId),
  ],
);

/** Two people whom an upgrade could not tell apart, or whom staff have said are different. */
export const pairs = sqliteTable(
  "pairs_of_people",
  {
    contactId: text("contact_id").notNull(),
    otherId: text("other_id").notNull(),
    verdict: text("verdict", { enum: ["unsure", "different"] }).notNull(),
  },
  (table) => [
    index("pairs_of_people_contact").on(table.contactId),
    index("pairs_of_people_other").on(table.otherId),
  ],
);
