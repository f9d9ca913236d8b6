import { and, desc, eq, gte, sql } from "drizzle-orm";
import type { SQLiteColumn } from "drizzle-orm/sqlite-core";
import { serviceTitle } from "#worker/features/site/index.ts";
import type { Database } from "#worker/platform/db/statements.ts";
import { tallies } from "#worker/platform/db/tables.ts";

const weeksShown = 12;
const mostBars = 6;
const dayMs = 86_400_000;

/** In the order of the bands that the `lead_tallies` trigger counts. */
const replyBands = ["Within an hour", "1 to 4 hours", "4 to 24 hours", "1 to 3 days", "Over 3 days"];

interface Bar {
  label: string;
  total: number;
}

function recentMondays(now: Date): string[] {
  const monday = now.getTime() - ((now.getUTCDay() + 6) % 7) * dayMs;
  return Array.from({ length: weeksShown }, (_, week) =>
    new Date(monday - (weeksShown - 1 - week) * 7 * dayMs).toISOString().slice(0, 10),
  );
}

const sum = (bars: Bar[]): number => bars.reduce((total, bar) => total + bar.total, 0);
const totalOf = (bars: Bar[], label: string): number => bars.find((bar) => bar.label === label)?.total ?? 0;

/** The figures behind the home screen's charts, from the running totals alone. */
export async function trends(db: Database) {
  const mondays = recentMondays(new Date());
  const total = sql<number>`sum(${tallies.total})`;
  const grouped = (name: string, label: SQLiteColumn, limit: number) =>
    db
      .select({ label: sql<string>`${label}`, total })
      .from(tallies)
      .where(and(eq(tallies.name, name), gte(tallies.week, mondays[0] ?? "")))
      .groupBy(label)
      .having(sql`${total} > 0`)
      .orderBy(desc(total), label)
      .limit(limit);
  const [weeks, sources, services, replies] = await db.batch([
    grouped("service", tallies.week, weeksShown),
    grouped("source", tallies.label, mostBars),
    grouped("service", tallies.label, mostBars),
    grouped("reply", tallies.label, replyBands.length),
  ]);
  const withTheRest = (bars: Bar[]): Bar[] =>
    sum(bars) < sum(weeks) ? [...bars, { label: "All others", total: sum(weeks) - sum(bars) }] : bars;
  return {
    weeks: mondays.map((label) => ({ label, total: totalOf(weeks, label) })),
    sources: withTheRest(sources),
    services: withTheRest(
      services.map((bar) => ({ ...bar, label: bar.label ? serviceTitle(bar.label) : "None named" })),
    ),
    replies: replyBands.map((label, band) => ({ label, total: totalOf(replies, String(band)) })),
  };
}
