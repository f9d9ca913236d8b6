// A cookie or a token only names a row. Whether that is alive, the role and the factors come from D1 every time.
import { and, eq, gt } from "drizzle-orm";
import type { Context, MiddlewareHandler } from "hono";
import { unattendedHeader } from "#contracts/session-limits.ts";
import { sha256 } from "#worker/platform/digests.ts";
import { Failure } from "#worker/platform/failure.ts";
import type { PublicEnv, SignedInEnv, User } from "#worker/platform/http/context.ts";
import { occasion } from "#worker/platform/occasion.ts";
import type { Runtime } from "#worker/platform/runtime.ts";
import { readCookie, writeCookie } from "./cookies.ts";
import { isLive, justUsed, notSignedIn } from "./sessions.ts";
import { isEnrolled, type SessionUser, sessionUser, standingFields } from "./standing.ts";
import { apiTokens, passwords, secondFactors, sessions, users } from "./tables.ts";

/** A use is recorded no more often than this, so that reading seldom writes. */
const isStale = (lastUsedAt: Date | null): boolean => Date.now() - (lastUsedAt?.getTime() ?? 0) > 5 * 60_000;

interface Asker {
  sessionId: string;
  shown: SessionUser;
  personId: string | null;
}

async function bySession(c: Context, runtime: Runtime): Promise<Asker | undefined> {
  const { db, settings } = runtime;
  const sessionId = await readCookie(c, settings, "session");
  if (!sessionId) return undefined;
  const row = await db
    .select({ ...standingFields, session: sessions })
    .from(sessions)
    .innerJoin(users, eq(users.id, sessions.userId))
    .leftJoin(passwords, eq(passwords.userId, users.id))
    .leftJoin(secondFactors, eq(secondFactors.userId, users.id))
    .where(and(eq(sessions.id, sessionId), isLive()))
    .get();
  // A sign-in that raced with enrolment never gave a code.
  if (!row || (isEnrolled(row) && !row.session.passedFactor)) return undefined;

  const { lastUsedAt, keyId, byPasskey } = row.session;
  const now = justUsed(runtime);
  if ((isStale(lastUsedAt) || keyId !== now.keyId) && !c.req.header(unattendedHeader)) {
    runtime.defer(
      "session.renewal_failed",
      db.update(sessions).set(now).where(eq(sessions.id, sessionId)).run(),
    );
    await writeCookie(c, settings, "session", sessionId);
  }
  return { sessionId, shown: sessionUser(runtime, row, byPasskey), personId: row.account.personId };
}

async function byToken(runtime: Runtime, token: string): Promise<Asker> {
  const { db } = runtime;
  const row = await db
    .select({ ...standingFields, token: apiTokens })
    .from(apiTokens)
    .innerJoin(users, eq(users.id, apiTokens.userId))
    .leftJoin(passwords, eq(passwords.userId, users.id))
    .leftJoin(secondFactors, eq(secondFactors.userId, users.id))
    .where(and(eq(apiTokens.tokenHash, sha256(token)), gt(apiTokens.expiresAt, new Date())))
    .get();
  if (!row) {
    const failure = new Failure(
      "unauthenticated",
      "This API token has expired, was revoked, or is not ours.",
    );
    throw failure.loggedAs({ action: "token.refused" });
  }
  const { id, scopes, lastUsedAt } = row.token;
  occasion().tokenId = id;
  if (isStale(lastUsedAt)) {
    const use = db.update(apiTokens).set({ lastUsedAt: new Date() }).where(eq(apiTokens.id, id));
    runtime.defer("token.use_not_recorded", use.run());
  }
  const maker = sessionUser(runtime, row, true);
  const permissions = maker.permissions.filter((permission) => scopes.includes(permission));
  return { sessionId: "", shown: { ...maker, permissions }, personId: row.account.personId };
}

const asUser = ({ shown, personId }: Asker): User => ({ ...shown, personId });

export async function currentUser(c: Context, runtime: Runtime): Promise<SessionUser | null> {
  return (await bySession(c, runtime))?.shown ?? null;
}

/** Lets features that cannot import this one ask who is signed in. It costs nothing unless they do. */
export const withFindUser: MiddlewareHandler<PublicEnv> = (c, next) => {
  let user: Promise<User | null> | undefined;
  c.set("findUser", () => {
    user ??= bySession(c, c.var.runtime).then((asker) => (asker ? asUser(asker) : null));
    return user;
  });
  return next();
};

/** It only says who they are. Each route's own guard says whether they may. */
export function signedIn(area: "account" | "admin"): MiddlewareHandler<SignedInEnv> {
  return async (c, next) => {
    const { runtime } = c.var;
    const token = /^Bearer\b\s*(.*)/i.exec(c.req.header("Authorization") ?? "")?.[1];
    const asker = await (token === undefined ? bySession(c, runtime) : byToken(runtime, token));
    if (!asker) throw notSignedIn();
    const user = asUser(asker);
    occasion().userId = user.id;
    c.set("user", user);
    c.set("findUser", async () => user);
    c.set("sessionId", asker.sessionId);
    const steps = asker.shown.outstanding.join(" and ");
    if (area === "admin" && steps)
      throw new Failure("forbidden", `Before you use the admin area, open your account and ${steps}.`);
    await next();
  };
}
