import { dayIn, daysAfter } from "#contracts/days.ts";
import { longestPeriodDays, type PeriodQuery } from "#contracts/reports.ts";
import type { Days } from "#worker/features/visits/index.ts";
import { invalidField } from "#worker/platform/failure.ts";
import { firm, startOfFirmsDay } from "#worker/platform/site.ts";
export interface Period extends Days {
  days: number;
  /** As many days, ending the day before. */
  before: Days;
}

export function periodOf({
  to = dayIn(firm().timeZone),
  from = daysAfter(to, -29),
}: PeriodQuery = {}): Period {
  const days = (Date.parse(to) - Date.parse(from)) / 86_400_000 + 1;
  if (days < 1) throw invalidField("to", "The period cannot end before it starts");
  if (days > longestPeriodDays) throw invalidField("from", "A period can be three years long at most");
  if (from < "2000" || to > "2999")
    throw invalidField("from", "A period must be between the years 2000 and 2999");
  return { from, to, days, before: { from: daysAfter(from, -days), to: daysAfter(from, -1) } };
}

/** Its first instant, and the first that is after it. */
export const instantsOf = ({ from, to }: Days): [number, number] => [
  +startOfFirmsDay(from),
  +startOfFirmsDay(daysAfter(to, 1)),
];
