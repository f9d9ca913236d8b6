import { expect, test } from "vitest";
import {
  calendarOf,
  eventOf,
  google,
  meeting,
  outlook,
} from "../../../../tests/support/published-calendars.ts";
import { readBusy } from "./read-busy.ts";

const window = [Date.parse("2031-03-27T00:00Z"), Date.parse("2031-04-14T00:00Z")];
const short = (time) => new Date(time).toISOString().slice(5, 16).replace("T", " ");

async function read(text, { timeZone = "Europe/London", chunkBytes = 65_536 } = {}) {
  const bytes = new TextEncoder().encode(text);
  const chunks = Array.from({ length: Math.ceil(bytes.length / chunkBytes) }, (_, at) =>
    bytes.subarray(at * chunkBytes, (at + 1) * chunkBytes),
  );
  const { busy, unreadable } = await readBusy(chunks, { email: "own@example.com", timeZone }, window);
  return { times: busy.map((span) => span.map(short).join(" to ")), unreadable };
}
const timesOf = async (...events) => (await read(calendarOf(...events))).times;

test.each([65_536, 1])(
  "Google's calendar is read across a change of clocks, in chunks of %i bytes",
  async (chunkBytes) => {
    expect(await read(google, { chunkBytes })).toEqual({
      unreadable: 0,
      times: [
        "03-27 14:00 to 03-27 15:00",
        "03-28 09:30 to 03-28 10:00",
        "03-30 00:00 to 03-30 23:00",
        "03-31 08:30 to 03-31 09:00",
        "04-02 14:00 to 04-02 14:30",
        "04-07 08:30 to 04-07 09:00",
        "04-08 11:00 to 04-08 11:30",
      ],
    });
  },
);

test("Outlook's calendar is read across a change of clocks, in zones that it defines and one that it only names", async () => {
  expect(await read(outlook)).toEqual({
    unreadable: 0,
    times: [
      "03-27 11:00 to 03-27 12:00",
      "03-28 13:00 to 03-28 13:30",
      "03-29 08:00 to 03-29 08:30",
      "03-31 07:00 to 03-31 07:30",
      "03-31 16:00 to 03-31 17:00",
      "04-01 15:00 to 04-01 16:00",
      "04-03 23:00 to 04-04 23:00",
      "04-10 10:00 to 04-10 11:00",
    ],
  });
});

test("an all-day event, and a time with no zone, are on the consultant's own clock", async () => {
  const text = calendarOf(
    eventOf("DTSTART;VALUE=DATE:20310401"),
    eventOf("DTSTART:20310403T090000", "DURATION:PT45M"),
  );
  expect((await read(`\ufeff${text.replaceAll("\r", "")}`, { timeZone: "Asia/Tokyo" })).times).toEqual([
    "03-31 15:00 to 04-01 15:00",
    "04-03 00:00 to 04-03 00:45",
  ]);
});

test("a rule from long ago keeps its step, and one that ends on a date includes that day", async () => {
  expect(
    await timesOf(
      meeting("2011-04-05T09:00Z", 30, "RRULE:FREQ=WEEKLY;INTERVAL=2"),
      meeting("2031-04-01T20:00Z", 30, "RRULE:FREQ=DAILY;UNTIL=20310402"),
    ),
  ).toEqual(["04-01 20:00 to 04-01 20:30", "04-02 20:00 to 04-02 20:30", "04-08 09:00 to 04-08 09:30"]);
});

test("an occurrence can be cancelled, added, moved out of sight, or moved with all that follow", async () => {
  const change = (day, start, ...lines) =>
    meeting(start, 60, "UID:a", `RECURRENCE-ID${day}T090000Z`, ...lines);
  expect(
    await timesOf(
      meeting(
        "2031-04-01T09:00Z",
        30,
        "UID:a",
        "RRULE:FREQ=DAILY;COUNT=5",
        "RDATE;VALUE=PERIOD:20310328T090000Z/PT2H",
      ),
      change(":20310402", "2031-04-02T09:00Z", "STATUS:CANCELLED"),
      change(":20310403", "2032-01-01T09:00Z"),
      change(";RANGE=THISANDFUTURE:20310404", "2031-04-04T13:00Z"),
    ),
  ).toEqual([
    "03-28 09:00 to 03-28 11:00",
    "04-01 09:00 to 04-01 09:30",
    "04-04 13:00 to 04-04 14:00",
    "04-05 13:00 to 04-05 14:00",
  ]);
});

test("our own invitations are left to the bookings, also when Outlook has wrapped their UID", async () => {
  const uid = "consultation-01c2f3a4-0000-7000-8000-000000000000";
  const wrapped = `040000008200E00074C5B7101A82E008${Buffer.from(`vCal-Uid\x01\0\0\0${uid}\0`).toString("hex")}`;
  expect(await timesOf(...[uid, wrapped].map((id) => meeting("2031-04-01T09:00Z", 30, `UID:${id}`)))).toEqual(
    [],
  );
});

test("an event that makes no sense is counted, a rule that never matches ends, and the rest are read", async () => {
  const text = calendarOf(
    eventOf("DTSTART:tomorrow"),
    meeting("2031-01-01T09:00Z", 30, "RRULE:FREQ=DAILY;BYMONTH=2;BYMONTHDAY=30"),
    meeting("2031-04-01T09:00Z"),
  );
  expect(await read(text)).toEqual({ unreadable: 1, times: ["04-01 09:00 to 04-01 09:30"] });
});

test.each([
  ["a web page", "<!doctype html><title>Sign in</title>", /not a calendar file/],
  ["an empty answer", "", /not a calendar file/],
  ["half a calendar", google.slice(0, 2000), /stops before its end/],
  [
    "an event for every second",
    calendarOf(meeting("2031-01-01T09:00Z", 1, "RRULE:FREQ=SECONDLY")),
    /more than 100,000/,
  ],
])("%s is refused", (_, text, cause) => expect(read(text)).rejects.toThrow(cause));
