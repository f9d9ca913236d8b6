import { sql } from "drizzle-orm";
import { daysAfter } from "#contracts/days.ts";
import { type Days, readDays } from "#worker/features/visits/index.ts";
import type { Database } from "#worker/platform/db/statements.ts";
import { firm } from "#worker/platform/site.ts";
import { eventsOf } from "./credit.ts";
import { instantsOf, type Period } from "./period.ts";

/** Days, weeks or runs of four weeks: whichever gives a chart that can be read. */
const stepFor = (days: number): number => (days <= 31 ? 1 : days <= 31 * 7 ? 7 : 28);

/** Counted back from the end, since a short last one would look like a collapse. */
function stepsIn({ from, to }: Days, days: number): Days[] {
  const length = stepFor(days);
  return Array.from({ length: Math.ceil(days / length) }, (_, back) => {
    const first = daysAfter(to, 1 - (back + 1) * length);
    return { from: first > from ? first : from, to: daysAfter(to, -back * length) };
  }).reverse();
}

async function pointsIn(db: Database, period: Days, days: number, withLeads: boolean) {
  const steps = stepsIn(period, days);
  const [totals, leads] = await Promise.all([
    readDays(db, "total", period),
    withLeads
      ? db.all<{
          total: number;
        }>(sql`select (select count(*) from ${eventsOf("leads", sql`step.value ->> 0`, sql`step.value ->> 1`)}) as total
          from json_each(${JSON.stringify(steps.map(instantsOf))}) step order by step.key`)
      : [],
  ]);
  return steps.map((step, at) => {
    const within = totals.filter(({ period }) => period >= step.from && period <= step.to);
    const sumOf = (name: string): number => within.reduce((sum, { counts }) => sum + (counts[name] ?? 0), 0);
    return { ...step, visits: sumOf("visits"), views: sumOf("views"), leads: leads[at]?.total ?? null };
  });
}

/** Leads are left out for someone who may see only visits. */
export async function readTrend(db: Database, period: Period, withLeads: boolean) {
  const [now, before] = await Promise.all([
    pointsIn(db, period, period.days, withLeads),
    pointsIn(db, period.before, period.days, withLeads),
  ]);
  return { period, stepDays: stepFor(period.days), counting: firm().countVisits, now, before };
}
