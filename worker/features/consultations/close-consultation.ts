import type { SQL } from "drizzle-orm";
import { and, eq } from "drizzle-orm";
import type { StatusChange } from "#contracts/leads.ts";
import { paths } from "#contracts/paths.ts";
import { markContacted } from "#worker/features/contacts/index.ts";
import { changeRequest } from "#worker/features/leads/index.ts";
import { leads } from "#worker/features/leads/tables.ts";
import type { Statement } from "#worker/platform/db/statements.ts";
import { cancelUnsent, outboxMail } from "#worker/platform/outbox/rows.ts";
import type { Runtime } from "#worker/platform/runtime.ts";
import { announceBooking, bookingSubject, readersOf } from "./announce-booking.ts";
import { changeBooking, isToCome } from "./bookings.ts";
import {
  type Consultation,
  changeConsultation,
  isInCalendars,
  loadConsultation,
  requireChangeable,
  requirePending,
} from "./change-consultation.ts";
import { requestCancelledLetter, withdrawalLetter } from "./emails.ts";
import { bookings } from "./tables.ts";
import { bookedConsultant } from "./team.ts";

const withdrawMail = ({ db }: Runtime, { lead }: Consultation): Statement =>
  cancelUnsent(db, { subjectKey: bookingSubject(lead.id) });

/** Frees the slot and takes it out of the team's calendar, whether or not the visitor is told. */
export function cancellation(runtime: Runtime, consultation: Consultation, tell: boolean): Statement[] {
  const { db, settings } = runtime;
  const { lead, booking, consultant } = consultation;
  const freed = booking && changeBooking(db, booking, { cancelledAt: new Date() });
  const changes = [changeRequest(db, lead.id, { status: "cancelled" }), ...(freed?.statements ?? [])];
  if (freed && isInCalendars(consultation))
    return [
      ...changes,
      ...announceBooking(runtime, "cancelled", lead, { ...freed.booking, consultant }, lead.contactId, {
        tell,
      }),
    ];
  const notice = outboxMail(runtime, {
    kind: "booking.cancelled",
    to: lead.email,
    contactId: lead.contactId,
    formId: lead.id,
    subjectKey: bookingSubject(lead.id),
    letter: requestCancelledLetter(settings.SITE_URL + paths.consultation()),
  });
  return [...changes, withdrawMail(runtime, consultation), ...(tell ? [notice] : [])];
}

/** Answers whether the visitor is being told. Unless staff say, that is when they hold an invitation to take back. */
export async function closeAsStaff(
  runtime: Runtime,
  actorId: string,
  id: string,
  change: StatusChange,
): Promise<{ told: boolean }> {
  const { db } = runtime;
  const consultation = await loadConsultation(runtime, id);
  requirePending(consultation);
  const { status, tell = isInCalendars(consultation) } = change;
  const statements =
    status === "cancelled"
      ? cancellation(runtime, consultation, tell)
      : [
          changeRequest(db, id, { status }),
          withdrawMail(runtime, consultation),
          markContacted(db, consultation.lead.contactId),
        ];
  await changeConsultation(runtime, actorId, consultation, status, statements);
  return { told: status === "cancelled" && tell && consultation.mayBeMailed };
}

export async function cancelAsVisitor(
  runtime: Runtime,
  actorId: string | null,
  consultation: Consultation,
): Promise<Consultation> {
  requireChangeable(consultation);
  const statements = cancellation(runtime, consultation, isInCalendars(consultation));
  await changeConsultation(runtime, actorId, consultation, "cancelled", statements);
  return { ...consultation, lead: { ...consultation.lead, status: "cancelled" } };
}

/** For leads that are about to be erased: takes their coming meetings out of our calendars. */
export async function withdrawBookings(runtime: Runtime, which: SQL | undefined): Promise<Statement[]> {
  const coming = await runtime.db
    .select({ booking: bookings, consultant: bookedConsultant })
    .from(leads)
    .innerJoin(bookings, eq(bookings.id, leads.id))
    .where(and(which, isToCome()));
  return coming.flatMap(({ booking, consultant }) =>
    readersOf(runtime, consultant).map((reader) =>
      outboxMail(runtime, {
        kind: "booking.notification",
        to: reader.to,
        letter: withdrawalLetter("erased", booking, reader),
      }),
    ),
  );
}
