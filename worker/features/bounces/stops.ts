import { subDays } from "date-fns/subDays";
import { and, count, desc, eq, lt, type SQL, sql } from "drizzle-orm";
import { contactIdOf } from "#worker/features/contacts/index.ts";
import { audit } from "#worker/platform/audit/audit.ts";
import { commitOr } from "#worker/platform/commit.ts";
import { type Database, precondition } from "#worker/platform/db/statements.ts";
import { Failure } from "#worker/platform/failure.ts";
import type { User } from "#worker/platform/http/context.ts";
import { declared } from "#worker/platform/manifest.ts";
import type { Runtime } from "#worker/platform/runtime.ts";
import { firm } from "#worker/platform/site.ts";
import { bounces } from "./tables.ts";

/** Those of the addresses that mail is stopped to, each with its newest reason. */
export async function stoppedAddresses(
  db: Database,
  emails: SQL,
): Promise<{ email: string; reason: string; createdAt: Date }[]> {
  const { email, reason, createdAt } = bounces;
  const rows = await db
    .select({ email, reason, createdAt })
    .from(bounces)
    .where(sql`${email} in (${emails}) and +${bounces.stopsMail}`)
    .orderBy(desc(sql`+${bounces.id}`));
  return rows.filter((row, at) => rows.findIndex((other) => other.email === row.email) === at);
}

export async function clearBounces(runtime: Runtime, user: User, email: string): Promise<void> {
  const { db } = runtime;
  const isStop = and(eq(bounces.email, email), sql`+${bounces.stopsMail}`);
  const [stop] = await db
    .select({ contactId: sql<string | null>`${contactIdOf(email)}` })
    .from(bounces)
    .where(isStop)
    .limit(1);
  const missed = await Promise.all(
    declared(runtime, "onMailResumes").map((read) =>
      stop?.contactId ? read(runtime, stop.contactId, email) : [],
    ),
  );
  await commitOr(
    runtime,
    [
      ...(stop ? [precondition(db, bounces, isStop)] : []),
      db.update(bounces).set({ stopsMail: false, stillTried: false }).where(eq(bounces.email, email)),
      ...missed.flat(),
      audit(db, { actorId: user.id, action: "bounce.cleared", contactId: contactIdOf(email) }),
    ],
    new Failure("conflict", "A colleague has just changed this. Look again."),
  );
}

export const countTeamBounces = (db: Database) =>
  db.select({ total: count() }).from(bounces).where(sql`${bounces.stillTried}`);

/** A stop lasts for as long as a contact has the address. Looking for the others reads every stop, so it is hourly. */
export async function forgetOldBounces({ db }: Runtime, now: Date): Promise<void> {
  if (now.getUTCMinutes() !== 0) return;
  const isNeeded = sql`(${bounces.stopsMail} and ${contactIdOf(sql`bounces.email`)} is not null)`;
  await db
    .delete(bounces)
    .where(and(lt(bounces.createdAt, subDays(now, firm().mailBodyDays)), sql`not ${isNeeded}`));
}
