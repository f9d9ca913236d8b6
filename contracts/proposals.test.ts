import { expect, test } from "vitest";
import { inMajorUnits, money, scaled } from "./money.ts";
import { totalsOf } from "./proposals.ts";

const line = (quantity, unitMinor) => ({ description: "Work", quantity, unitMinor });

test.each([
  ["JPY", [line(2.5, 33_333)], 10, "JP¥91,666"],
  ["GBP", [line(1.005, 100), line(3, 110), line(1, -1)], 17.5, "£5.05"],
  ["KWD", [line(0.333, 1_000_001), line(0.5, -3)], 5.125, "KWD 350.064"],
  ["USD", [line(99_999.999, 9_999_999)], 0, "US$9,999,998,900.00"],
])("a total in %s is exact", (currency, lines, taxPercent, written) => {
  expect(money(totalsOf({ lines, taxPercent }).totalMinor, currency).replace(/\s/, " ")).toBe(written);
});

test("a typed amount is read exactly, or not at all", () => {
  expect(["1.15", "19.990", ".5", "-0.07", "1.005", "1e3", ""].map((typed) => scaled(typed, 2))).toEqual([
    115,
    1999,
    50,
    -7,
    undefined,
    undefined,
    undefined,
  ]);
  expect(["JPY", "GBP", "KWD"].map((currency) => inMajorUnits(1005, currency))).toEqual([
    "1005",
    "10.05",
    "1.005",
  ]);
});
