import { and, count, desc, eq, inArray, lt, notExists, or, sql } from "drizzle-orm";
import type { Context } from "hono";
import { pageSize, type RankedQuery } from "#contracts/lists.ts";
import { rankedPage } from "#worker/platform/db/lists.ts";
import { matchesSearch } from "#worker/platform/db/search.ts";
import type { Database } from "#worker/platform/db/statements.ts";
import type { PublicEnv } from "#worker/platform/http/context.ts";
import { networkOf } from "#worker/platform/http/guards.ts";
import { missingPages, redirects } from "./tables.ts";

const { path, requests, lastAskedAt, dismissed } = missingPages;
const mostKept = 500;
const daysKept = 30;
const longestPath = 200;
const commonestFirst = [desc(requests), desc(lastAskedAt)];

/** An email address, a phone or card number, a token, or a query that lost its question mark. */
const mayBePersonal = /@|%40|%3f|[=&;]|(\d[ -]?){9}|[\da-f]{8}-[\da-f]{4}-|(?=[a-z]*\d)[a-z\d]{20}/i;

export async function countMissing(c: Context<PublicEnv>, key: string): Promise<void> {
  if (key.length > longestPath || mayBePersonal.test(key)) return;
  // The limiters count by key, so these take nothing from anyone's tools or searches.
  if (!(await c.env.TOOL_LIMIT.limit({ key: `404 from ${networkOf(c)}` })).success) return;
  if (!(await c.env.SEARCH_LIMIT.limit({ key: "404 from anywhere" })).success) return;

  const { db } = c.var.runtime;
  const now = new Date();
  const rarest = db
    .select({ path })
    .from(missingPages)
    .orderBy(...commonestFirst)
    .limit(mostKept)
    .offset(mostKept);
  await db.batch([
    db
      .insert(missingPages)
      .values({ path: key, requests: 1, lastAskedAt: now })
      .onConflictDoUpdate({ target: path, set: { requests: sql`${requests} + 1`, lastAskedAt: now } }),
    db
      .delete(missingPages)
      .where(or(lt(lastAskedAt, new Date(now.getTime() - daysKept * 86_400_000)), inArray(path, rarest))),
  ]);
}

export async function listMissing(db: Database, { q, cursor = 0 }: RankedQuery) {
  const hasNoRedirect = notExists(db.select().from(redirects).where(eq(redirects.key, path)));
  const where = and(eq(dismissed, false), hasNoRedirect, matchesSearch(q, [path]));
  const listed = await db.batch([
    db
      .select({ id: path, requests, lastAskedAt })
      .from(missingPages)
      .where(where)
      .orderBy(...commonestFirst)
      .limit(pageSize)
      .offset(cursor),
    db.select({ total: count() }).from(missingPages).where(where),
  ]);
  return rankedPage(listed, cursor);
}

export const dismissMissing = (db: Database, key: string) =>
  db.update(missingPages).set({ dismissed: true }).where(eq(path, key));
