// Which times a visitor is offered, and who then gets the booking.
import { daysOf, openSlots } from "./slots.ts";
import { minuteMs, type Period, periodOf, type Span } from "./spans.ts";
import {
  bookingsOf,
  type Colleague,
  type Consultant,
  type Diary,
  type Team,
  takenIn,
  takesBookings,
} from "./team.ts";

export interface Appointment extends Period {
  meetingLink: string | null;
  consultant: Consultant | null;
}

/** One that a visitor may take, with the consultant's limits that a quicker visitor could use up. */
export interface Slot extends Appointment {
  limits: { day: Span; dailyLimit: number | null; gap: number };
}

export interface Wanted {
  service: string | null | undefined;
  /** No one else is considered. */
  only?: Colleague | undefined;
  /** The consultant of a booking that is being moved, whatever their services. */
  keepId?: string | null | undefined;
}

export const linkedColleague = (team: Team, linkName: string | null | undefined): Colleague | undefined =>
  team.colleagues.find((one) => takesBookings(one) && one.linkName === linkName?.toLowerCase());

export function offering(team: Team, { service, keepId }: Wanted): Colleague[] {
  return team.colleagues
    .filter(takesBookings)
    .filter(
      ({ consultant, hours: { services } }) =>
        !service || services.length === 0 || services.includes(service) || consultant.id === keepId,
    );
}

/** The firm's hours are offered only while no consultant has any. */
function diariesFor(team: Team, wanted: Wanted): Diary[] {
  if (wanted.only) return [wanted.only];
  return team.colleagues.some(takesBookings) ? offering(team, wanted) : [team.firm];
}

/** What can be booked now, soonest first. Where lengths differ, a time has the shortest. */
export function freeTimes(team: Team, wanted: Wanted): Period[] {
  const ends = new Map<number, number>();
  for (const diary of diariesFor(team, wanted))
    for (const [start, end] of openSlots(diary.hours, takenIn(team, diary), Date.now()))
      ends.set(start, Math.min(end, ends.get(start) ?? end));
  return [...ends].sort((a, b) => a[0] - b[0]).map(periodOf);
}

/** Whoever is preferred, and then the least booked: by what is to come, or else by the past week. */
export function inTurn<D extends Diary>(
  team: Team,
  diaries: D[],
  preferredIds: (string | null | undefined)[],
): D[] {
  const preferred = preferredIds.filter(Boolean).reverse();
  return diaries
    .map((diary) => {
      const id = diary.consultant?.id ?? null;
      const booked = bookingsOf(team, id);
      const coming = booked.filter(([, end]) => end > Date.now()).length;
      return { diary, preference: preferred.lastIndexOf(id), coming, all: booked.length };
    })
    .sort((a, b) => b.preference - a.preference || a.coming - b.coming || a.all - b.all)
    .map(({ diary }) => diary);
}

/** Each way to give the visitor that time, best first. Any can still be lost to someone quicker. */
export function slotsAt(
  team: Team,
  wanted: Wanted,
  startsAt: string,
  assigneeId: string | null | undefined,
): Slot[] {
  return inTurn(team, diariesFor(team, wanted), [wanted.keepId, assigneeId]).flatMap((diary) => {
    const { consultant, hours } = diary;
    const [span] = openSlots(hours, takenIn(team, diary), Date.now(), Date.parse(startsAt));
    const [day] = span ? daysOf(hours, span) : [];
    if (!span || !day) return [];
    const limits = { day: day.whole, dailyLimit: hours.dailyLimit, gap: hours.bufferMinutes * minuteMs };
    return { ...periodOf(span), meetingLink: hours.meetingLink, consultant, limits };
  });
}
