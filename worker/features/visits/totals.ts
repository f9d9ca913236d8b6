import { and, eq, gte, inArray, lt, lte, sql } from "drizzle-orm";
import { dayIn, daysAfter } from "#contracts/days.ts";
import type { Database, Statement } from "#worker/platform/db/statements.ts";
import type { Runtime } from "#worker/platform/runtime.ts";
import { firm } from "#worker/platform/site.ts";
import { type Dimension, dimensions, visitTotals } from "./tables.ts";

const { dimension, period, names, counts } = visitTotals;

export const others = "(others)";
const keptDays = 6 * 366 + 31;

/** Pages are real ones. Anyone can make up the rest. */
const mostInADay = (of: Dimension): number =>
  of === "page" || of === "landing" ? 1000 : of === "country" ? 300 : 100;

/** What a name is counted as. An address in a link's tags would name a person, and a quote would end a JSON path. */
export const countedAs = (name: string): string =>
  name.includes("@") ? others : name.replace(/["\\]/g, "").slice(0, 200).toWellFormed();

export function addOne(db: Database, to: Dimension, name: string): Statement {
  const own = `$."${countedAs(name)}"`;
  const hasRoom = sql`${names} < ${mostInADay(to)}`;
  const at = sql`iif(${hasRoom} or ${counts} ->> ${own} is not null, ${own}, ${`$."${others}"`})`;
  return db
    .insert(visitTotals)
    .values({ dimension: to, period: dayIn(firm().timeZone), names: 1, counts: { [countedAs(name)]: 1 } })
    .onConflictDoUpdate({
      target: [dimension, period],
      set: {
        names: sql`${names} + (${hasRoom} and ${counts} ->> ${own} is null)`,
        counts: sql`json_set(${counts}, ${at}, coalesce(${counts} ->> ${at}, 0) + 1)`,
      },
    });
}

/** Both days count. */
export interface Days {
  from: string;
  to: string;
}

const isDay = sql`length(${period}) = 10`;

export const readDays = (db: Database, of: Dimension, { from, to }: Days) =>
  db
    .select({ period, counts })
    .from(visitTotals)
    .where(and(eq(dimension, of), gte(period, from), lte(period, to), isDay));

function added(rows: { counts: Record<string, number> }[]): Map<string, number> {
  const sums = new Map<string, number>();
  for (const row of rows)
    for (const [name, total] of Object.entries(row.counts)) sums.set(name, (sums.get(name) ?? 0) + total);
  return sums;
}

/** A whole month is read as its one row, where that has been made. */
export async function readTotals(
  db: Database,
  of: Dimension,
  { from, to }: Days,
): Promise<Map<string, number>> {
  const [after, before] = [daysAfter(from, -1).slice(0, 7), daysAfter(to, 1).slice(0, 7)];
  const months = sql`select month.period from ${visitTotals} month
    where month.dimension = ${of} and month.period > ${after} and month.period < ${before} and length(month.period) = 7`;
  const counted = sql`iif(${isDay}, ${period} >= ${from} and substr(${period}, 1, 7) not in (${months}), ${period} in (${months}))`;
  return added(
    await db
      .select({ counts })
      .from(visitTotals)
      .where(and(eq(dimension, of), gte(period, from.slice(0, 7)), lte(period, to), counted)),
  );
}

/** On the hour. It waits two days into the next month, so that a change of the firm's zone cannot add to one that is summed. */
export async function sumEndedMonth({ db }: Runtime, now: Date): Promise<void> {
  if (now.getUTCMinutes() !== 0) return;
  const today = dayIn(firm().timeZone, now);
  const month = daysAfter(`${daysAfter(today, -2).slice(0, 7)}-01`, -1).slice(0, 7);
  const ofAll = inArray(dimension, [...dimensions]);
  const [summed] = await db.batch([
    db
      .select({ dimension })
      .from(visitTotals)
      .where(and(ofAll, eq(period, month))),
    db.delete(visitTotals).where(and(ofAll, lt(period, daysAfter(today, -keptDays)))),
  ]);
  for (const of of dimensions.filter((one) => !summed.some((row) => row.dimension === one))) {
    const sums = added(await readDays(db, of, { from: `${month}-01`, to: `${month}-31` }));
    await db
      .insert(visitTotals)
      .values({ dimension: of, period: month, names: sums.size, counts: Object.fromEntries(sums) })
      .onConflictDoNothing();
  }
}
