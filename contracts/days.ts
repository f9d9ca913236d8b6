import { format } from "date-fns/format";
import { parseISO } from "date-fns/parseISO";

/** A calendar day (YYYY-MM-DD) in words. It has no zone, so it reads the same everywhere. */
export function longDay(day: string): string {
  return format(parseISO(day), "PPP");
}

/** The calendar day that an instant falls on in a zone. */
export function dayIn(timeZone: string, instant: Date = new Date()): string {
  // Swedish is the locale whose short date is ISO 8601.
  return instant.toLocaleDateString("sv-SE", { timeZone });
}

/** A day, a time and its zone, such as "January 15th, 2030 at 09:00 (Europe/London)". */
export function longMoment(instant: Date | string, timeZone: string): string {
  const date = new Date(instant);
  return `${longDay(dayIn(timeZone, date))} at ${clockTime(date, timeZone)} (${timeZone.replaceAll("_", " ")})`;
}

export function clockTime(instant: Date | string, timeZone: string): string {
  return new Date(instant).toLocaleTimeString("en-GB", { timeZone, timeStyle: "short" });
}

/** Counted on the calendar, so that a change of clocks makes no difference. */
export const daysAfter = (day: string, days: number): string =>
  new Date(Date.parse(day) + days * 86_400_000).toISOString().slice(0, 10);

/** With no zone given, a day is past only once it is over in the last zone on Earth. */
export function isPastDay(day: string, timeZone: string | null): boolean {
  return day < dayIn(timeZone ?? "Etc/GMT+12");
}
