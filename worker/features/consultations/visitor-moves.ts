import type { SQL } from "drizzle-orm";
import type { Move } from "#contracts/scheduling.ts";
import { changeRequest } from "#worker/features/leads/index.ts";
import { Failure } from "#worker/platform/failure.ts";
import type { Runtime } from "#worker/platform/runtime.ts";
import { columnsOf, takeFirst, timeTaken } from "./bookings.ts";
import { type Consultation, loadConsultation, requireChangeable } from "./change-consultation.ts";
import { freeTimes, slotsAt, type Wanted } from "./offer.ts";
import { setTime } from "./set-time.ts";
import { bookingHorizon, findColleague, readTeam, takesBookings } from "./team.ts";

// Each move sends mail to an address that may not be the visitor's own.
const mostMoves = 10;

interface Named {
  id: string;
  whose?: SQL | undefined;
}

/** A move keeps the consultant if they are free. If not it takes another, unless the visitor chose theirs. */
async function readForMove(runtime: Runtime, { id, whose }: Named) {
  const [consultation, team] = await Promise.all([
    loadConsultation(runtime, id, whose),
    readTeam(runtime.db, bookingHorizon(), { except: id }),
  ]);
  const { lead, booking } = consultation;
  const theirs = findColleague(team, booking?.consultantId);
  const only = booking?.byLink && theirs && takesBookings(theirs) ? theirs : undefined;
  const wanted: Wanted = { service: lead.service, keepId: booking?.consultantId, only };
  return { consultation, team, wanted };
}

export async function timesToMoveTo(runtime: Runtime, named: Named) {
  const { consultation, team, wanted } = await readForMove(runtime, named);
  const present = consultation.booking?.startsAt.getTime();
  const items = freeTimes(team, wanted).filter(({ startsAt }) => startsAt.getTime() !== present);
  return { items, total: items.length, next: null };
}

export async function moveAsVisitor(
  runtime: Runtime,
  actorId: string | null,
  named: Named,
  move: Move,
): Promise<Consultation> {
  const { consultation, team, wanted } = await readForMove(runtime, named);
  requireChangeable(consultation);
  const { booking, consultant, assigneeId } = consultation;
  if (!booking)
    throw new Failure("conflict", "This request has no time yet. We will contact you to agree one.");
  if (booking.startsAt.getTime() === Date.parse(move.startsAt)) return consultation;
  if (booking.sequence >= mostMoves)
    throw new Failure(
      "conflict",
      "This consultation has been moved many times. Please contact us to move it again.",
    );
  const lead = { ...consultation.lead, timeZone: move.timeZone ?? consultation.lead.timeZone };
  const keepZone = changeRequest(runtime.db, lead.id, { timeZone: lead.timeZone });
  // The firm's hours name no one, so within them a booking keeps whomever staff gave it to.
  const slots = slotsAt(team, wanted, move.startsAt, assigneeId).map((slot) =>
    consultant && !slot.consultant ? { ...slot, consultant, meetingLink: booking.meetingLink } : slot,
  );
  const slot = await takeFirst(slots, (slot) =>
    setTime(runtime, actorId, { ...consultation, lead }, slot, [keepZone]),
  );
  if (!slot) throw timeTaken();
  return { lead, booking: { ...booking, ...columnsOf(slot) }, consultant: slot.consultant };
}
