// The team's week, cut into the reader's own days.
import { TZDate } from "@date-fns/tz";
import { addDays } from "date-fns/addDays";
import { startOfWeek } from "date-fns/startOfWeek";
import { clockTime, dayIn } from "#contracts/days.ts";
import { ownZone } from "#web/lib/zone.ts";

export interface Day {
  date: string;
  start: number;
  end: number;
}

export interface Period {
  startsAt: string;
  endsAt: string;
}

/** Monday to Sunday of the week that holds a calendar day. */
export function weekOf(day: string): Day[] {
  const [year = 0, month = 1, date = 1] = day.split("-").map(Number);
  const monday = startOfWeek(new TZDate(year, month - 1, date, ownZone()), { weekStartsOn: 1 });
  return [0, 1, 2, 3, 4, 5, 6].map((ahead) => {
    const [start, end] = [+addDays(monday, ahead), +addDays(monday, ahead + 1)];
    return { date: dayIn(ownZone(), new Date(start)), start, end };
  });
}

export const touching = <Item extends Period>(items: Item[], { start, end }: Day): Item[] =>
  items.filter(({ startsAt, endsAt }) => Date.parse(startsAt) < end && Date.parse(endsAt) > start);

/** The part of it that is on that day, such as "09:00–12:30". */
export function hoursOn(day: Day, { startsAt, endsAt }: Period): string {
  const [runsIn, runsOn] = [Date.parse(startsAt) <= day.start, Date.parse(endsAt) >= day.end];
  if (runsIn && runsOn) return "all day";
  return `${runsIn ? "00:00" : clockTime(startsAt, ownZone())}–${runsOn ? "24:00" : clockTime(endsAt, ownZone())}`;
}
