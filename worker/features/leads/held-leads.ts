import { TZDate } from "@date-fns/tz";
import { subDays } from "date-fns/subDays";
import { and, eq, isNull, lt, or } from "drizzle-orm";
import { dayIn } from "#contracts/days.ts";
import { ensureContact } from "#worker/features/contacts/index.ts";
import { audit } from "#worker/platform/audit/audit.ts";
import { commit, commitOr } from "#worker/platform/commit.ts";
import { precondition, type Statement } from "#worker/platform/db/statements.ts";
import { Failure, found } from "#worker/platform/failure.ts";
import type { User } from "#worker/platform/http/context.ts";
import { outboxMail } from "#worker/platform/outbox/rows.ts";
import { outbox } from "#worker/platform/outbox/tables.ts";
import type { Runtime } from "#worker/platform/runtime.ts";
import { firm } from "#worker/platform/site.ts";
import { announceLead } from "./announce-lead.ts";
import { heldDigest } from "./emails.ts";
import { isHeld } from "./filters.ts";
import { type Lead, leads } from "./tables.ts";

const digestHour = 8;

const heldBySiteBefore = (time: Date) => and(isHeld, isNull(leads.markedSpamAt), lt(leads.createdAt, time));

async function decide(runtime: Runtime, id: string, decision: (lead: Lead) => Statement[]): Promise<void> {
  const { db } = runtime;
  const lead = found(await db.select().from(leads).where(eq(leads.id, id)).get(), "lead");
  const stillHeld = precondition(db, leads, and(eq(leads.id, id), isHeld));
  await commitOr(
    runtime,
    [stillHeld, ...decision(lead)],
    new Failure("conflict", "This lead is no longer held."),
  );
}

/** From here on it is an ordinary lead, with a contact. One that the site held also gets the mail that it would have had. */
export function releaseLead(runtime: Runtime, user: User, id: string): Promise<void> {
  const { db } = runtime;
  return decide(runtime, id, (lead) => {
    const contact = ensureContact(db, lead, { asLead: true });
    return [
      contact.statement,
      db
        .update(leads)
        .set({ heldReason: null, markedSpamAt: null, contactId: contact.id })
        .where(eq(leads.id, id)),
      audit(db, { actorId: user.id, action: "lead.released", subjectId: id, contactId: contact.id }),
      ...(lead.markedSpamAt ? [] : announceLead(runtime, lead, contact.id)),
    ];
  });
}

export function deleteHeldLead(runtime: Runtime, user: User, id: string): Promise<void> {
  const { db } = runtime;
  return decide(runtime, id, () => [
    db.delete(leads).where(eq(leads.id, id)),
    audit(db, { actorId: user.id, action: "lead.deleted_as_spam", subjectId: id }),
  ]);
}

/** Runs every minute; the key lets one through each morning, and a missed morning is made good later that day. */
export async function sendHeldDigest(runtime: Runtime, now: Date): Promise<void> {
  const morning = new TZDate(now, firm().timeZone);
  morning.setHours(digestHour, 0, 0, 0);
  if (now < morning) return;
  const onceKey = `held-digest:${dayIn(firm().timeZone, now)}`;
  if ((await runtime.db.$count(outbox, eq(outbox.onceKey, onceKey))) > 0) return;
  const held = await runtime.db.$count(leads, heldBySiteBefore(new Date(morning.getTime())));
  if (held === 0) return;
  await commit(runtime, [
    outboxMail(runtime, {
      kind: "lead.held_digest",
      onceKey,
      letter: heldDigest(held, firm().heldSpamDays, runtime.settings.SITE_URL),
    }),
  ]);
}

export const countHeldBefore = ({ db }: Runtime, cutOff: Date): Promise<number> =>
  db.$count(leads, or(heldBySiteBefore(cutOff), and(isHeld, lt(leads.markedSpamAt, cutOff))));

/** A lead that staff marked is kept as long from the marking, so that a mistake can be undone. */
export async function deleteOldHeldLeads({ db }: Runtime, now: Date): Promise<void> {
  const cutOff = subDays(now, firm().heldSpamDays);
  await db.batch([
    db.delete(leads).where(heldBySiteBefore(cutOff)),
    db.delete(leads).where(and(isHeld, lt(leads.markedSpamAt, cutOff))),
  ]);
}
