import { and, count, desc, eq, getTableColumns, isNotNull, isNull, lte, sql } from "drizzle-orm";
import type { TaskChange, TaskInput, TaskQuery } from "#contracts/deals.ts";
import { pageSize } from "#contracts/lists.ts";
import { type Caller, requireColleague } from "#worker/features/accounts/index.ts";
import { users } from "#worker/features/accounts/tables.ts";
import { companies } from "#worker/features/companies/tables.ts";
import { contacts } from "#worker/features/contacts/tables.ts";
import { audit } from "#worker/platform/audit/audit.ts";
import { commit, commitOr } from "#worker/platform/commit.ts";
import { newId } from "#worker/platform/db/columns.ts";
import { rankedPage } from "#worker/platform/db/lists.ts";
import { matchesSearch } from "#worker/platform/db/search.ts";
import {
  type Database,
  lookUp,
  precondition,
  requireRow,
  type Statement,
} from "#worker/platform/db/statements.ts";
import { Failure } from "#worker/platform/failure.ts";
import type { Save } from "#worker/platform/http/save-once.ts";
import { loadDeal } from "./read-deals.ts";
import { type Deal, deals, tasks } from "./tables.ts";

const fields = {
  ...getTableColumns(tasks),
  ownerName: lookUp(users.fullName, tasks.ownerId).as("owner_name"),
  about: sql<
    string | null
  >`coalesce(${lookUp(deals.title, tasks.dealId)}, ${lookUp(contacts.name, tasks.contactId)},
    ${lookUp(contacts.email, tasks.contactId)}, ${lookUp(companies.name, tasks.companyId)})`.as("about"),
};

/** Open ones by their day, and finished ones the latest first. */
export async function listTasks({ runtime: { db }, user }: Caller, asked: TaskQuery) {
  const { q, cursor = 0, whose, state, dueBy, dealId, contactId, companyId } = asked;
  const done = state === "done";
  const where = and(
    done ? isNotNull(tasks.doneAt) : isNull(tasks.doneAt),
    whose === "mine" ? sql`coalesce(${tasks.ownerId}, ${user.id}) = ${user.id}` : undefined,
    dueBy ? lte(tasks.dueOn, dueBy) : undefined,
    dealId ? eq(tasks.dealId, dealId) : undefined,
    contactId ? eq(tasks.contactId, contactId) : undefined,
    companyId ? eq(tasks.companyId, companyId) : undefined,
    matchesSearch(q, [tasks.title]),
  );
  const read = await db.batch([
    db
      .select(fields)
      .from(tasks)
      .where(where)
      .orderBy(done ? desc(tasks.doneAt) : tasks.dueOn)
      .limit(pageSize)
      .offset(cursor),
    db.select({ total: count() }).from(tasks).where(where),
  ]);
  return rankedPage(read, cursor);
}

export const taskOn = (
  db: Database,
  deal: Deal,
  task: Pick<TaskInput, "title" | "dueOn" | "ownerId">,
  id = newId(),
): Statement =>
  db
    .insert(tasks)
    .values({ ...task, id, dealId: deal.id, contactId: deal.contactId, companyId: deal.companyId });

export async function addTask(
  { runtime, user, claimKey }: Save,
  { dealId, ...input }: TaskInput,
): Promise<string> {
  const { db } = runtime;
  const [deal] = await Promise.all([
    dealId && loadDeal(db, dealId),
    requireRow(db, contacts, input.contactId, "contactId"),
    requireRow(db, companies, input.companyId, "companyId"),
    requireColleague(db, input.ownerId, "ownerId"),
  ]);
  const [id, task] = [newId(), { ...input, ownerId: input.ownerId === undefined ? user.id : input.ownerId }];
  await commit(runtime, [
    ...claimKey(id),
    deal ? taskOn(db, deal, task, id) : db.insert(tasks).values({ ...task, id }),
    audit(db, { actorId: user.id, action: "task.added", subjectId: id }),
  ]);
  return id;
}

const noSuchTask = (): Failure => new Failure("not_found", "There is no such task.");

export async function changeTask(
  { runtime, user }: Caller,
  id: string,
  { done, ...change }: TaskChange,
): Promise<void> {
  const { db } = runtime;
  await requireColleague(db, change.ownerId, "ownerId");
  const doneAt = done === undefined ? tasks.doneAt : done ? new Date() : null;
  await commitOr(
    runtime,
    [
      precondition(db, tasks, eq(tasks.id, id)),
      db
        .update(tasks)
        .set({ ...change, doneAt })
        .where(eq(tasks.id, id)),
      audit(db, { actorId: user.id, action: done ? "task.done" : "task.changed", subjectId: id }),
    ],
    noSuchTask(),
  );
}

export function deleteTask({ runtime, user }: Caller, id: string): Promise<void> {
  const { db } = runtime;
  return commitOr(
    runtime,
    [
      precondition(db, tasks, eq(tasks.id, id)),
      db.delete(tasks).where(eq(tasks.id, id)),
      audit(db, { actorId: user.id, action: "task.deleted", subjectId: id }),
    ],
    noSuchTask(),
  );
}

/** For those that the site set, once what they ask for is done. */
export const finishTasks = (db: Database, dealId: string, title: string): Statement =>
  db
    .update(tasks)
    .set({ doneAt: new Date() })
    .where(and(eq(tasks.dealId, dealId), eq(tasks.title, title), sql`+${tasks.doneAt} is null`));
