import { and, eq, gt, inArray, lt, lte, type SQL, sql } from "drizzle-orm";
import { insertIf, type Statement } from "../db/statements.ts";
import { pseudonym } from "../digests.ts";
import { Failure } from "../failure.ts";
import { sessionSecrets } from "../keys.ts";
import type { Runtime } from "../runtime.ts";
import { throttles } from "./tables.ts";

/** A count that holds across every location, which the rate-limit binding's does not. */
export interface Allowance {
  key: string;
  limit: number;
  minutes: number;
  /** What it belongs to, if that can be lifted. The key need then be unique only within the group. */
  group?: string;
  /** For one that applies in some cases only, where asking first would take another trip. */
  onlyIf?: SQL | undefined;
}

type Counter = typeof throttles.$inferSelect;

const hashed = ({ settings }: Runtime, name: string): string => pseudonym(sessionSecrets(settings)[0], name);

const storedKey = (runtime: Runtime, { key, group }: Allowance): string =>
  group ? `${hashed(runtime, group)}:${hashed(runtime, `${group}:${key}`)}` : hashed(runtime, key);

/** Counts first, to be checked after, so that parallel requests cannot all slip under the limit. */
export function spending(runtime: Runtime, allowance: Allowance) {
  const now = Date.now();
  const resetsAt = now + allowance.minutes * 60_000;
  const lapsed = sql`${throttles.resetsAt} <= ${now}`;
  const first = { key: storedKey(runtime, allowance), used: 1, resetsAt: new Date(resetsAt) };
  return insertIf(runtime.db, throttles, first, allowance.onlyIf)
    .onConflictDoUpdate({
      target: throttles.key,
      set: {
        used: sql`iif(${lapsed}, 1, ${throttles.used} + 1)`,
        resetsAt: sql`iif(${lapsed}, ${resetsAt}, ${throttles.resetsAt})`,
      },
    })
    .returning();
}

/** For a statement that follows `spending` in its batch. */
export function isWithin(runtime: Runtime, allowance: Allowance): SQL {
  const over = and(
    eq(throttles.key, storedKey(runtime, allowance)),
    gt(throttles.used, allowance.limit),
    allowance.onlyIf,
  );
  return sql`not exists (select 1 from ${throttles} where ${over})`;
}

/** From what `spending` returned: the answer to a request that went over the limit. */
export function refusalFor({ limit }: Allowance, [counter]: Counter[], what: string): Failure | undefined {
  if (!counter || counter.used <= limit) return undefined;
  const retryAfterSeconds = Math.max(1, Math.ceil((counter.resetsAt.getTime() - Date.now()) / 1000));
  const minutes = Math.ceil(retryAfterSeconds / 60);
  const wait = minutes === 1 ? "a minute" : `${minutes} minutes`;
  return new Failure("rate_limited", `Too many ${what}. Try again in ${wait}.`, { retryAfterSeconds });
}

/** Spends one, or refuses the request. */
export async function spend(runtime: Runtime, allowance: Allowance, what: string): Promise<void> {
  const refusal = refusalFor(allowance, await spending(runtime, allowance), what);
  if (refusal) throw refusal;
}

export interface Spent {
  keys: string[];
  refusal: Failure | undefined;
}

/** Spends one of each in a single trip, stopping at the first that has none left. */
export async function trySpend(runtime: Runtime, allowances: Allowance[], what: string): Promise<Spent> {
  const [first, ...rest] = allowances.map((allowance, at) => {
    const earlier = allowances.slice(0, at).map((other) => isWithin(runtime, other));
    return spending(runtime, { ...allowance, onlyIf: and(allowance.onlyIf, ...earlier) });
  });
  const counters = first ? await runtime.db.batch([first, ...rest]) : [];
  return {
    keys: counters.flat().map(({ key }) => key),
    refusal: allowances.map((allowance, at) => refusalFor(allowance, counters[at] ?? [], what)).find(Boolean),
  };
}

/** For an attempt that was no failure. It stands whatever becomes of the request, which does not wait for it. */
export function giveBack({ db, defer }: Runtime, { keys }: Spent): void {
  if (keys.length === 0) return;
  const used = sql`max(${throttles.used} - 1, 0)`;
  defer(
    "throttle.refund_failed",
    db.update(throttles).set({ used }).where(inArray(throttles.key, keys)).run(),
  );
}

/** Starts every count in a group afresh. */
export function lift(runtime: Runtime, group: string): Statement {
  // A range, which the primary key can serve. ";" is the character after ":".
  const prefix = hashed(runtime, group);
  return runtime.db
    .delete(throttles)
    .where(and(gt(throttles.key, `${prefix}:`), lt(throttles.key, `${prefix};`)));
}

export async function pause({ db }: Runtime, key: string, ms: number): Promise<void> {
  const resetsAt = new Date(Date.now() + ms);
  await db
    .insert(throttles)
    .values({ key, used: 1, resetsAt })
    .onConflictDoUpdate({ target: throttles.key, set: { resetsAt } });
}

export async function isPaused({ db }: Runtime, key: string): Promise<boolean> {
  return (await db.$count(throttles, and(eq(throttles.key, key), gt(throttles.resetsAt, new Date())))) > 0;
}

export async function forgetLapsedThrottles({ db }: Runtime, now: Date): Promise<void> {
  await db.delete(throttles).where(lte(throttles.resetsAt, now));
}
