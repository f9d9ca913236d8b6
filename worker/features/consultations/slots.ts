// When one diary is free. Nothing here reads the database.
import type { ConsultantSettings } from "#contracts/consultants.ts";
import { dayIn } from "#contracts/days.ts";
import { type Availability, mergeHours } from "#contracts/scheduling.ts";
import { clockOf, dayMs, minuteMs, overlap, type Span } from "./spans.ts";

export type Hours = ConsultantSettings & { timeZone: string };

/** The firm's hours have none of a consultant's limits. */
export const plainHours = (hours: Availability, timeZone: string): Hours => ({
  ...hours,
  ...{ timeZone, daysOff: [], services: [], dailyLimit: null, bufferMinutes: 0 },
});

/** What stands in the way of a diary's slots. */
export interface Taken {
  blocked: Span[];
  /** Bookings and outside events, around which the gap is kept. */
  meetings: Span[];
  /** Those that count towards the daily limit. */
  booked: Span[];
}

export interface Day {
  whole: Span;
  isOff: boolean;
  open: Span[];
}

const sinceMidnight = (clock: string): number =>
  (Number(clock.slice(0, 2)) * 60 + Number(clock.slice(3))) * minuteMs;

/** The diary's own days that a span touches. Hours are placed on its clock, so 09:00 stays 09:00 when that changes. */
export function daysOf({ weekly, timeZone, daysOff }: Hours, [start, end]: Span): Day[] {
  const instant = clockOf(timeZone);
  // Stored hours need not have come through the schema.
  const ranges = mergeHours(weekly);
  const days: Day[] = [];
  for (let wall = Date.parse(dayIn(timeZone, new Date(start))); instant(wall) < end; wall += dayMs) {
    const [date, weekday] = [new Date(wall).toISOString().slice(0, 10), new Date(wall).getUTCDay()];
    const isOff = daysOff.some(({ from, to }) => from <= date && date <= to);
    const open = ranges
      .filter((hours) => !isOff && hours.weekday === weekday)
      .map(({ from, to }): Span => [instant(wall + sinceMidnight(from)), instant(wall + sinceMidnight(to))]);
    days.push({ whole: [instant(wall), instant(wall + dayMs)], isOff, open });
  }
  return days;
}

export const isFull = ({ dailyLimit }: Hours, booked: Span[], day: Span): boolean =>
  dailyLimit !== null && booked.filter((span) => overlap(span, day)).length >= dailyLimit;

/** From now to the end of the last day that can be booked. */
function bookable({ timeZone, daysAhead }: Hours, now: number): Span {
  const today = Date.parse(dayIn(timeZone, new Date(now)));
  return [now, clockOf(timeZone)(today + (daysAhead + 1) * dayMs)];
}

function startsWithinHours(hours: Hours, booked: Span[], now: number, within: Span): number[] {
  const earliest = now + hours.noticeHours * 60 * minuteMs;
  const length = hours.slotMinutes * minuteMs;
  const starts = new Set<number>();
  for (const { whole, open } of daysOf(hours, within)) {
    if (isFull(hours, booked, whole)) continue;
    for (const [from, to] of open)
      for (let start = from; start + length <= to; start += length) if (start >= earliest) starts.add(start);
  }
  return [...starts].sort((a, b) => a - b);
}

/** Soonest first. With `startsAt`, only the slot that starts then. */
export function openSlots(hours: Hours, taken: Taken, now: number, startsAt?: number): Span[] {
  const ahead = bookable(hours, now);
  const within: Span = startsAt === undefined ? ahead : [startsAt, startsAt + 1];
  if (!overlap(within, ahead)) return [];
  const gap = hours.bufferMinutes * minuteMs;
  const busy = [...taken.blocked, ...taken.meetings.map(([start, end]): Span => [start - gap, end + gap])]
    .sort((a, b) => a[0] - b[0])
    .values();
  // One pass over both lists. A busy time that is over before one slot starts is over before all the later ones.
  let next = busy.next().value;
  return startsWithinHours(hours, taken.booked, now, within)
    .filter((start) => startsAt === undefined || start === startsAt)
    .map((start): Span => [start, start + hours.slotMinutes * minuteMs])
    .filter(([start, end]) => {
      while (next && next[1] <= start) next = busy.next().value;
      return !next || next[0] >= end;
    });
}
