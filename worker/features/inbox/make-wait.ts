import { sql } from "drizzle-orm";
import { limits } from "#contracts/limits.ts";
import { leadStatements, newLead, waitAgain } from "#worker/features/leads/index.ts";
import type { Statement } from "#worker/platform/db/statements.ts";
import type { Runtime } from "#worker/platform/runtime.ts";
import type { Message } from "./tables.ts";

interface Person {
  name: string | null;
  email: string;
  company?: string | null;
}
type Words = Pick<Message, "createdAt" | "subject" | "text">;

/** No receipt goes, since they wrote from their own mailbox, and an automatic mail could start a loop. */
export function leadFromMail(
  runtime: Runtime,
  { name, email, company }: Person,
  { subject, text }: Words,
): Statement[] {
  const message = `${subject}\n\n${text}`.slice(0, limits.message).toWellFormed();
  const content = { kind: "enquiry" as const, name: name ?? email, email, company, message, byMail: true };
  const lead = newLead(content, undefined, { userId: undefined });
  return leadStatements(runtime, { ...lead, heldReason: null, source: "email" }, () => []);
}

/** A field of a query on contacts. */
export const hasLead = sql`exists (select 1 from leads where leads.contact_id = contacts.id)`.mapWith(
  Boolean,
);

/** It is a lead that waits, so someone who has none becomes one. */
export const makeWait = (
  runtime: Runtime,
  contact: Person & { id: string; hasLead: boolean },
  words: Words,
): Statement[] =>
  contact.hasLead
    ? waitAgain(runtime.db, contact.id, words.createdAt)
    : leadFromMail(runtime, contact, words);
