// What staff see of each other's diaries. Never a calendar's address, nor anything of an event but its time.
import { and, count, eq, gt, isNotNull, lt, sql } from "drizzle-orm";
import { leads } from "#worker/features/leads/tables.ts";
import type { Database } from "#worker/platform/db/statements.ts";
import { isStillToHold } from "./hand-over.ts";
import { daysOf } from "./slots.ts";
import { dayMs, joined, overlap, periodOf, type Span } from "./spans.ts";
import { blockedTimes, bookings } from "./tables.ts";
import { around, bookedDuring, readTeam, stateAt, takesBookings } from "./team.ts";

export async function listConsultants(
  db: Database,
  asked: { startsAt?: string; endsAt?: string; except?: string },
) {
  const start = asked.startsAt ? Date.parse(asked.startsAt) : Date.now();
  const end = asked.endsAt ? Date.parse(asked.endsAt) : start;
  const time: Span = [start, Math.min(Math.max(end, start + 1), start + dayMs)];
  const { consultantId } = bookings;
  const [team, counts] = await Promise.all([
    readTeam(db, around(time), { except: asked.except, allStaff: true }),
    db
      .select({ consultantId, coming: count() })
      .from(bookings)
      .where(and(isNotNull(consultantId), isStillToHold()))
      .groupBy(consultantId),
  ]);
  return team.colleagues.map((one) => ({
    id: one.consultant.id,
    name: one.consultant.name,
    /** Null while they take no bookings. */
    linkName: takesBookings(one) ? one.linkName : null,
    coming: counts.find((row) => row.consultantId === one.consultant.id)?.coming ?? 0,
    state: asked.startsAt ? stateAt(team, one, time) : null,
  }));
}

/** Seven days from `start`, and the hour by which a change of clocks can lengthen them. */
export async function teamWeek(db: Database, start: number) {
  const week: Span = [start, start + 7 * dayMs + dayMs / 24];
  const { id, consultantId, startsAt, endsAt, noShowAt } = bookings;
  const [team, booked, blocked] = await Promise.all([
    readTeam(db, week, { allStaff: true }),
    db
      .select({ id, consultantId, startsAt, endsAt, noShowAt, name: leads.name, status: leads.status })
      .from(bookings)
      .crossJoin(leads)
      .where(and(eq(leads.id, id), bookedDuring(week)))
      .orderBy(startsAt),
    db
      .select()
      .from(blockedTimes)
      .where(and(gt(blockedTimes.endsAt, new Date(week[0])), lt(blockedTimes.startsAt, new Date(week[1])))),
  ]);
  const consultants = team.colleagues
    .filter(
      (one) => takesBookings(one) || booked.some((booking) => booking.consultantId === one.consultant.id),
    )
    .map(({ consultant, hours, busy, calendarFails }) => {
      const days = daysOf(hours, week);
      return {
        ...{ id: consultant.id, name: consultant.name, calendarFails },
        open: days.flatMap(({ open }) => open.map(periodOf)),
        daysOff: days.filter(({ isOff }) => isOff).map(({ whole }) => periodOf(whole)),
        busy: joined(busy.filter((span) => overlap(span, week))).map(periodOf),
      };
    });
  return { consultants, bookings: booked, blocked };
}

/** In the next seven days, at a firm that has consultants. */
export const countWithNoConsultant = (db: Database) =>
  db
    .select({
      total: sql<number>`iif(exists (select 1 from consultants), (select count(*) from bookings
        where cancelled_at is null and ends_at between ${Date.now()} and ${Date.now() + 7 * 86_400_000} and consultant_id is null), 0)`,
    })
    .from(sql`(select 1)`);
