import { sqliteTable, text } from "drizzle-orm/sqlite-core";
import { createdAt, id } from "#worker/platform/db/columns.ts";

export const webhooks = sqliteTable("webhooks", {
  id: id(),
  createdAt: createdAt(),
  name: text("name"),
  /** All that is ever shown of the address. With a chat service, the rest of it is the password. */
  host: text("host").notNull(),
  /** Leads and emergencies, or the audit log. A trigger writes the outbox rows for the log. */
  takes: text("takes", { enum: ["leads", "audit"] })
    .notNull()
    .default("leads"),
  sealedUrl: text("sealed_url").notNull(),
  sealedSecret: text("sealed_secret").notNull(),
});
export type Webhook = typeof webhooks.$inferSelect;
