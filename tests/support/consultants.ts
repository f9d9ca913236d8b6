import { expect } from "vitest";
import { calendarOf, meeting } from "./published-calendars.ts";
import { succeeding } from "./records.ts";
import { account, lostMessages, newEmail, rows, standIn } from "./site.ts";
import { localRun } from "./webhooks.ts";

export const ownHours = {
  weekly: [1, 2, 3, 4, 5].map((weekday) => ({ weekday, from: "09:00", to: "17:00" })),
  ...{ slotMinutes: 30, noticeHours: 0, daysAhead: 14 },
};

/** A calendar on loopback is allowed only on a local run. */
export const withCalendars = { ...lostMessages, ...localRun };

export async function publish(text) {
  const server = standIn("calendar");
  if (text) await server.set("feed", { text });
  return { ...server, address: `${server.url}/private.ics` };
}

/** A member of staff with hours of their own. */
export async function consultant(name, hours = {}) {
  const person = await account("staff", { email: newEmail(name.toLowerCase()), settings: lostMessages });
  await rows("update users set full_name = ? where id = ?", `Sample ${name}`, person.id);
  const local = person.with(withCalendars);
  const save = (change) =>
    local.put("/api/admin/me/availability", {
      ...ownHours,
      meetingLink: `https://meet.example/${name}`,
      ...change,
    });
  const { linkName, calendars } = await succeeding(save(hours));
  return { ...person, local, save, linkName, calendars, name: `Sample ${name}` };
}

/** Twenty consultants, each with 2,000 events in the days that can be booked, which leave them some time. */
export async function busyTeam() {
  const firstHour = Math.ceil(Date.now() / 3_600_000) * 3_600_000;
  const team = [];
  for (let n = 0; n < 20; n++) {
    const events = Array.from({ length: 2000 }, (_, at) => meeting(firstHour + (at * 85 + n) * 60_000, 20));
    const { address } = await publish(calendarOf(...events));
    const person = await consultant(`Consultant${n}`, { daysAhead: 120, calendarUrls: [address] });
    expect(person.calendars).toMatchObject([{ busyTimes: 2000 }]);
    team.push(person);
  }
  return team;
}
