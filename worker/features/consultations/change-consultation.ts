import { and, eq, type SQL, sql } from "drizzle-orm";
import { type Booking, bookings } from "#worker/features/consultations/tables.ts";
import { isOpen, settleLeads } from "#worker/features/leads/index.ts";
import type { Lead } from "#worker/features/leads/tables.ts";
import { leads } from "#worker/features/leads/tables.ts";
import { audit } from "#worker/platform/audit/audit.ts";
import { commit } from "#worker/platform/commit.ts";
import {
  brokePrecondition,
  brokeUnique,
  precondition,
  type Statement,
} from "#worker/platform/db/statements.ts";
import { Failure, found } from "#worker/platform/failure.ts";
import type { Runtime } from "#worker/platform/runtime.ts";
import { howToMeet } from "./emails.ts";
import { bookedConsultant, type Consultant } from "./team.ts";

export interface Consultation {
  lead: Lead;
  booking: Booking | null;
  consultant: Consultant | null;
}

/** For a query that joins leads to their bookings. */
export const consultationFields = { lead: leads, booking: bookings, consultant: bookedConsultant };

export const isInCalendars = ({ booking }: Consultation): boolean =>
  booking !== null && booking.endsAt > new Date();

/** `whose` narrows the search to one person's own, so that another's is simply not found. */
export async function loadConsultation(
  { db }: Runtime,
  id: string,
  whose?: SQL,
): Promise<Consultation & { mayBeMailed: boolean; assigneeId: string | null }> {
  const assigneeId = sql<
    string | null
  >`(select assignee_id from contacts where contacts.id = leads.contact_id)`;
  const mayBeMailed = sql`(select do_not_contact_at is null from contacts where contacts.id = leads.contact_id)
    and not exists (select 1 from bounces where bounces.email = leads.email and stops_mail)`;
  const row = await db
    .select({ ...consultationFields, assigneeId, mayBeMailed: mayBeMailed.mapWith(Boolean) })
    .from(leads)
    .leftJoin(bookings, eq(bookings.id, leads.id))
    .where(and(eq(leads.id, id), isOpen("consultation"), whose))
    .get();
  return found(row, "consultation");
}

export function requirePending({ lead }: Consultation): void {
  if (lead.status !== "pending")
    throw new Failure("conflict", `This consultation is already ${lead.status}.`);
}

function visitorMayChange({ lead, booking }: Consultation): boolean {
  return lead.status === "pending" && (!booking || booking.startsAt > new Date());
}

export function requireChangeable(consultation: Consultation): void {
  requirePending(consultation);
  if (!visitorMayChange(consultation))
    throw new Failure("conflict", "This consultation's time has come. Please contact us to change it.");
}

/**
 * Commits a change to a consultation, provided that it is still pending, and as it was when read.
 * A null actor is a visitor with their link. An overlap is left for `takeFirst` to catch.
 */
export async function changeConsultation(
  runtime: Runtime,
  actorId: string | null,
  { lead, booking }: Consultation,
  action: string,
  statements: Statement[],
): Promise<void> {
  const { db } = runtime;
  const stillUnbooked = booking
    ? undefined
    : sql`not exists (select 1 from ${bookings} where ${bookings.id} = ${lead.id})`;
  try {
    await commit(runtime, [
      precondition(db, leads, and(eq(leads.id, lead.id), eq(leads.status, "pending"), stillUnbooked)),
      ...statements,
      settleLeads(db, eq(leads.id, lead.id), { replied: action !== "cancelled" }),
      audit(db, { actorId, action: `consultation.${action}`, subjectId: lead.id, contactId: lead.contactId }),
    ]);
  } catch (error) {
    if (!brokePrecondition(error) && !brokeUnique(error, bookings.id)) throw error;
    throw new Failure("conflict", "Someone else has just changed this consultation. Look at it again.");
  }
}

/** A consultation as the person who asked for it sees it. */
export function visitorView(consultation: Consultation) {
  const { lead, booking, consultant } = consultation;
  const { id, email, status, preferredDate, createdAt } = lead;
  return {
    ...{ id, email, status, preferredDate, createdAt },
    startsAt: booking?.startsAt ?? null,
    endsAt: booking?.endsAt ?? null,
    consultant: consultant?.name ?? null,
    howToMeet: booking && status === "pending" ? howToMeet(lead, booking) : null,
    canChange: visitorMayChange(consultation),
  };
}
