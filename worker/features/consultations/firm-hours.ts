import type { Availability } from "#contracts/scheduling.ts";
import type { Database, Statement } from "#worker/platform/db/statements.ts";
import { availability } from "./tables.ts";

export const noHours: Availability = {
  weekly: [],
  slotMinutes: 30,
  noticeHours: 24,
  daysAhead: 45,
  meetingLink: null,
};

export function weekdayHours(db: Database): Statement {
  const weekly = [1, 2, 3, 4, 5].map((weekday) => ({ weekday, from: "09:00", to: "17:00" }));
  return db
    .insert(availability)
    .values({ id: 1, settings: { ...noHours, weekly } })
    .onConflictDoNothing();
}
