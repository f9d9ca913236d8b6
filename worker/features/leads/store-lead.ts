import type { SQL } from "drizzle-orm";
import { sourceOf } from "#contracts/campaign.ts";
import { ensureContact } from "#worker/features/contacts/index.ts";
import { newId } from "#worker/platform/db/columns.ts";
import { searchKey } from "#worker/platform/db/lists.ts";
import type { Statement } from "#worker/platform/db/statements.ts";
import type { Sender } from "#worker/platform/idempotency/submit-once.ts";
import type { Runtime } from "#worker/platform/runtime.ts";
import { announceLead } from "./announce-lead.ts";
import type { NewLead } from "./tables.ts";
import { leads } from "./tables.ts";

// People paste a few phishing links into a real enquiry, so only a long run of them counts.
const manyLinks = 8;

/** Why a lead should wait for a person to look at it. Nothing is ever dropped on this evidence. */
function spamReason(message: string, trap: unknown): string | null {
  if (trap) return "A hidden field was filled in, by a bot or by a browser's autofill";
  if (/\[url=[^\]]{1,500}\]/i.test(message)) return "The message has forum link markup";
  const links = message.match(/https?:\/\//gi)?.length ?? 0;
  return links >= manyLinks ? `The message has ${links} links` : null;
}

type Content = Omit<NewLead, "id" | "searchKey" | "source">;

export function newLead(content: Content, trap: unknown, { userId }: Pick<Sender, "userId">): NewLead {
  return {
    ...content,
    id: newId(),
    userId,
    source: sourceOf(content.origin),
    searchKey: searchKey(content.name, content.email, content.company, content.phone),
    heldReason: spamReason(content.message, trap) ?? content.heldReason ?? null,
  };
}

type Announce = (runtime: Runtime, lead: NewLead, contactId: SQL) => Statement[];

/** The lead with its contact and its mail, for one batch. One that is held gets neither. */
export function leadStatements(
  runtime: Runtime,
  lead: NewLead,
  announce: Announce = announceLead,
): Statement[] {
  const { db } = runtime;
  if (lead.heldReason) return [db.insert(leads).values(lead)];
  const contact = ensureContact(db, lead, { asLead: true });
  return [
    contact.statement,
    db.insert(leads).values({ ...lead, contactId: contact.id }),
    ...announce(runtime, lead, contact.id),
  ];
}
