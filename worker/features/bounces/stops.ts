import { subDays } from "date-fns/subDays";
import { and, desc, eq, lt, type SQL, sql } from "drizzle-orm";
import { contactIdOf } from "#worker/features/contacts/index.ts";
import { audit } from "#worker/platform/audit/audit.ts";
import { commit } from "#worker/platform/commit.ts";
import type { Database } from "#worker/platform/db/statements.ts";
import type { User } from "#worker/platform/http/context.ts";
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

export function clearBounces(runtime: Runtime, user: User, email: string): Promise<void> {
  const { db } = runtime;
  return commit(runtime, [
    db.update(bounces).set({ stopsMail: false, stillTried: false }).where(eq(bounces.email, email)),
    audit(db, { actorId: user.id, action: "bounce.cleared", contactId: contactIdOf(email) }),
  ]);
}

/** A stop lasts for as long as a contact has the address. Looking for the others reads every stop, so it is hourly. */
export async function forgetOldBounces({ db }: Runtime, now: Date): Promise<void> {
  if (now.getUTCMinutes() !== 0) return;
  const isNeeded = sql`(${bounces.stopsMail} and ${contactIdOf(sql`bounces.email`)} is not null)`;
  await db
    .delete(bounces)
    .where(and(lt(bounces.createdAt, subDays(now, firm().mailBodyDays)), sql`not ${isNeeded}`));
}
