import { eq } from "drizzle-orm";
import type { Context } from "hono";
import { dayIn, isPastDay } from "#contracts/days.ts";
import { spamTrapField } from "#contracts/lead-wording.ts";
import type { ConsultationRequest } from "#contracts/leads.ts";
import { ownerOf, transcript } from "#worker/features/assistant/index.ts";
import { bookings } from "#worker/features/consultations/tables.ts";
import { leadEvent, leadStatements, newLead } from "#worker/features/leads/index.ts";
import type { NewLead } from "#worker/features/leads/tables.ts";
import { findService } from "#worker/features/site/index.ts";
import { commit } from "#worker/platform/commit.ts";
import { brokePrecondition, type Statement } from "#worker/platform/db/statements.ts";
import { invalidField } from "#worker/platform/failure.ts";
import type { PublicEnv } from "#worker/platform/http/context.ts";
import { type Sender, submitOnce } from "#worker/platform/idempotency/submit-once.ts";
import type { Runtime } from "#worker/platform/runtime.ts";
import { firm } from "#worker/platform/site.ts";
import { turnstileDoubt } from "#worker/platform/turnstile.ts";
import { announceBooking } from "./announce-booking.ts";
import type { Appointment } from "./bookings.ts";
import { bookSlot, brokeOverlap, offeredSlot, timeTaken } from "./bookings.ts";

async function book(
  runtime: Runtime,
  lead: NewLead,
  slot: Appointment | undefined,
  { network }: Sender,
  claimKey: Statement[],
): Promise<void> {
  if (!slot) throw timeTaken();
  try {
    await commit(runtime, [
      ...claimKey,
      ...bookSlot(runtime, lead.id, slot, { email: lead.email, network }),
      ...leadStatements(runtime, { ...lead, needsReply: false }, (_, __, contactId) => [
        ...announceBooking(runtime, "booked", lead, { ...slot, sequence: 0 }, contactId),
        leadEvent(runtime, lead, contactId, slot.startsAt),
      ]),
    ]);
  } catch (error) {
    if (brokeOverlap(error)) throw timeTaken();
    if (!brokePrecondition(error)) throw error;
    throw timeTaken(
      "Several times are already booked from this address or network. Send your request without one, and we will arrange it",
    );
  }
}

/** `slot` is the one that was asked for, if it is on offer. Answers the time that was booked, if one was. */
async function requestConsultation(
  runtime: Runtime,
  request: ConsultationRequest,
  sender: Sender,
  { transcript, slot }: { transcript: string | undefined; slot: Appointment | undefined },
): Promise<{ id: string; startsAt: Date | undefined }> {
  const { [spamTrapField]: trap, startsAt, conversationId: _, ...fields } = request;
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

  const id = await submitOnce(runtime, sender, request, async (claimKey) => {
    if (!startsAt && preferredDate && isPastDay(preferredDate, fields.timeZone)) {
      throw invalidField("preferredDate", "Preferred date must not be in the past");
    }
    // Suspected spam takes no slot. It keeps the day, for staff to go on if they release it.
    if (startsAt && !lead.heldReason) await book(runtime, lead, slot, sender, claimKey(lead.id));
    else await commit(runtime, [...claimKey(lead.id), ...leadStatements(runtime, lead)]);
    return lead.id;
  });
  if (id === lead.id) return { id, startsAt: lead.heldReason ? undefined : slot?.startsAt };
  // A repeat, so what counts is what the first try booked.
  return {
    id,
    startsAt: (await runtime.db.select().from(bookings).where(eq(bookings.id, id)).get())?.startsAt,
  };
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

/** The consultation form, sent with scripts or without. Answers the time that was booked, if one was. */
export async function takeConsultation(
  c: Context<PublicEnv>,
  request: ConsultationRequest,
  sender: Sender,
): Promise<{ id: string; startsAt: Date | undefined }> {
  const { runtime } = c.var;
  const [transcript, slot] = await Promise.all([
    attachedTranscript(c, request),
    request.startsAt ? offeredSlot(runtime.db, request.startsAt) : undefined,
  ]);
  return requestConsultation(runtime, request, sender, { transcript, slot });
}
