// Everyone's diary, read in one trip.
import { and, eq, gt, inArray, isNull, lt, ne, type SQL, sql } from "drizzle-orm";
import { rolesWith } from "#contracts/permissions.ts";
import { mostDaysAhead } from "#contracts/scheduling.ts";
import { users } from "#worker/features/accounts/tables.ts";
import type { Database } from "#worker/platform/db/statements.ts";
import { firm } from "#worker/platform/site.ts";
import { noHours } from "./firm-hours.ts";
import { daysOf, type Hours, isFull, plainHours, type Taken } from "./slots.ts";
import { dayMs, minuteMs, overlap, type Span, spanOf } from "./spans.ts";
import { availability, blockedTimes, bookings, consultants, outsideCalendars } from "./tables.ts";

export interface Consultant {
  id: string;
  name: string;
  email: string;
  /** Null for the firm's. */
  timeZone: string | null;
}

export interface Diary {
  /** Null for the firm's own. */
  consultant: Consultant | null;
  hours: Hours;
  /** From their outside calendars. */
  busy: Span[];
}

export interface Colleague extends Diary {
  consultant: Consultant;
  linkName: string | null;
  calendarFails: boolean;
}

export interface Team {
  firm: Diary;
  /** By name. Not all of them take bookings. */
  colleagues: Colleague[];
  blocked: Span[];
  booked: { id: string; consultantId: string | null; span: Span }[];
}

export const isOnTheTeam = inArray(users.role, rolesWith("calendar:write"));

/** A field of any query on bookings. The names are spelled out, as each of the tables has an id. */
export const bookedConsultant =
  sql`(select json_object('id', host.id, 'name', host.full_name, 'email', host.email,
    'timeZone', (select settings ->> 'timeZone' from consultants where user_id = host.id))
  from users host where host.id = bookings.consultant_id)`.mapWith(JSON.parse) as SQL<Consultant | null>;

/** Live bookings that touch a span. None lasts a day, which is what stops the index being read to its end. */
export const bookedDuring = ([start, end]: Span): SQL | undefined =>
  and(
    isNull(bookings.cancelledAt),
    gt(bookings.endsAt, new Date(start)),
    lt(bookings.endsAt, new Date(end + dayMs)),
    lt(bookings.startsAt, new Date(end)),
  );

/** All that can be booked, and the past week, which settles who is the least booked. */
export const bookingHorizon = (): Span => [Date.now() - 7 * dayMs, Date.now() + (mostDaysAhead + 2) * dayMs];

/** Enough to hold the whole of that day in any zone. */
export const around = ([start, end]: Span): Span => [start - 2 * dayMs, end + 2 * dayMs];

interface Reading {
  /** A booking that is being changed, which does not stand in its own way. */
  except?: string | undefined;
  /** Also those who have never saved any hours, to whom only staff can give a booking. */
  allStaff?: boolean;
}

export async function readTeam(
  db: Database,
  during: Span,
  { except = "", allStaff }: Reading = {},
): Promise<Team> {
  const { id, consultantId, startsAt, endsAt } = bookings;
  const { userId, busy, problem } = outsideCalendars;
  const { linkName, settings } = consultants;
  const [[stored], staff, calendars, blocked, booked] = await db.batch([
    db.select().from(availability),
    db
      .select({ id: users.id, name: users.fullName, email: users.email, linkName, settings })
      .from(users)
      .leftJoin(consultants, eq(consultants.userId, users.id))
      .where(
        allStaff ? isOnTheTeam : inArray(users.id, db.select({ id: consultants.userId }).from(consultants)),
      )
      .orderBy(users.fullName, users.id),
    db.select({ userId, busy, problem }).from(outsideCalendars),
    db
      .select()
      .from(blockedTimes)
      .where(gt(blockedTimes.endsAt, new Date(during[0]))),
    db
      .select({ id, consultantId, startsAt, endsAt })
      .from(bookings)
      .where(and(bookedDuring(during), ne(id, except))),
  ]);
  const firmHours = plainHours(stored?.settings ?? noHours, firm().timeZone);
  return {
    firm: { consultant: null, hours: firmHours, busy: [] },
    colleagues: staff.map(({ linkName, settings, ...person }) => {
      const own = calendars.filter((calendar) => calendar.userId === person.id);
      return {
        consultant: { ...person, timeZone: settings?.timeZone ?? null },
        linkName,
        hours: settings
          ? { ...settings, timeZone: settings.timeZone ?? firmHours.timeZone }
          : { ...firmHours, weekly: [] },
        busy: own.flatMap(({ busy }) => busy.map(([start, end]): Span => [start * minuteMs, end * minuteMs])),
        calendarFails: own.some(({ problem }) => problem !== null),
      };
    }),
    blocked: blocked.map(spanOf),
    booked: booked.map(({ id, consultantId, ...time }) => ({ id, consultantId, span: spanOf(time) })),
  };
}

export const takesBookings = ({ hours }: Diary): boolean => hours.weekly.length > 0;

export const findColleague = (team: Team, id: string | null | undefined): Colleague | undefined =>
  team.colleagues.find(({ consultant }) => consultant.id === id);

export const bookingsOf = (team: Team, consultantId: string | null): Span[] =>
  team.booked.filter((booking) => booking.consultantId === consultantId).map(({ span }) => span);

/** Every booking is in the way of the firm's diary, and one with no consultant is in everyone's. */
export function takenIn(team: Team, { consultant, busy }: Diary): Taken {
  if (!consultant)
    return { blocked: team.blocked, meetings: team.booked.map(({ span }) => span), booked: [] };
  const booked = bookingsOf(team, consultant.id);
  return { blocked: [...team.blocked, ...bookingsOf(team, null)], meetings: [...booked, ...busy], booked };
}

/** From best to worst. Only the last stops staff from giving them the time. */
export const states = ["free", "outside-hours", "full", "busy", "off", "booked"] as const;
export type State = (typeof states)[number];

export function stateAt(team: Team, { consultant, hours, busy }: Colleague, time: Span): State {
  const booked = bookingsOf(team, consultant.id);
  const [day] = daysOf(hours, time);
  if (booked.some((span) => overlap(span, time))) return "booked";
  if (!day || day.isOff) return "off";
  if (busy.some((span) => overlap(span, time))) return "busy";
  if (isFull(hours, booked, day.whole)) return "full";
  return day.open.some(([from, to]) => from <= time[0] && time[1] <= to) ? "free" : "outside-hours";
}
