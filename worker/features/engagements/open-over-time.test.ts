import { expect, test } from "vitest";
import { openOverTime } from "./open-over-time.ts";

const on = (day) => new Date(`2030-03-${day}T23:30:00Z`);

test("a finding is open from its release until it is confirmed or accepted, by the firm's days", () => {
  const findings = [
    { id: "a", severity: "high", releasedAt: on(28) },
    { id: "b", severity: "low", releasedAt: on(29) },
    { id: "c", severity: "low", releasedAt: null },
  ];
  const moves = [
    ["a", 29, "fixed"],
    ["a", 31, "confirmed"],
    ["b", 30, "accepted"],
    ["b", 31, "open"],
  ].map(([findingId, day, status]) => ({ findingId, createdAt: on(day), status }));
  expect(
    openOverTime(findings, moves, "Europe/London", on(31)).map(
      ({ day, open }) => `${day} ${open.high} ${open.low}`,
    ),
  ).toEqual([
    "2030-03-26 0 0",
    "2030-03-27 0 0",
    "2030-03-28 1 0",
    "2030-03-29 1 1",
    "2030-03-30 1 0",
    "2030-03-31 1 0",
    "2030-04-01 0 1",
  ]);
});
