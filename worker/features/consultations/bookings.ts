import { and, eq, gt, lt, ne, type SQL, sql } from "drizzle-orm";
import { users } from "#worker/features/accounts/tables.ts";
import { type Database, precondition, type Statement } from "#worker/platform/db/statements.ts";
import { Failure } from "#worker/platform/failure.ts";
import { dataPseudonym } from "#worker/platform/keys.ts";
import { rootCause } from "#worker/platform/log.ts";
import type { Runtime } from "#worker/platform/runtime.ts";
import type { Appointment, Slot } from "./offer.ts";
import { type Span, spanOf } from "./spans.ts";
import { type Booking, bookings } from "./tables.ts";
import { bookedDuring, isOnTheTeam } from "./team.ts";

export function timeTaken(message = "That time is no longer free. Please pick another"): Failure {
  return new Failure("conflict", `${message}.`, { fields: { startsAt: message } });
}

/** The triggers refused an overlap, or `keepLimits` refused. */
function lostTheTime(error: unknown): boolean {
  return /bookings_overlap|NOT NULL constraint failed: bookings\.starts_at/.test(rootCause(error).message);
}

export const columnsOf = ({ startsAt, endsAt, meetingLink, consultant }: Appointment) => ({
  ...{ startsAt, endsAt, meetingLink },
  consultantId: consultant?.id ?? null,
});

/** How many others a consultant has during a span. */
export const othersDuring = (id: string, consultantId: string, span: Span): SQL =>
  sql`(select count(*) from ${bookings}
    where ${and(eq(bookings.consultantId, consultantId), bookedDuring(span), ne(bookings.id, id))})`;

/**
 * Goes after the write. It fails the batch if the consultant has left, or another booking has meanwhile taken their
 * day's last place or their gap. It breaks a constraint of its own, so that the next consultant can be tried.
 */
export function keepLimits(db: Database, id: string, time: Appointment | Slot): Statement[] {
  if (!time.consultant) return [];
  const consultantId = time.consultant.id;
  const holds = [sql`exists (select 1 from ${users} where ${and(eq(users.id, consultantId), isOnTheTeam)})`];
  if ("limits" in time) {
    const { day, dailyLimit, gap } = time.limits;
    const [start, end] = spanOf(time);
    if (gap > 0) holds.push(eq(othersDuring(id, consultantId, [start - gap, end + gap]), 0));
    if (dailyLimit !== null) holds.push(lt(othersDuring(id, consultantId, day), dailyLimit));
  }
  return [
    db
      .update(bookings)
      .set({ startsAt: sql`null` })
      .where(and(eq(bookings.id, id), sql`not ${and(...holds)}`)),
  ];
}

/** Tries each in turn, and answers the one that was not lost to someone quicker. */
export async function takeFirst<Time>(
  times: Time[],
  take: (time: Time) => Promise<unknown>,
): Promise<Time | undefined> {
  for (const time of times) {
    try {
      await take(time);
      return time;
    } catch (error) {
      if (!lostTheTime(error)) throw error;
    }
  }
  return undefined;
}

export const isToCome = (): SQL | undefined =>
  and(sql`${bookings.cancelledAt} is null`, gt(bookings.endsAt, new Date()));

const mostForOneEmail = 3;
const mostForOneNetwork = 6;

/** A visitor's own booking. It breaks a precondition if they already hold their share of the calendar. */
export function bookSlot(
  { db, settings }: Runtime,
  id: string,
  slot: Slot,
  visitor: { email: string; network: string; byLink: boolean },
): Statement[] {
  const booker = dataPseudonym(settings, visitor.email);
  const network = dataPseudonym(settings, visitor.network);
  const now = Date.now();
  // Today's cancelled ones count too, or booking and cancelling could go on sending invitations.
  const held = (whose: SQL): SQL => sql`(select count(*) from ${bookings} where ${whose}
    and ((${bookings.cancelledAt} is null and ${bookings.endsAt} > ${now}) or ${bookings.createdAt} > ${now - 86_400_000}))`;
  const withinShare = sql`${held(eq(bookings.booker, booker))} <= ${mostForOneEmail} and ${held(eq(bookings.network, network))} <= ${mostForOneNetwork}`;
  return [
    db.insert(bookings).values({ id, ...columnsOf(slot), booker, network, byLink: visitor.byLink }),
    ...keepLimits(db, id, slot),
    precondition(db, bookings, and(eq(bookings.id, id), withinShare)),
  ];
}

/** Changes a booking, and breaks a precondition if someone else has changed it since it was read. */
export function changeBooking(
  db: Database,
  before: Booking,
  change: Partial<Booking>,
): { booking: Booking; statements: Statement[] } {
  const next = { ...change, sequence: before.sequence + 1 };
  return {
    booking: { ...before, ...next },
    statements: [
      precondition(db, bookings, and(eq(bookings.id, before.id), eq(bookings.sequence, before.sequence))),
      db.update(bookings).set(next).where(eq(bookings.id, before.id)),
    ],
  };
}

// These are for any query on leads. The names are spelled out, as each of the tables has an id.

export const bookedTime = {
  startsAt: sql`(select starts_at from bookings where bookings.id = leads.id)`.mapWith(
    bookings.startsAt,
  ) as SQL<Date | null>,
  endsAt: sql`(select ends_at from bookings where bookings.id = leads.id)`.mapWith(
    bookings.endsAt,
  ) as SQL<Date | null>,
};

export const bookedWith = {
  consultantId: sql<string | null>`(select consultant_id from bookings where bookings.id = leads.id)`,
  consultant: sql<string | null>`(select full_name from bookings cross join users
    where bookings.id = leads.id and users.id = consultant_id)`,
  noShow:
    sql`exists (select 1 from bookings where bookings.id = leads.id and no_show_at is not null)`.mapWith(
      Boolean,
    ),
};

export const neverBooked = sql`not exists (select 1 from bookings where bookings.id = leads.id)`;
