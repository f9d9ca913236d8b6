import { index, integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { Condition } from "#contracts/segments.ts";
import { contacts } from "#worker/features/contacts/tables.ts";
import { createdAt, id } from "#worker/platform/db/columns.ts";
export const segments = sqliteTable("segments", {
  id: id(),
  createdAt: createdAt(),
  version: integer("version").notNull(),
  name: text("name").notNull(),
  match: text("match", { enum: ["all", "any"] }).notNull(),
  conditions: text("conditions", { mode: "json" }).$type<Condition[]>().notNull(),
});

/** A trigger keeps a merge from giving someone the same tag twice. */
export const contactTags = sqliteTable(
  "contact_tags",
  {
    contactId: text("contact_id")
      .notNull()
      .references(() => contacts.id, { onDelete: "cascade" }),
    tag: text("tag").notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.contactId, table.tag] }),
    index("contact_tags_tag").on(table.tag, table.contactId),
  ],
);
