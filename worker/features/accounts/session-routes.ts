import { and, desc, eq, sql } from "drizzle-orm";
import { Hono } from "hono";
import { passwordOnlySchema } from "#contracts/accounts.ts";
import { audit } from "#worker/platform/audit/audit.ts";
import { commitOr } from "#worker/platform/commit.ts";
import { precondition } from "#worker/platform/db/statements.ts";
import { Failure } from "#worker/platform/failure.ts";
import type { SignedInEnv } from "#worker/platform/http/context.ts";
import { rateLimit } from "#worker/platform/http/guards.ts";
import { jsonBody } from "#worker/platform/http/validate.ts";
import { confirmPassword } from "./confirm-identity.ts";
import { type Caller, endSessions, isLive } from "./sessions.ts";
import { sessions, users } from "./tables.ts";

const mostListed = 100;

/** The last used first. */
async function listSessions({ runtime: { db }, sessionId }: Caller, userId: string) {
  const { id, createdAt, lastUsedAt, device, place, byPasskey } = sessions;
  const rows = await db
    .select({
      session: { id, createdAt, lastUsedAt, device, place, byPasskey },
      total: sql<number>`count(*) over ()`,
    })
    .from(sessions)
    .innerJoin(users, eq(users.id, sessions.userId))
    .where(and(eq(sessions.userId, userId), isLive()))
    .orderBy(desc(eq(id, sessionId)), desc(lastUsedAt))
    .limit(mostListed);
  const items = rows.map(({ session }) => ({ ...session, current: session.id === sessionId }));
  return { items, total: rows[0]?.total ?? 0, next: null };
}

function endOne({ runtime, user }: Caller, userId: string, id: string): Promise<void> {
  const { db } = runtime;
  const thisOne = and(eq(sessions.id, id), eq(sessions.userId, userId));
  return commitOr(
    runtime,
    [
      precondition(db, sessions, thisOne),
      db.delete(sessions).where(thisOne),
      audit(db, { actorId: user.id, action: "session.revoked", subjectId: userId }),
    ],
    new Failure("not_found", "That session has ended already."),
  );
}

/** But for the caller's own. */
function endAll({ runtime, user, sessionId }: Caller, userId: string): Promise<void> {
  const { db } = runtime;
  return commitOr(
    runtime,
    [
      precondition(db, users, eq(users.id, userId)),
      endSessions(db, userId, sessionId),
      audit(db, { actorId: user.id, action: "sessions.revoked", subjectId: userId }),
    ],
    new Failure("not_found", "There is no such person."),
  );
}

const limited = rateLimit("AUTH_LIMIT");

// The password is asked for, so that a stolen cookie cannot be used to keep its owner's sessions ended.
export const ownSessionRoutes = new Hono<SignedInEnv>()
  .get("/", async (c) => c.json(await listSessions(c.var, c.var.user.id)))
  .delete("/", limited, jsonBody(passwordOnlySchema), async (c) => {
    await confirmPassword(c.var, c.req.valid("json").password);
    await endAll(c.var, c.var.user.id);
    return c.json({ ended: true });
  })
  .delete("/:id", limited, jsonBody(passwordOnlySchema), async (c) => {
    await confirmPassword(c.var, c.req.valid("json").password);
    await endOne(c.var, c.var.user.id, c.req.param("id"));
    return c.json({ ended: true });
  });

export const anyonesSessionRoutes = new Hono<SignedInEnv>()
  .get("/:id/sessions", async (c) => c.json(await listSessions(c.var, c.req.param("id"))))
  .delete("/:id/sessions", async (c) => {
    await endAll(c.var, c.req.param("id"));
    return c.json({ ended: true });
  })
  .delete("/:id/sessions/:sessionId", async (c) => {
    await endOne(c.var, c.req.param("id"), c.req.param("sessionId"));
    return c.json({ ended: true });
  });
