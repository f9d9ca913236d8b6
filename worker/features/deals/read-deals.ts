import { and, count, desc, eq, getTableColumns, gt, isNull, lt, type SQL, sql } from "drizzle-orm";
import { cardsInAColumn, type DealQuery } from "#contracts/deals.ts";
import { type Stage, stages } from "#contracts/desk.ts";
import { pageSize } from "#contracts/lists.ts";
import { users } from "#worker/features/accounts/tables.ts";
import { companies } from "#worker/features/companies/tables.ts";
import { contacts } from "#worker/features/contacts/tables.ts";
import { asPage } from "#worker/platform/db/lists.ts";
import { matchesSearch } from "#worker/platform/db/search.ts";
import { type Database, lookUp, readEach } from "#worker/platform/db/statements.ts";
import { found } from "#worker/platform/failure.ts";
import { deals, dealTotals } from "./tables.ts";

const dealView = {
  ...getTableColumns(deals),
  contactName: sql<
    string | null
  >`coalesce(${lookUp(contacts.name, deals.contactId)}, ${lookUp(contacts.email, deals.contactId)})`.as(
    "contact_name",
  ),
  companyName: lookUp(companies.name, deals.companyId).as("company_name"),
  accepted: sql`exists (select 1 from proposals where deal_id = deals.id and proposals.status = 'accepted')`
    .mapWith(Boolean)
    .as("accepted"),
  ownerName: lookUp(users.fullName, deals.ownerId).as("owner_name"),
};

export const loadDeal = async (db: Database, id: string | SQL) =>
  found(await db.select(dealView).from(deals).where(eq(deals.id, id)).get(), "deal");

function ownedBy(owner: string | null): SQL | undefined {
  if (!owner) return undefined;
  return owner === "none" ? isNull(deals.ownerId) : eq(deals.ownerId, owner);
}

/** By stage and currency. Amounts in different currencies are never added. */
function keptTotals(db: Database, owner: string | null, stage: Stage | null = null) {
  const whose = owner ? eq(dealTotals.ownerId, owner === "none" ? "" : owner) : undefined;
  return db
    .select({
      stage: dealTotals.stage,
      currency: dealTotals.currency,
      deals: sql<number>`sum(${dealTotals.deals})`.as("total_deals"),
      amountMinor: sql<number>`sum(${dealTotals.amountMinor})`.as("total_minor"),
    })
    .from(dealTotals)
    .where(and(whose, stage ? eq(dealTotals.stage, stage) : undefined, gt(dealTotals.deals, 0)))
    .groupBy(dealTotals.stage, dealTotals.currency);
}

const dealsIn = (totals: { deals: number }[]): number => totals.reduce((sum, { deals }) => sum + deals, 0);

/** Each stage's latest arrivals, and the totals of all its deals. */
export async function readBoard(db: Database, owner: string | null = null) {
  const latest = (stage: Stage) =>
    db
      .select(dealView)
      .from(deals)
      .where(and(eq(deals.stage, stage), ownedBy(owner)))
      .orderBy(desc(deals.movedAt))
      .limit(cardsInAColumn);
  const [all, cards] = await Promise.all([keptTotals(db, owner), readEach(db, stages.map(latest))]);
  return {
    columns: stages.map((stage, at) => {
      const totals = all.filter((row) => row.stage === stage);
      return { stage, total: dealsIn(totals), totals, items: cards[at] ?? [] };
    }),
  };
}

export async function listDeals(
  db: Database,
  { q, cursor, owner = null, stage, contactId, companyId }: DealQuery,
) {
  const { title, currency, amountMinor } = deals;
  const names = [lookUp(contacts.searchKey, deals.contactId), lookUp(companies.name, deals.companyId)];
  const narrowed = and(
    contactId ? eq(deals.contactId, contactId) : undefined,
    companyId ? eq(deals.companyId, companyId) : undefined,
    matchesSearch(q, [title, ...names]),
  );
  const where = and(narrowed, ownedBy(owner), stage ? eq(deals.stage, stage) : undefined);
  const counted = db
    .select({ stage: deals.stage, currency, deals: count(), amountMinor: sql<number>`sum(${amountMinor})` })
    .from(deals)
    .where(where)
    .groupBy(deals.stage, currency);
  const [rows, totals] = await Promise.all([
    db
      .select(dealView)
      .from(deals)
      .where(and(where, cursor ? lt(deals.id, cursor) : undefined))
      .orderBy(desc(deals.id))
      .limit(pageSize + 1),
    narrowed ? counted : keptTotals(db, owner, stage),
  ]);
  return { ...asPage(rows, dealsIn(totals)), totals };
}
