import { and, eq, type SQL, sql } from "drizzle-orm";
import { rolesWith } from "#contracts/permissions.ts";
import type { Role } from "#contracts/roles.ts";
import { audit, auditEach } from "#worker/platform/audit/audit.ts";
import { auditLog } from "#worker/platform/audit/tables.ts";
import { commitOr } from "#worker/platform/commit.ts";
import { type Database, precondition, type Statement } from "#worker/platform/db/statements.ts";
import { Failure, found } from "#worker/platform/failure.ts";
import { rootCause } from "#worker/platform/log.ts";
import { declared } from "#worker/platform/manifest.ts";
import type { Runtime } from "#worker/platform/runtime.ts";
import { endApiTokens, endCalendarFeed } from "./credentials.ts";
import { endInvitationsOf } from "./invitations.ts";
import type { Caller } from "./sessions.ts";
import { users } from "./tables.ts";

type Person = typeof users.$inferSelect;

/** For the `catch` of any batch that deletes or demotes an account. A trigger keeps the last owner. */
export function refuseLastOwner(error: unknown): never {
  if (!rootCause(error).message.includes("last_owner")) throw error;
  throw new Failure("conflict", "The site must keep an owner. Make someone else an owner first.");
}

async function findPerson({ db }: Runtime, id: string): Promise<Person> {
  return found(await db.select().from(users).where(eq(users.id, id)).get(), "person");
}

/** What other features do about someone who leaves the team. */
async function farewell({ runtime, user }: Caller, userId: string, bookings: string | undefined) {
  const leaving = { actorId: user.id, userId, bookings };
  const parts = await Promise.all(declared(runtime, "onLeavingTeam").map((read) => read(runtime, leaving)));
  return {
    statements: parts.flatMap(({ statements }) => statements),
    outcome: parts
      .map(({ outcome }) => outcome)
      .join(" ")
      .trim(),
  };
}

function commitChange({ runtime, user }: Caller, person: Person, statements: Statement[]): Promise<void> {
  const { db } = runtime;
  return commitOr(
    runtime,
    [
      precondition(db, users, and(eq(users.id, person.id), eq(users.role, person.role))),
      ...endInvitationsOf(db, user.id, person),
      ...statements,
    ],
    new Failure(
      "conflict",
      "Someone else has just changed this person or their bookings. Look again, then retry.",
    ),
  ).catch(refuseLastOwner);
}

/** Answers what became of their bookings, if they had any. */
export async function changeRole(caller: Caller, id: string, role: Role, bookings?: string): Promise<string> {
  const { runtime, user } = caller;
  const { db } = runtime;
  const worksLeads = rolesWith("leads:read").includes(role);
  const [person, leaving] = await Promise.all([
    findPerson(runtime, id),
    worksLeads ? { statements: [], outcome: "" } : farewell(caller, id, bookings),
  ]);
  if (person.role === role) return "";
  if (role !== "member" && !person.verifiedAt) {
    throw new Failure(
      "conflict",
      "This account has not confirmed its address, so it could be anyone's. Invite the address instead.",
    );
  }
  await commitChange(caller, person, [
    ...leaving.statements,
    db.update(users).set({ role }).where(eq(users.id, id)),
    ...(worksLeads ? [] : [endCalendarFeed(db, id)]),
    // They could no longer see their tokens, which would wake again if they came back.
    ...(role === "member" ? [endApiTokens(db, id)] : []),
    audit(db, {
      actorId: user.id,
      action: "role.changed",
      subjectId: id,
      details: { from: person.role, to: role },
    }),
  ]);
  return leaving.outcome;
}

/** Only the team can leave a mark in the log, and the only way off it is a change of role. */
export const wasEverOnTheTeam: SQL = sql`(${users.role} <> 'member' or exists (select 1 from ${auditLog}
  where ${and(eq(auditLog.subjectId, users.id), eq(auditLog.action, "role.changed"))}))`;

/** Goes before the account is deleted. The log must still say who made a former colleague's changes. */
export function removalEntry(db: Database, actorId: string, whose: SQL | undefined): Statement {
  const details = sql`iif(${wasEverOnTheTeam},
    json_object('name', ${users.fullName}, 'role', ${users.role}), json_object('role', ${users.role}))`;
  const entry = { actorId, action: "person.removed", subjectId: sql`${users.id}`, details };
  return auditEach(db, entry, sql`from ${users} where ${whose}`);
}

export async function removePerson(caller: Caller, id: string, bookings?: string): Promise<string> {
  const { db } = caller.runtime;
  const [person, leaving] = await Promise.all([
    findPerson(caller.runtime, id),
    farewell(caller, id, bookings),
  ]);
  await commitChange(caller, person, [
    ...leaving.statements,
    removalEntry(db, caller.user.id, eq(users.id, id)),
    db.delete(users).where(eq(users.id, id)),
  ]);
  return leaving.outcome;
}
