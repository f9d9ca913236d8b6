// Anyone can cause a failure, so how many are logged is bounded, and so is how long they stay.
import { and, eq, inArray, isNotNull, lt, ne, not, sql } from "drizzle-orm";
import type { Context, MiddlewareHandler } from "hono";
import { auditDays } from "#contracts/audit.ts";
import { users } from "#worker/features/accounts/tables.ts";
import { audit, forgetAddresses, forgetEntries } from "#worker/platform/audit/audit.ts";
import { auditLog } from "#worker/platform/audit/tables.ts";
import { commit } from "#worker/platform/commit.ts";
import { type Evidence, Failure } from "#worker/platform/failure.ts";
import type { SignedInEnv } from "#worker/platform/http/context.ts";
import { networkOf } from "#worker/platform/http/guards.ts";
import { routeOf } from "#worker/platform/http/request-log.ts";
import { logError } from "#worker/platform/log.ts";
import type { Runtime } from "#worker/platform/runtime.ts";
import { type Allowance, isWithin, spending } from "#worker/platform/throttle/throttle.ts";

export const failureActions: (Evidence["action"] | "failures.unlogged")[] = [
  "sign_in.failed",
  "code.refused",
  "proof.failed",
  "access.refused",
  "token.refused",
  "failures.unlogged",
];

/**
 * The trigger that guards the log lets these alone be deleted. A wrong code stays, since it shows that someone had the
 * password.
 */
const passing = failureActions.filter((action) => action !== "code.refused");

const day = 24 * 60;

/**
 * Each account on the team has its own share, so that noise cannot hide an attack on it. All else shares one.
 * Those who have an account's password or session are counted apart from those who only guess.
 * A network's comes first, so that no one network can use either up.
 */
async function takeShare(
  runtime: Runtime,
  network: string,
  { actorId, subjectId }: { actorId: string | null; subjectId: string | undefined },
): Promise<"within" | "first over" | "over"> {
  const [accountId, kind] = actorId ? [actorId, "by"] : [subjectId ?? "", "against"];
  const onTheTeam = sql`exists (select 1 from ${users} where ${and(eq(users.id, accountId), ne(users.role, "member"))})`;
  const ofNetwork: Allowance = { key: `evidence:${kind}:network:${network}`, limit: 50, minutes: 60 };
  const own: Allowance = {
    key: `evidence:${kind}:account:${accountId}`,
    limit: 500,
    minutes: day,
    onlyIf: onTheTeam,
  };
  const shared: Allowance = {
    key: `evidence:${kind}:others`,
    limit: 2000,
    minutes: day,
    onlyIf: not(onTheTeam),
  };
  const after = (allowance: Allowance, ...others: Allowance[]) =>
    spending(runtime, {
      ...allowance,
      onlyIf: and(allowance.onlyIf, ...others.map((one) => isWithin(runtime, one))),
    });
  const counters = await runtime.db.batch([
    // Once the wider share is spent, a new network does not even get a counter.
    after(ofNetwork, own, shared),
    after(own, ofNetwork),
    after(shared, ofNetwork),
  ]);
  const excess = [ofNetwork, own, shared].flatMap(
    ({ limit }, at) => counters[at]?.map(({ used }) => used - limit) ?? [],
  );
  if (excess.includes(1)) return "first over";
  return excess.length === 2 && excess.every((by) => by <= 0) ? "within" : "over";
}

async function record(c: Context<SignedInEnv>, evidence: Evidence): Promise<void> {
  const { runtime } = c.var;
  const { action, subjectId, reason } = evidence;
  const actorId = evidence.actorId ?? c.var.user?.id ?? null;
  const share = await takeShare(runtime, networkOf(c), { actorId, subjectId });
  if (share === "over") return;
  const details = { ...(reason && { reason }), route: `${c.req.method} ${routeOf(c)}` };
  await commit(runtime, [
    audit(runtime.db, {
      actorId,
      subjectId,
      details,
      action: share === "within" ? action : "failures.unlogged",
    }),
  ]);
}

/** Logs a failure that brings its own evidence, and any 403 to someone who is signed in. */
export const logFailures: MiddlewareHandler<SignedInEnv> = async (c, next) => {
  await next();
  const failure = c.error instanceof Failure ? c.error : undefined;
  const refused = failure?.code === "forbidden" && c.var.user && { action: "access.refused" as const };
  const evidence = failure?.evidence ?? refused;
  if (evidence)
    await record(c, evidence).catch((error: unknown) => logError("audit.failure_not_logged", error));
};

/** By the database's clock, since that is what its trigger goes by. */
export async function forgetOldEvidence({ db }: Runtime): Promise<void> {
  const old = lt(auditLog.createdAt, sql`(unixepoch() - ${auditDays * 86_400}) * 1000`);
  await db.batch([
    forgetEntries(db, and(inArray(auditLog.action, passing), old)),
    forgetAddresses(db, and(isNotNull(auditLog.address), old)),
  ]);
}
