import { and, eq, getTableColumns, type SQL, type SQLWrapper, sql } from "drizzle-orm";
import type * as z from "zod/mini";
import type { EngagementChange, EngagementInput, engagementQuerySchema } from "#contracts/companies.ts";
import { requireColleague } from "#worker/features/accounts/index.ts";
import { users } from "#worker/features/accounts/tables.ts";
import { seenBy, type Viewer } from "#worker/features/companies/index.ts";
import { companies } from "#worker/features/companies/tables.ts";
import { audit } from "#worker/platform/audit/audit.ts";
import { commit } from "#worker/platform/commit.ts";
import { newId } from "#worker/platform/db/columns.ts";
import { listPage } from "#worker/platform/db/lists.ts";
import { matchesSearch } from "#worker/platform/db/search.ts";
import { type Database, lookUp, requireRow, type Statement } from "#worker/platform/db/statements.ts";
import { found, invalidField } from "#worker/platform/failure.ts";
import type { Save } from "#worker/platform/http/save-once.ts";
import { engagements } from "./tables.ts";

const { dealId: _, consultantId: __, ...columns } = getTableColumns(engagements);

const forBothSides = {
  ...columns,
  companyName: lookUp<string>(companies.name, engagements.companyId).as("company_name"),
  consultantName: lookUp(users.fullName, engagements.consultantId).as("consultant_name"),
  consultantEmail: lookUp(users.email, engagements.consultantId).as("consultant_email"),
};

const retests = sql<number>`(select count(*) from findings where engagement_id = engagements.id and findings.status = 'retest')`;

function viewFor({ side }: Viewer) {
  const ours = <Value = string>(value: SQLWrapper) =>
    side === "staff" ? sql<Value | null>`${value}` : sql<null>`null`;
  return {
    ...forBothSides,
    dealId: ours(engagements.dealId).as("deal_id"),
    consultantId: ours(engagements.consultantId).as("consultant_id"),
    // A member sees engagements with no second factor, but nothing of findings.
    retests: ours<number>(retests).as("retests"),
  };
}

export async function loadEngagement(asker: Viewer, id: string | SQL) {
  const theirs = and(eq(engagements.id, id), seenBy(asker, engagements.companyId));
  return found(
    await asker.runtime.db.select(viewFor(asker)).from(engagements).where(theirs).get(),
    "engagement",
  );
}
export type Engagement = Awaited<ReturnType<typeof loadEngagement>>;

export function listEngagements(
  asker: Viewer,
  { q, cursor, companyId, status }: z.output<typeof engagementQuerySchema>,
) {
  const narrowedBy = and(
    asker.side === "client" ? seenBy(asker, engagements.companyId) : undefined,
    companyId ? eq(engagements.companyId, companyId) : undefined,
    status === "retest"
      ? sql`engagements.id in (select engagement_id from findings where findings.status = 'retest')`
      : undefined,
    status && status !== "retest" ? eq(engagements.status, status) : undefined,
    matchesSearch(q, [engagements.title, lookUp(companies.name, engagements.companyId)]),
  );
  return listPage(
    asker.runtime.db,
    { table: engagements, fields: viewFor(asker), tally: "engagements", narrowedBy },
    cursor,
  );
}

export const newEngagement = (
  db: Database,
  actorId: string | null,
  row: typeof engagements.$inferInsert & { id: string },
): Statement[] => [
  db.insert(engagements).values(row),
  audit(db, { actorId, action: "engagement.opened", subjectId: row.id }),
];

function requireInOrder({ startsOn, endsOn }: Pick<EngagementInput, "startsOn" | "endsOn">): void {
  if (startsOn && endsOn && endsOn < startsOn) throw invalidField("endsOn", "It cannot end before it starts");
}

export async function addEngagement(
  { runtime, user, claimKey }: Save,
  input: EngagementInput,
): Promise<string> {
  const { db } = runtime;
  requireInOrder(input);
  await Promise.all([
    requireRow(db, companies, input.companyId, "companyId"),
    requireColleague(db, input.consultantId, "consultantId"),
  ]);
  const id = newId();
  await commit(runtime, [...claimKey(id), ...newEngagement(db, user.id, { ...input, id })]);
  return id;
}

export async function changeEngagement(asker: Viewer, id: string, change: EngagementChange): Promise<void> {
  const { runtime, user } = asker;
  const { db } = runtime;
  const [before] = await Promise.all([
    loadEngagement(asker, id),
    requireColleague(db, change.consultantId, "consultantId"),
  ]);
  requireInOrder({ ...before, ...change });
  if (Object.keys(change).length === 0) return;
  await commit(runtime, [
    db.update(engagements).set(change).where(eq(engagements.id, id)),
    audit(db, { actorId: user.id, action: "engagement.changed", subjectId: id }),
  ]);
}

/** Its findings go with it, which is why it takes their permission. */
export async function deleteEngagement(asker: Viewer, id: string): Promise<void> {
  const { runtime, user } = asker;
  await loadEngagement(asker, id);
  await commit(runtime, [
    runtime.db.delete(engagements).where(eq(engagements.id, id)),
    audit(runtime.db, { actorId: user.id, action: "engagement.deleted", subjectId: id }),
  ]);
}
