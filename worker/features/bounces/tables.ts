import { sql } from "drizzle-orm";
import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { createdAt, id } from "#worker/platform/db/columns.ts";

/** What a provider has said of a mail after accepting it. */
export const bounces = sqliteTable(
  "bounces",
  {
    id: id(),
    createdAt: createdAt(),
    /** The same for the same news, so that a repeat cannot undo what staff or the person did since. */
    digest: text("digest").notNull().unique(),
    email: text("email").notNull(),
    kind: text("kind", { enum: ["hard", "soft", "complaint"] }).notNull(),
    reason: text("reason").notNull(),
    /** While this is set, a trigger keeps mail to a contact at this address out of the outbox. */
    stopsMail: integer("stops_mail", { mode: "boolean" }).notNull(),
    /** It was team, emergency or account mail, which is tried regardless. */
    stillTried: integer("still_tried", { mode: "boolean" }).notNull(),
  },
  (table) => [
    index("bounces_email").on(table.email),
    index("bounces_still_tried").on(table.id).where(sql`${table.stillTried}`),
    index("bounces_age").on(table.stopsMail, table.createdAt),
  ],
);
