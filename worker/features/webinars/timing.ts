import { TZDate } from "@date-fns/tz";
import { firm } from "#worker/platform/site.ts";
import type { Registration, Webinar } from "./tables.ts";

const hour = 3_600_000;

export function endOf({ startsAt, minutes }: Pick<Webinar, "startsAt" | "minutes">): Date {
  return new Date(startsAt.getTime() + minutes * 60_000);
}

/** It is upcoming until it ends, so that a latecomer can still get the join link. */
export function stateOf(
  webinar: Pick<Webinar, "startsAt" | "minutes" | "cancelledAt" | "recorded">,
  now = new Date(),
): "upcoming" | "ended" | "recorded" | "cancelled" {
  if (webinar.cancelledAt) return "cancelled";
  if (webinar.recorded) return "recorded";
  return endOf(webinar) > now ? "upcoming" : "ended";
}

/** The instant at which a zone's clocks show this hour on this calendar day. */
export function hourOn(day: string, hours: number, timeZone: string): number {
  const [year = 0, month = 1, date = 1] = day.split("-").map(Number);
  return new TZDate(year, month - 1, date, hours, timeZone).getTime();
}

type Wish = Pick<Registration, "reminderDate" | "timeZone" | "createdAt">;

/** 09:00 on the day they picked. If that is the day they registered, it waits an hour, but not past midnight. */
function pickedReminder({ reminderDate, timeZone, createdAt }: Wish): number[] {
  if (!reminderDate) return [];
  const at = (hours: number): number => hourOn(reminderDate, hours, timeZone ?? firm().timeZone);
  return [Math.min(Math.max(at(9), createdAt.getTime() + hour), at(24) - 60_000)];
}

/** Those that are still to come, soonest first. */
export function reminderTimes(webinar: Webinar, wish: Wish, now: Date): Date[] {
  if (stateOf(webinar, now) !== "upcoming") return [];
  const start = webinar.startsAt.getTime();
  const ahead = [start - 24 * hour, start - hour, ...pickedReminder(wish)].filter(
    (time) => time > now.getTime() && time < start,
  );
  return [...new Set(ahead)].sort((a, b) => a - b).map((time) => new Date(time));
}

export function nextReminder(webinar: Webinar, wish: Wish, now: Date): Date | null {
  return reminderTimes(webinar, wish, now)[0] ?? null;
}
