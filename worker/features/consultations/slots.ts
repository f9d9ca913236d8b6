import { TZDate } from "@date-fns/tz";
import { addDays } from "date-fns/addDays";
import { and, gt, isNull, lt } from "drizzle-orm";
import { type Availability, mergeHours, mostDaysAhead } from "#contracts/scheduling.ts";
import type { Database, Statement } from "#worker/platform/db/statements.ts";
import { firm } from "#worker/platform/site.ts";
import { availability, blockedTimes, bookings } from "./tables.ts";

export interface Period {
  startsAt: Date;
  endsAt: Date;
}

export const noHours: Availability = {
  weekly: [],
  slotMinutes: 30,
  noticeHours: 24,
  daysAhead: 45,
  meetingLink: null,
};

export async function readAvailability(db: Database): Promise<Availability> {
  return (await db.select().from(availability).get())?.settings ?? noHours;
}

/** Each day's hours are placed on the firm's own clock, so 09:00 stays 09:00 when the clocks change. */
function slotsWithinHours(
  { weekly, slotMinutes, noticeHours, daysAhead }: Availability,
  now: Date,
): Period[] {
  const today = new TZDate(now, firm().timeZone);
  const earliest = now.getTime() + noticeHours * 3_600_000;
  const length = slotMinutes * 60_000;
  // Stored hours need not have come through the schema.
  const ranges = mergeHours(weekly);
  const starts = new Set<number>();
  for (let ahead = 0; ahead <= daysAhead; ahead++) {
    const date = [today.getFullYear(), today.getMonth(), today.getDate() + ahead] as const;
    const weekday = new Date(Date.UTC(...date)).getUTCDay();
    const at = (clock: string): number =>
      new TZDate(...date, Number(clock.slice(0, 2)), Number(clock.slice(3)), firm().timeZone).getTime();
    for (const { from, to } of ranges.filter((hours) => hours.weekday === weekday)) {
      const end = at(to);
      for (let start = at(from); start + length <= end; start += length)
        if (start >= earliest) starts.add(start);
    }
  }
  return [...starts]
    .sort((a, b) => a - b)
    .map((start) => ({ startsAt: new Date(start), endsAt: new Date(start + length) }));
}

/** One pass over both lists. A busy time that is over before one slot starts is over before all the later ones. */
export function openSlots(settings: Availability, busy: Period[], now: Date): Period[] {
  const byStart = busy.toSorted((a, b) => +a.startsAt - +b.startsAt).values();
  let next = byStart.next().value;
  return slotsWithinHours(settings, now).filter((slot) => {
    while (next && next.endsAt <= slot.startsAt) next = byStart.next().value;
    return !next || next.startsAt >= slot.endsAt;
  });
}

/** What can be booked now, soonest first. */
export async function freeSlots(db: Database): Promise<Period[]> {
  const now = new Date();
  // The last day on offer, and a booking that runs on past its midnight.
  const horizon = addDays(now, mostDaysAhead + 2);
  const [[stored], blocked, booked] = await db.batch([
    db.select().from(availability),
    db.select().from(blockedTimes).where(gt(blockedTimes.endsAt, now)),
    db
      .select({ startsAt: bookings.startsAt, endsAt: bookings.endsAt })
      .from(bookings)
      .where(and(isNull(bookings.cancelledAt), gt(bookings.endsAt, now), lt(bookings.endsAt, horizon))),
  ]);
  return openSlots(stored?.settings ?? noHours, [...blocked, ...booked], now);
}

export function weekdayHours(db: Database): Statement {
  const weekly = [1, 2, 3, 4, 5].map((weekday) => ({ weekday, from: "09:00", to: "17:00" }));
  return db
    .insert(availability)
    .values({ id: 1, settings: { ...noHours, weekly } })
    .onConflictDoNothing();
}
