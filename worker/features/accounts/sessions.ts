import { addDays } from "date-fns/addDays";
import { subDays } from "date-fns/subDays";
import { subHours } from "date-fns/subHours";
import { and, eq, gt, inArray, isNull, lte, ne, or, type SQL } from "drizzle-orm";
import { cookies } from "#contracts/cookies.ts";
import { teamRoles } from "#contracts/roles.ts";
import { sessionLimits } from "#contracts/session-limits.ts";
import { audit } from "#worker/platform/audit/audit.ts";
import { commitOr } from "#worker/platform/commit.ts";
import { newId } from "#worker/platform/db/columns.ts";
import { type Database, precondition, type Statement } from "#worker/platform/db/statements.ts";
import { pseudonym } from "#worker/platform/digests.ts";
import { Failure } from "#worker/platform/failure.ts";
import type { SignedInEnv, User } from "#worker/platform/http/context.ts";
import { keyId, sessionSecrets } from "#worker/platform/keys.ts";
import type { Runtime } from "#worker/platform/runtime.ts";
import type { Admission } from "./cookies.ts";
import type { Source } from "./source.ts";
import { isEnrolled, type SessionUser, type Standing, sessionUser } from "./standing.ts";
import { familiarNetworks, sessions, users } from "./tables.ts";

/** Who is asking, on a guarded route. A route's `c.var` is one. */
export type Caller = Pick<SignedInEnv["Variables"], "runtime" | "user" | "sessionId">;

/** With no session, the user is null: they have still to sign in, with their second factor. */
export interface Arrival extends Admission {
  user: SessionUser | null;
}

/** What a session's row holds when its cookie has just been written. */
export const justUsed = ({ settings }: Runtime) => ({
  lastUsedAt: new Date(),
  expiresAt: addDays(new Date(), cookies.session.days),
  keyId: keyId(sessionSecrets(settings)[0]),
});

const idleSince = (now: Date): Date => subHours(now, sessionLimits.teamIdleHours);

/** For sessions joined to their users. */
export const isLive = (now = new Date()): SQL | undefined =>
  and(
    gt(sessions.expiresAt, now),
    gt(sessions.createdAt, subDays(now, sessionLimits.lifetimeDays)),
    or(eq(users.role, "member"), isNull(sessions.lastUsedAt), gt(sessions.lastUsedAt, idleSince(now))),
  );

/** The statements that sign someone in, for the caller's batch. `standing` is as that batch leaves it. */
export function openSession(
  runtime: Runtime,
  standing: Standing,
  { network, earlierSession, device, place }: Source,
  { byPasskey = false } = {},
): { arrival: Arrival; statements: Statement[] } {
  const { db, settings } = runtime;
  const { id: userId, browserStamp } = standing.account;
  const [id, passedFactor] = [newId(), isEnrolled(standing)];
  const familiar = { expiresAt: addDays(new Date(), cookies.device.days) };
  const details = byPasskey ? { with: "a passkey" } : undefined;
  return {
    arrival: { userId, browserStamp, sessionId: id, user: sessionUser(runtime, standing, byPasskey) },
    statements: [
      ...(earlierSession ? [db.delete(sessions).where(eq(sessions.id, earlierSession))] : []),
      db
        .insert(sessions)
        .values({ id, userId, passedFactor, byPasskey, device, place, ...justUsed(runtime) }),
      db
        .insert(familiarNetworks)
        .values({ userId, network: pseudonym(sessionSecrets(settings)[0], network), ...familiar })
        .onConflictDoUpdate({ target: [familiarNetworks.userId, familiarNetworks.network], set: familiar }),
      audit(db, { actorId: userId, action: "session.opened", details }),
    ],
  };
}

export const notSignedIn = (): Failure => new Failure("unauthenticated", "You are not signed in.");

/** Checking a password is slow. A request that a reset has overtaken meanwhile must not undo it. */
export const stillSignedIn = ({ runtime, sessionId }: Caller): Statement =>
  precondition(runtime.db, sessions, eq(sessions.id, sessionId));

export function commitIfSignedIn(
  caller: Caller,
  statements: Statement[],
  refusal = notSignedIn(),
): Promise<void> {
  return commitOr(caller.runtime, [stillSignedIn(caller), ...statements], refusal);
}

export const endSessions = (db: Database, userId: string, except?: string): Statement =>
  db.delete(sessions).where(and(eq(sessions.userId, userId), except ? ne(sessions.id, except) : undefined));

export async function logOut({ db }: Runtime, user: Pick<User, "id">): Promise<void> {
  await db.batch([endSessions(db, user.id), audit(db, { actorId: user.id, action: "sessions.ended" })]);
}

export async function forgetExpiredSessions({ db }: Runtime, now: Date): Promise<void> {
  const team = db.select({ id: users.id }).from(users).where(inArray(users.role, teamRoles));
  await db.batch([
    db.delete(sessions).where(lte(sessions.expiresAt, now)),
    db.delete(sessions).where(and(inArray(sessions.userId, team), lte(sessions.lastUsedAt, idleSince(now)))),
    db.delete(familiarNetworks).where(lte(familiarNetworks.expiresAt, now)),
  ]);
}
