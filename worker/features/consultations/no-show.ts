import { and, eq, isNotNull } from "drizzle-orm";
import { paths } from "#contracts/paths.ts";
import type { NoShow } from "#contracts/scheduling.ts";
import { changeRequest } from "#worker/features/leads/index.ts";
import { audit } from "#worker/platform/audit/audit.ts";
import { commitOr } from "#worker/platform/commit.ts";
import { precondition } from "#worker/platform/db/statements.ts";
import { Failure } from "#worker/platform/failure.ts";
import { cancelUnsent, outboxMail } from "#worker/platform/outbox/rows.ts";
import type { Runtime } from "#worker/platform/runtime.ts";
import { bookingSubject } from "./announce-booking.ts";
import {
  type Consultation,
  changeConsultation,
  loadConsultation,
  requirePending,
} from "./change-consultation.ts";
import { noShowLetter } from "./emails.ts";
import { bookings } from "./tables.ts";

function undo(runtime: Runtime, actorId: string, { lead: { id, contactId } }: Consultation): Promise<void> {
  const { db } = runtime;
  return commitOr(
    runtime,
    [
      precondition(db, bookings, and(eq(bookings.id, id), isNotNull(bookings.noShowAt))),
      db.update(bookings).set({ noShowAt: null }).where(eq(bookings.id, id)),
      changeRequest(db, id, { status: "pending" }),
      cancelUnsent(db, { subjectKey: bookingSubject(id) }),
      audit(db, { actorId, action: "consultation.no_show_undone", subjectId: id, contactId }),
    ],
    new Failure("conflict", "Someone else has just changed this consultation. Look at it again."),
  );
}

/** It was not held, so its status is `cancelled`: programs that read the status know only three. */
export async function markNoShow(
  runtime: Runtime,
  actorId: string,
  id: string,
  { noShow, tell = false }: NoShow,
): Promise<{ told: boolean }> {
  const { db, settings } = runtime;
  const consultation = await loadConsultation(runtime, id);
  const { lead, booking } = consultation;
  if (noShow === Boolean(booking?.noShowAt)) return { told: false };
  if (!noShow) return undo(runtime, actorId, consultation).then(() => ({ told: false }));
  requirePending(consultation);
  if (!booking || booking.startsAt > new Date())
    throw new Failure("conflict", "A consultation can be marked as a no-show only once its time has come.");
  const subjectKey = bookingSubject(id);
  const invitation = outboxMail(runtime, {
    ...{ kind: "booking.missed", to: lead.email, contactId: lead.contactId, formId: id, subjectKey },
    letter: noShowLetter(settings.SITE_URL + paths.consultation(lead.service ?? undefined)),
  });
  await changeConsultation(runtime, actorId, consultation, "marked_as_no_show", [
    precondition(db, bookings, and(eq(bookings.id, id), eq(bookings.sequence, booking.sequence))),
    db.update(bookings).set({ noShowAt: new Date() }).where(eq(bookings.id, id)),
    changeRequest(db, id, { status: "cancelled" }),
    cancelUnsent(db, { subjectKey }),
    ...(tell ? [invitation] : []),
  ]);
  return { told: tell && consultation.mayBeMailed };
}
