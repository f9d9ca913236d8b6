import { and, eq, type SQL, sql } from "drizzle-orm";
import type { Context } from "hono";
import { dayIn, isPastDay } from "#contracts/days.ts";
import { spamTrapField } from "#contracts/lead-wording.ts";
import type { ConsultationRequest } from "#contracts/leads.ts";
import { users } from "#worker/features/accounts/tables.ts";
import { ownerOf, transcript } from "#worker/features/assistant/index.ts";
import { bookings } from "#worker/features/consultations/tables.ts";
import { assignIfNobodys, contactIdOf } from "#worker/features/contacts/index.ts";
import { contacts } from "#worker/features/contacts/tables.ts";
import { leadEvent, leadStatements, newLead } from "#worker/features/leads/index.ts";
import type { NewLead } from "#worker/features/leads/tables.ts";
import { findService } from "#worker/features/site/index.ts";
import { commit } from "#worker/platform/commit.ts";
import { brokePrecondition, type Database, type Statement } from "#worker/platform/db/statements.ts";
import { invalidField } from "#worker/platform/failure.ts";
import type { PublicEnv } from "#worker/platform/http/context.ts";
import { type Sender, submitOnce } from "#worker/platform/idempotency/submit-once.ts";
import type { Runtime } from "#worker/platform/runtime.ts";
import { firm } from "#worker/platform/site.ts";
import { turnstileDoubt } from "#worker/platform/turnstile.ts";
import { announceBooking } from "./announce-booking.ts";
import { bookSlot, takeFirst, timeTaken } from "./bookings.ts";
import { linkedColleague, type Slot, slotsAt } from "./offer.ts";
import { bookedConsultant, bookingHorizon, type Consultant, isOnTheTeam, readTeam } from "./team.ts";

interface Receipt {
  id: string;
  /** The time that was booked, if one was, and with whom. */
  startsAt: Date | undefined;
  consultant: string | undefined;
}

interface Offer {
  /** Each way to give the time that was asked for, best first. */
  slots: Slot[];
  /** Whose personal link they came by, if that person takes bookings. */
  linked?: Consultant | undefined;
}

/** Whoever they meet or asked for looks after them, unless someone does already. */
function adoption(db: Database, contactId: SQL, consultant: Consultant | null | undefined): Statement[] {
  if (!consultant) return [];
  const ifStillHere = sql`(select ${users.id} from ${users} where ${and(eq(users.id, consultant.id), isOnTheTeam)})`;
  return [assignIfNobodys(db, contactId, ifStillHere)];
}

async function book(
  runtime: Runtime,
  lead: NewLead,
  { slots, linked }: Offer,
  { network }: Sender,
  claimKey: Statement[],
): Promise<Slot> {
  const taken = await takeFirst(slots, (slot) =>
    commit(runtime, [
      ...claimKey,
      ...bookSlot(runtime, lead.id, slot, { email: lead.email, network, byLink: Boolean(linked) }),
      ...leadStatements(runtime, { ...lead, needsReply: false }, (_, __, contactId) => [
        ...adoption(runtime.db, contactId, slot.consultant),
        ...announceBooking(runtime, "booked", lead, { ...slot, sequence: 0 }, contactId),
        leadEvent(runtime, lead, contactId, slot.startsAt),
      ]),
    ]),
  ).catch((error: unknown) => {
    if (!brokePrecondition(error)) throw error;
    throw timeTaken(
      "Several times are already booked from this address or network. Send your request without one, and we will arrange it",
    );
  });
  if (!taken) throw timeTaken();
  return taken;
}

async function requestConsultation(
  runtime: Runtime,
  request: ConsultationRequest,
  sender: Sender,
  { transcript, offer }: { transcript: string | undefined; offer: Offer },
): Promise<Receipt> {
  const { db } = runtime;
  const { [spamTrapField]: trap, startsAt, conversationId: _, consultant: __, ...fields } = request;
  const attachment = [fields.attachment, transcript].filter(Boolean).join("\n\n") || null;
  // An old link to a service that has since been removed is no reason to refuse a lead.
  const service = findService(fields.service)?.slug ?? null;
  const preferredDate = startsAt
    ? dayIn(fields.timeZone ?? firm().timeZone, new Date(startsAt))
    : fields.preferredDate;
  const heldReason = await turnstileDoubt(runtime, sender, request);
  const lead = newLead(
    { kind: "consultation", ...fields, preferredDate, service, attachment, status: "pending", heldReason },
    trap,
    sender,
  );

  let slot: Slot | undefined;
  const id = await submitOnce(runtime, sender, request, async (claimKey) => {
    if (!startsAt && preferredDate && isPastDay(preferredDate, fields.timeZone)) {
      throw invalidField("preferredDate", "Preferred date must not be in the past");
    }
    // Suspected spam takes no slot. It keeps the day, for staff to go on if they release it.
    if (startsAt && !lead.heldReason) slot = await book(runtime, lead, offer, sender, claimKey(lead.id));
    else {
      const adopted = lead.heldReason ? [] : adoption(db, contactIdOf(lead.email), offer.linked);
      await commit(runtime, [...claimKey(lead.id), ...leadStatements(runtime, lead), ...adopted]);
    }
    return lead.id;
  });
  // After a repeat, what counts is what the first try booked.
  const first = { startsAt: bookings.startsAt, consultant: bookedConsultant };
  const booked =
    id === lead.id ? slot : await db.select(first).from(bookings).where(eq(bookings.id, id)).get();
  return { id, startsAt: booked?.startsAt, consultant: booked?.consultant?.name };
}

async function readOffer(
  db: Database,
  { startsAt, consultant, service, email }: ConsultationRequest,
): Promise<Offer> {
  if (!startsAt && !consultant) return { slots: [] };
  const [team, contact] = await Promise.all([
    readTeam(db, bookingHorizon()),
    db
      .select({ assigneeId: contacts.assigneeId })
      .from(contacts)
      .where(eq(contacts.id, contactIdOf(email)))
      .get(),
  ]);
  const only = linkedColleague(team, consultant);
  // Someone who asked for one consultant is not given another unseen.
  if (!startsAt || (consultant && !only)) return { slots: [], linked: only?.consultant };
  const wanted = { service: findService(service)?.slug, only };
  return { slots: slotsAt(team, wanted, startsAt, contact?.assigneeId), linked: only?.consultant };
}

/** A transcript is taken from our own record, so nobody can put words in the assistant's mouth. */
async function attachedTranscript(
  c: Context<PublicEnv>,
  { conversationId }: ConsultationRequest,
): Promise<string | undefined> {
  if (!conversationId) return undefined;
  const text = await transcript(c.var.runtime.db, await ownerOf(c), conversationId);
  // A conversation that has gone is no reason to refuse a lead.
  return text ?? "They chose to attach a conversation, but it was no longer there.";
}

/** The consultation form, sent with scripts or without. */
export async function takeConsultation(
  c: Context<PublicEnv>,
  request: ConsultationRequest,
  sender: Sender,
): Promise<Receipt> {
  const { runtime } = c.var;
  const [transcript, offer] = await Promise.all([
    attachedTranscript(c, request),
    readOffer(runtime.db, request),
  ]);
  return requestConsultation(runtime, request, sender, { transcript, offer });
}
