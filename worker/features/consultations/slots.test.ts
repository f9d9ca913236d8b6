import { TZDate } from "@date-fns/tz";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { openSlots, plainHours } from "./slots.ts";
import { clockOf } from "./spans.ts";

const now = Date.parse("2031-03-03T00:00:00Z");
const after = (minutes) => now + minutes * 60_000;
const nothing = { blocked: [], meetings: [], booked: [] };

const settings = fc
  .record({
    weekly: fc.subarray([
      { weekday: 1, from: "09:00", to: "17:00" },
      { weekday: 1, from: "09:10", to: "12:00" },
      { weekday: 2, from: "00:00", to: "23:59" },
    ]),
    slotMinutes: fc.constantFrom(10, 30, 45, 240),
    noticeHours: fc.constant(0),
    daysAhead: fc.constant(2),
  })
  .map((hours) => plainHours(hours, "Europe/London"));
const span = fc
  .tuple(fc.nat(600), fc.integer({ min: 1, max: 100 }))
  .map(([start, length]) => [after(5 * start), after(5 * (start + length))]);

test("a slot is open exactly when no busy time overlaps it, however the busy times nest", () => {
  fc.assert(
    fc.property(settings, fc.array(span), fc.array(span), (hours, blocked, meetings) => {
      const clear = ([from, to]) =>
        [...blocked, ...meetings].every(([start, end]) => end <= from || start >= to);
      expect(openSlots(hours, { ...nothing, blocked, meetings }, now)).toEqual(
        openSlots(hours, nothing, now).filter(clear),
      );
    }),
  );
});

test("one start is on offer exactly when it is in the whole list", () => {
  fc.assert(
    fc.property(settings, fc.array(span), fc.integer({ min: -300, max: 3000 }), (hours, meetings, step) => {
      const [taken, start] = [{ ...nothing, meetings }, after(5 * step)];
      expect(openSlots(hours, taken, now, start)).toEqual(
        openSlots(hours, taken, now).filter(([from]) => from === start),
      );
    }),
  );
});

test.each(["Europe/London", "America/Santiago", "Australia/Lord_Howe", "Pacific/Auckland"])(
  "the clock of %s agrees with TZDate all through a year",
  (zone) => {
    const instant = clockOf(zone);
    for (let hour = 0; hour < 365 * 24; hour += 7)
      expect(instant(Date.UTC(2031, 0, 1, hour, 30))).toBe(+new TZDate(2031, 0, 1, hour, 30, zone));
  },
);
