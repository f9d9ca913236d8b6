import { addDays } from "date-fns/addDays";
import { subDays } from "date-fns/subDays";
import { and, eq, gt, lte, sql } from "drizzle-orm";
import { Hono } from "hono";
import { type NewToken, newTokenSchema } from "#contracts/api-tokens.ts";
import { limits } from "#contracts/limits.ts";
import { listQuerySchema } from "#contracts/lists.ts";
import { can } from "#contracts/permissions.ts";
import { audit } from "#worker/platform/audit/audit.ts";
import { commitOr } from "#worker/platform/commit.ts";
import { newId } from "#worker/platform/db/columns.ts";
import { listPage } from "#worker/platform/db/lists.ts";
import { matchesSearch } from "#worker/platform/db/search.ts";
import { precondition, roomForOne } from "#worker/platform/db/statements.ts";
import { sha256 } from "#worker/platform/digests.ts";
import { Failure, found } from "#worker/platform/failure.ts";
import type { SignedInEnv } from "#worker/platform/http/context.ts";
import { rateLimit } from "#worker/platform/http/guards.ts";
import { saveOnce } from "#worker/platform/http/save-once.ts";
import { jsonBody, query } from "#worker/platform/http/validate.ts";
import type { ClaimKey } from "#worker/platform/idempotency/submit-once.ts";
import type { Runtime } from "#worker/platform/runtime.ts";
import { randomToken } from "#worker/platform/tokens.ts";
import { announce } from "./account-mail.ts";
import { confirmIdentity } from "./confirm-identity.ts";
import type { Caller } from "./sessions.ts";
import { apiTokens, users } from "./tables.ts";

/** So that a scanner for leaked secrets can know one. */
const prefix = "cst_";
/** An expired token stays listed this long, to explain the script that has stopped. */
const listedDays = 30;

async function makeToken(caller: Caller, claimKey: ClaimKey, { name, scopes, days, ...proof }: NewToken) {
  const { runtime, user } = caller;
  const { db } = runtime;
  const lacking = scopes.filter((scope) => !can(user, scope));
  if (lacking.length > 0) {
    const message = `Your role does not have ${lacking.join(" or ")}`;
    throw new Failure("forbidden", `${message}.`, { fields: { scopes: message } });
  }
  const theirs = and(eq(apiTokens.userId, user.id), gt(apiTokens.expiresAt, new Date()));
  const full = new Failure("conflict", `You can have ${limits.apiTokens} API tokens. Revoke one first.`);
  const room = roomForOne(db, apiTokens, theirs, limits.apiTokens, full);
  const [confirmed, isFull] = await Promise.all([confirmIdentity(caller, proof), room.isFull()]);
  if (isFull) throw full;

  const [id, token, expiresAt] = [newId(), prefix + randomToken(), addDays(new Date(), days)];
  const granted = [...new Set(scopes)];
  const statements = [
    ...claimKey(id),
    room.precondition,
    db
      .insert(apiTokens)
      .values({ id, userId: user.id, name, scopes: granted, tokenHash: sha256(token), expiresAt }),
    ...announce(caller, "token.created", "An API token was made for your account", {
      subjectId: id,
      details: { name, scopes: granted.join(" ") },
    }),
  ];
  await confirmed.commit(statements).catch(room.explain);
  return { id, token, expiresAt };
}

function shownOnce(savedId: string): never {
  throw new Failure(
    "conflict",
    "The first try made this token, and its secret cannot be shown again. Revoke it, and make another.",
    { savedId },
  );
}

async function revokeToken({ runtime, user }: Caller, id: string): Promise<void> {
  const { db } = runtime;
  const theirs = and(
    eq(apiTokens.id, id),
    can(user, "people:write") ? undefined : eq(apiTokens.userId, user.id),
  );
  const { name } = found(await db.select().from(apiTokens).where(theirs).get(), "API token");
  await commitOr(
    runtime,
    [
      precondition(db, apiTokens, theirs),
      db.delete(apiTokens).where(theirs),
      audit(db, { actorId: user.id, action: "token.revoked", subjectId: id, details: { name } }),
    ],
    new Failure("not_found", "There is no such API token."),
  );
}

export async function forgetExpiredTokens({ db }: Runtime, now: Date): Promise<void> {
  await db.delete(apiTokens).where(lte(apiTokens.expiresAt, subDays(now, listedDays)));
}

const { id, createdAt, userId, name, scopes, expiresAt, lastUsedAt } = apiTokens;
const maker = sql<string>`(select full_name from ${users} where users.id = api_tokens.user_id)`;
const fields = { id, createdAt, userId, maker, name, scopes, expiresAt, lastUsedAt };

export const tokenRoutes = new Hono<SignedInEnv>()
  .get("/", query(listQuerySchema), async (c) => {
    const { runtime, user } = c.var;
    const { q, cursor } = c.req.valid("query");
    const where = can(user, "people:read") ? undefined : eq(userId, user.id);
    const narrowedBy = matchesSearch(q, [name, maker, scopes]);
    return c.json(await listPage(runtime.db, { table: apiTokens, fields, where, narrowedBy }, cursor));
  })
  .post("/", rateLimit("AUTH_LIMIT"), jsonBody(newTokenSchema), async (c) => {
    const wanted = c.req.valid("json");
    const made = await saveOnce(c, {
      content: { name: wanted.name, scopes: wanted.scopes },
      store: ({ claimKey }) => makeToken(c.var, claimKey, wanted),
      recall: shownOnce,
    });
    return c.json(made, 201);
  })
  .delete("/:id", async (c) => {
    await revokeToken(c.var, c.req.param("id"));
    return c.json({ id: c.req.param("id") });
  });
