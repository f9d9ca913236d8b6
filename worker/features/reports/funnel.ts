import { and, sql } from "drizzle-orm";
import { pageSize } from "#contracts/lists.ts";
import { money } from "#contracts/money.ts";
import { can } from "#contracts/permissions.ts";
import { type BehindQuery, type Grouping, type Measure, measures } from "#contracts/reports.ts";
import type { Caller } from "#worker/features/accounts/index.ts";
import { contacts } from "#worker/features/contacts/tables.ts";
import { type Days, readTotals } from "#worker/features/visits/index.ts";
import { rankedPage } from "#worker/platform/db/lists.ts";
import { matchesSearch } from "#worker/platform/db/search.ts";
import { type Database, isAmong } from "#worker/platform/db/statements.ts";
import { Failure } from "#worker/platform/failure.ts";
import { creditedTo, eventsOf, unknown } from "./credit.ts";
import { instantsOf, type Period, periodOf } from "./period.ts";
import { rowName, rowScheme } from "./rows.ts";

type Figures = Record<Measure | "visits", number> & {
  /** Before tax, in minor units, by currency. */
  money: Record<string, number>;
};

const none = (): Figures => ({
  visits: 0,
  downloads: 0,
  leads: 0,
  consultations: 0,
  proposals: 0,
  won: 0,
  money: {},
});

interface Counted {
  credit: string;
  currency: string | null;
  total: number;
  amountMinor: number;
}

const countBy = (db: Database, by: Grouping, measure: Measure, days: Days): Promise<Counted[]> =>
  db.all(sql`select ${creditedTo[by]} as credit, currency, count(*) as total, sum(amount_minor) as amountMinor
    from ${eventsOf(measure, ...instantsOf(days))} group by 1, 2`);

/** Each row's figures, and those of the whole site. */
export async function figuresFor(db: Database, by: Grouping, days: Days, naming = rowScheme(db, by)) {
  const dimension = by === "service" || by === "publication" ? "page" : by;
  const [scheme, visits, whole, counted] = await Promise.all([
    naming,
    readTotals(db, dimension, days),
    readTotals(db, "total", days),
    Promise.all(measures.map(async (measure) => ({ measure, groups: await countBy(db, by, measure, days) }))),
  ]);
  const [rows, total] = [new Map<string, Figures>(), { ...none(), visits: whole.get("visits") ?? 0 }];
  const rowOf = (id: string): Figures => rows.set(id, rows.get(id) ?? none()).get(id) as Figures;
  for (const [name, count] of visits) {
    const id = scheme.ofVisit(name);
    if (id !== undefined) rowOf(id).visits += count;
  }
  for (const { measure, groups } of counted) {
    for (const { credit, currency, total: count, amountMinor } of groups) {
      for (const figures of [rowOf(scheme.ofCredit(credit)), total]) {
        figures[measure] += count;
        if (currency) figures.money[currency] = (figures.money[currency] ?? 0) + amountMinor;
      }
    }
  }
  return { rows, total };
}

const bestFirst = (a: Figures, b: Figures): number =>
  b.won - a.won || b.leads - a.leads || b.downloads - a.downloads || b.visits - a.visits;

export async function readFunnel(db: Database, by: Grouping, period: Period) {
  const naming = rowScheme(db, by);
  const [scheme, now, before] = await Promise.all([
    naming,
    figuresFor(db, by, period, naming),
    figuresFor(db, by, period.before, naming),
  ]);
  const rows = [...new Set([...now.rows.keys(), ...before.rows.keys()])].map((id) => ({
    id,
    name: rowName(scheme, id),
    now: now.rows.get(id) ?? none(),
    before: before.rows.get(id) ?? none(),
  }));
  return {
    period,
    total: { now: now.total, before: before.total },
    rows: rows.sort((a, b) => bestFirst(a.now, b.now)),
  };
}

/** Only campaigns that have a name. */
export async function listCampaigns(db: Database, period: Period) {
  const { rows } = await figuresFor(db, "campaign", period);
  const items = [...rows]
    .flatMap(([campaign, figures]) => (campaign && campaign !== unknown ? { campaign, ...figures } : []))
    .sort(bestFirst);
  return { items, total: items.length, next: null };
}

/** The records that a figure counts, the latest first. */
export async function listBehind(
  { runtime: { db }, user }: Caller,
  { by = "campaign", measure = "leads", row, q, cursor = 0, ...asked }: BehindQuery,
) {
  if (["proposals", "won"].includes(measure) && !can(user, "deals:read"))
    throw new Failure("forbidden", "To list deals, this token needs the scope deals:read.");
  const period = periodOf(asked);
  const [scheme, groups] = await Promise.all([
    rowScheme(db, by),
    row === undefined ? undefined : countBy(db, by, measure, period),
  ]);
  const credits = groups?.map(({ credit }) => credit).filter((credit) => scheme.ofCredit(credit) === row);
  const where =
    and(credits && isAmong(creditedTo[by], credits), matchesSearch(q, [contacts.searchKey])) ?? sql`true`;
  const from = sql`from ${eventsOf(measure, ...instantsOf(period))} left join ${contacts} on ${contacts.id} = event.contact_id where ${where}`;
  const [found, counted] = await Promise.all([
    db.all<{
      id: string;
      at: number;
      contactId: string | null;
      name: string | null;
      email: string | null;
      company: string | null;
      currency: string | null;
      amountMinor: number;
    }>(
      sql`select event.id, at, contact_id as contactId, name, email, company, currency, amount_minor as amountMinor ${from} order by at desc limit ${pageSize} offset ${cursor}`,
    ),
    db.all<{ total: number }>(sql`select count(*) as total ${from}`),
  ]);
  const items = found.map(({ at, currency, amountMinor, ...one }) => ({
    ...one,
    at: new Date(at),
    value: currency ? money(amountMinor, currency) : null,
  }));
  return rankedPage([items, counted], cursor);
}
