import { and, eq, not, type SQL, sql } from "drizzle-orm";
import type { DealChange, DealInput } from "#contracts/deals.ts";
import type { Stage } from "#contracts/desk.ts";
import { type Caller, requireColleague } from "#worker/features/accounts/index.ts";
import { companies } from "#worker/features/companies/tables.ts";
import { followStages } from "#worker/features/contacts/index.ts";
import { contacts } from "#worker/features/contacts/tables.ts";
import { audit } from "#worker/platform/audit/audit.ts";
import { commit, commitOr } from "#worker/platform/commit.ts";
import { newId } from "#worker/platform/db/columns.ts";
import { type Database, precondition, requireRow, type Statement } from "#worker/platform/db/statements.ts";
import { Failure, invalidField } from "#worker/platform/failure.ts";
import type { Save } from "#worker/platform/http/save-once.ts";
import { loadDeal } from "./read-deals.ts";
import { type Deal, deals } from "./tables.ts";

const followDeals = (db: Database, contactId: string | null, left: Stage | null): Statement =>
  followStages(db, contactId, sql`select stage from ${deals} where ${deals.contactId} = ${contactId}`, left);

async function requireNamed(db: Database, { contactId, companyId, ownerId }: DealChange): Promise<void> {
  await Promise.all([
    requireRow(db, contacts, contactId, "contactId"),
    requireRow(db, companies, companyId, "companyId"),
    requireColleague(db, ownerId, "ownerId"),
  ]);
}

function requireWhole(deal: Pick<Deal, "contactId" | "companyId" | "stage" | "lostReason">): void {
  if (!deal.contactId && !deal.companyId)
    throw invalidField("contactId", "A deal needs a person or a company");
  if (deal.stage === "lost" && !deal.lostReason) throw invalidField("lostReason", "Say why it was lost");
}

export async function addDeal({ runtime, user, claimKey }: Save, input: DealInput): Promise<string> {
  const { db } = runtime;
  requireWhole(input);
  await requireNamed(db, input);
  const [id, { contactId, stage, amountMinor, currency, ownerId = user.id }] = [newId(), input];
  await commit(runtime, [
    ...claimKey(id),
    db.insert(deals).values({
      ...input,
      id,
      ownerId,
      lostReason: stage === "lost" ? input.lostReason : null,
      movedAt: new Date(),
    }),
    followDeals(db, contactId, null),
    audit(db, {
      actorId: user.id,
      action: "deal.added",
      subjectId: id,
      contactId,
      details: { stage, amountMinor, currency },
    }),
  ]);
  return id;
}

/** They break a precondition if the deal has changed its stage or its person since `before` was read. */
export function dealChanges(
  db: Database,
  actorId: string | null,
  before: Deal,
  change: DealChange,
): Statement[] {
  const { id } = before;
  const { stage, contactId, amountMinor, currency, lostReason } = { ...before, ...change };
  const moved = stage !== before.stage;
  const asRead = and(
    eq(deals.id, id),
    eq(deals.stage, before.stage),
    sql`${deals.contactId} is ${before.contactId}`,
  );
  const people = moved || contactId !== before.contactId ? new Set([before.contactId, contactId]) : [];
  return [
    precondition(db, deals, asRead),
    db
      .update(deals)
      .set({
        ...change,
        lostReason: stage === "lost" ? lostReason : null,
        ...(moved && { movedAt: new Date() }),
      })
      .where(eq(deals.id, id)),
    ...[...people].map((person) =>
      followDeals(db, person, person === before.contactId ? before.stage : null),
    ),
    audit(db, {
      actorId,
      action: moved ? "deal.moved" : "deal.changed",
      subjectId: id,
      contactId,
      details: { stage, amountMinor, currency },
    }),
  ];
}

const hasProposal = (id: string, ...statuses: string[]): SQL =>
  sql`exists (select 1 from proposals where deal_id = ${id} and proposals.status in ${statuses})`;

const overtaken = (): Failure =>
  new Failure("conflict", "This deal has just changed. Look again, then retry.");

export async function changeDeal({ runtime, user }: Caller, id: string, change: DealChange): Promise<void> {
  const { db } = runtime;
  const [before, out] = await Promise.all([
    loadDeal(db, id),
    db.$count(deals, and(eq(deals.id, id), hasProposal(id, "sent"))),
    requireNamed(db, change),
  ]);
  const { accepted } = before;
  const after = { ...before, ...change };
  if (before.contactId && !after.contactId)
    throw invalidField("contactId", "A deal's person can be replaced, but not removed");
  if (accepted && after.companyId !== before.companyId)
    throw invalidField("companyId", "Its proposal has been accepted, so its company cannot change");
  if (accepted && after.stage !== "won" && after.stage !== "lost")
    throw invalidField(
      "stage",
      "Its proposal has been accepted, so it is won, or lost if the work is called off",
    );
  // Its acceptance would open an engagement, with its title and scope, to the wrong company's members.
  const leavesCompany = before.companyId !== null && after.companyId !== before.companyId;
  if (leavesCompany && out > 0)
    throw invalidField("companyId", "A proposal for this company is out. Withdraw it first");
  requireWhole(after);
  const noneOut = precondition(db, deals, and(eq(deals.id, id), not(hasProposal(id, "sent", "accepted"))));
  if (Object.keys(change).length > 0)
    await commitOr(
      runtime,
      [...(leavesCompany ? [noneOut] : []), ...dealChanges(db, user.id, before, change)],
      overtaken(),
    );
}

export async function deleteDeal({ runtime, user }: Caller, id: string): Promise<void> {
  const { db } = runtime;
  const { contactId, stage } = await loadDeal(db, id);
  await commitOr(
    runtime,
    [
      precondition(db, deals, and(eq(deals.id, id), not(hasProposal(id, "accepted")))),
      db.delete(deals).where(eq(deals.id, id)),
      followDeals(db, contactId, stage),
      audit(db, { actorId: user.id, action: "deal.deleted", subjectId: id, contactId }),
    ],
    new Failure("conflict", "A deal whose proposal has been accepted cannot be deleted."),
  );
}
