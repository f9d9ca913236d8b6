// A move to the time that a consultation already has succeeds and does nothing, so a second press is harmless.

import type { Database, Statement } from "#worker/platform/db/statements.ts";
import { Failure } from "#worker/platform/failure.ts";
import { outboxMail } from "#worker/platform/outbox/rows.ts";
import type { Runtime } from "#worker/platform/runtime.ts";
import { announceBooking, needsOwnCopy } from "./announce-booking.ts";
import { changeBooking, columnsOf, keepLimits } from "./bookings.ts";
import { type Consultation, changeConsultation, loadConsultation } from "./change-consultation.ts";
import { type BookingNews, withdrawalLetter } from "./emails.ts";
import type { Appointment } from "./offer.ts";
import { type Booking, bookings } from "./tables.ts";

const sameTime = (booking: Booking, time: Appointment): boolean =>
  booking.startsAt.getTime() === time.startsAt.getTime() &&
  booking.endsAt.getTime() === time.endsAt.getTime();

const sameConsultant = (booking: Booking, time: Appointment): boolean =>
  booking.consultantId === (time.consultant?.id ?? null);

function isAt({ lead, booking }: Consultation, time: Appointment): boolean {
  if (lead.status !== "pending" || !booking) return false;
  return sameTime(booking, time) && sameConsultant(booking, time) && booking.meetingLink === time.meetingLink;
}

function newsOf({ booking }: Consultation, time: Appointment): BookingNews {
  if (!booking) return "booked";
  return sameTime(booking, time) && !sameConsultant(booking, time) ? "reassigned" : "moved";
}

function write(db: Database, { lead, booking }: Consultation, time: Appointment) {
  const columns = columnsOf(time);
  if (booking)
    return changeBooking(db, booking, {
      ...columns,
      byLink: booking.byLink && sameConsultant(booking, time),
    });
  return {
    booking: { ...columns, sequence: 0 },
    statements: [db.insert(bookings).values({ id: lead.id, ...columns })],
  };
}

/** The booking as it is to be, and the mail that puts everyone's calendar right. One that is over is in none. */
export function appointmentStatements(
  runtime: Runtime,
  consultation: Consultation,
  time: Appointment,
): Statement[] {
  const { lead, booking, consultant: before } = consultation;
  const next = write(runtime.db, consultation, time);
  if (time.endsAt <= new Date()) return next.statements;
  const booked = { ...next.booking, consultant: time.consultant };
  const mail = announceBooking(runtime, newsOf(consultation, time), lead, booked, lead.contactId);
  if (booking && !sameConsultant(booking, time) && needsOwnCopy(runtime, before)) {
    // It has no subject key, or the next change would withdraw it.
    const letter = withdrawalLetter("reassigned", booking, before);
    mail.push(outboxMail(runtime, { kind: "booking.notification", to: before.email, letter }));
  }
  return [...next.statements, ...mail];
}

/** Answers false if it had that time and consultant already, or another request has just given it them. */
export async function setTime(
  runtime: Runtime,
  actorId: string | null,
  consultation: Consultation,
  time: Appointment,
  besides: Statement[],
): Promise<boolean> {
  if (isAt(consultation, time)) return false;
  const { id } = consultation.lead;
  try {
    await changeConsultation(runtime, actorId, consultation, newsOf(consultation, time), [
      ...appointmentStatements(runtime, consultation, time),
      ...keepLimits(runtime.db, id, time),
      ...besides,
    ]);
    return true;
  } catch (error) {
    if (error instanceof Failure && isAt(await loadConsultation(runtime, id), time)) return false;
    throw error;
  }
}
