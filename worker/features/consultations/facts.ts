import { sql } from "drizzle-orm";
import { phoneLink } from "#contracts/contact-links.ts";
import { paths } from "#contracts/paths.ts";
import type { Availability } from "#contracts/scheduling.ts";
import type { Database } from "#worker/platform/db/statements.ts";
import { firm } from "#worker/platform/site.ts";
import { readHours } from "./save-hours.ts";
import { consultants } from "./tables.ts";

const dayNames = ["Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"];

function daysInWords(days: number[]): string {
  const names = days.toSorted().map((day) => dayNames[day] ?? "");
  const isRun = days.length > 2 && Math.max(...days) - Math.min(...days) === days.length - 1;
  return isRun ? `${names[0]} to ${names.at(-1)}` : new Intl.ListFormat("en-GB").format(names);
}

function hoursInWords(weekly: Availability["weekly"]): string {
  const byTimes = Map.groupBy(weekly, ({ from, to }) => `from ${from} to ${to}`);
  return [...byTimes]
    .map(([times, days]) => `${times} on ${daysInWords(days.map(({ weekday }) => weekday))}`)
    .join("; ");
}

export async function facts(db: Database): Promise<Record<string, string>> {
  const [{ weekly, slotMinutes }, withOwnHours] = await Promise.all([
    readHours(db),
    db.$count(consultants, sql`json_array_length(${consultants.settings}, '$.weekly') > 0`),
  ]);
  const hours =
    weekly.length > 0 && withOwnHours === 0
      ? ` Calls last ${slotMinutes} minutes, and we take them ${hoursInWords(weekly)} (${firm().timeZone} time).`
      : "";
  const book = `The first consultation is free, with no obligation: [book a call](${paths.consultation()}), or phone ${phoneLink(firm().phone)}.`;
  return {
    [paths.consultation()]: `${book}${hours} A price follows in a written scope, once we know what you need.`,
  };
}
