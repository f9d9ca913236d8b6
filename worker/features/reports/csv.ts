import { inMajorUnits } from "#contracts/money.ts";
import {
  firstFigure,
  type Grouping,
  groupingNames,
  measureNames,
  measures,
  type Traffic,
  trafficNames,
} from "#contracts/reports.ts";
import { csvDownload } from "#worker/platform/http/csv.ts";
import type { readFunnel } from "./funnel.ts";
import type { readTraffic } from "./traffic.ts";
import type { readTrend } from "./trend.ts";

type Columns<Row> = Record<string, (row: Row) => string>;

async function* onePage<Row>(rows: Row[]): AsyncGenerator<Row[]> {
  yield rows;
}

/** Each figure, and beside it the same of the period before. */
function compared<Figures>(
  figures: [heading: string, of: (figures: Figures) => string | number | null | undefined][],
): Columns<{ now: Figures; before: Figures }> {
  return Object.fromEntries(
    figures.flatMap(([heading, of]) =>
      (["now", "before"] as const).map((when) => [
        when === "now" ? heading : `${heading}, period before`,
        (row: Record<typeof when, Figures>) => String(of(row[when]) ?? ""),
      ]),
    ),
  );
}

export function funnelCsv(
  by: Grouping,
  { rows, total, period }: Awaited<ReturnType<typeof readFunnel>>,
): Response {
  type Figures = typeof total.now;
  const currencies = Object.keys({ ...total.now.money, ...total.before.money }).sort();
  return csvDownload(
    `by-${by}`,
    onePage(rows),
    {
      [groupingNames[by]]: ({ name }) => name,
      ...compared<Figures>([
        [firstFigure(by), ({ visits }) => visits],
        ...measures.map((measure): [string, (of: Figures) => number] => [
          measureNames[measure],
          (of) => of[measure],
        ]),
        ...currencies.map((code): [string, (of: Figures) => string] => [
          `Won in ${code}`,
          (of) => inMajorUnits(of.money[code] ?? 0, code),
        ]),
      ]),
    },
    period,
  );
}

export const trafficCsv = (
  by: Traffic,
  { rows, columns, period }: Awaited<ReturnType<typeof readTraffic>>,
): Response =>
  csvDownload(
    `visits-by-${by}`,
    onePage(rows),
    {
      [trafficNames[by]]: ({ name }) => name,
      ...compared<number[]>(columns.map((heading, at) => [heading, (figures) => figures[at]])),
    },
    period,
  );

export function trendCsv({ now, before, period }: Awaited<ReturnType<typeof readTrend>>): Response {
  const headings = { From: "from", To: "to", Visits: "visits", Views: "views", Leads: "leads" } as const;
  return csvDownload(
    "over-time",
    onePage(now.map((point, at) => ({ now: point, before: before[at] }))),
    compared<(typeof now)[number] | undefined>(
      Object.entries(headings).map(([heading, field]) => [heading, (point) => point?.[field]]),
    ),
    period,
  );
}
