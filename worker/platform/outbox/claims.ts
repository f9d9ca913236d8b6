import { and, eq, isNull, lte, or, type SQL, sql } from "drizzle-orm";
import type { Runtime } from "../runtime.ts";
import { ifValid, mailSettings, teamSettings } from "../settings.ts";
import { firm } from "../site.ts";
import { type OutboxRow, outbox } from "./tables.ts";

/** One row, or the rows of one batch, that this worker alone may send for the next two minutes. */
export type Claim = [OutboxRow, ...OutboxRow[]];

const leaseMs = 2 * 60_000;

export function isDue(now: Date): SQL | undefined {
  return and(
    eq(outbox.status, "waiting"),
    lte(outbox.dueAt, now),
    or(isNull(outbox.leasedUntil), lte(outbox.leasedUntil, now)),
  );
}

/** The rows that match, and the rest of their batches. */
export function withTheirBatches(named: SQL | undefined): SQL | undefined {
  return or(named, sql`${outbox.batchKey} in (select batch_key from ${outbox} where ${named})`);
}

export const idsOf = (claim: Claim): string[] => claim.map((row) => row.id);

/** The claim also fixes a mail's envelope. One that a faulty setting leaves unfixed is refused by `attempt`. */
function fixedEnvelope(env: Runtime["env"]): SQL | undefined {
  const sender = ifValid(mailSettings, env)?.MAIL_FROM;
  if (!sender) return undefined;
  const from = JSON.stringify({ name: sender.name || firm().name, email: sender.email });
  // A batch's rows share a sender, and each has its own recipient already.
  const to = sql`iif(batch_key is null, coalesce(recipient, ${ifValid(teamSettings, env)?.NOTIFY_EMAIL ?? null}), '')`;
  return sql`coalesce(envelope, iif(webhook_id is null and ${to} is not null, json_object('from', json(${from}), 'to', ${to}), null))`;
}

/** Leases the named row and the rest of its batch, if due. One statement, so that of two workers, one gets them. */
export function claimRows({ db, env }: Runtime, named: SQL, onlyIf: SQL) {
  const now = new Date();
  // The unary plus keeps SQLite off the status index, which would have it visit all that is waiting.
  const due = sql`+(${isDue(now)})`;
  return db
    .update(outbox)
    .set({
      leasedUntil: new Date(now.getTime() + leaseMs),
      attempts: sql`${outbox.attempts} + 1`,
      envelope: fixedEnvelope(env),
    })
    .where(and(withTheirBatches(and(named, due)), due, sql`+(${onlyIf})`))
    .returning();
}

/** In a fixed order, so that a batch is the same request on every attempt. */
export function asClaim(rows: OutboxRow[]): Claim | undefined {
  const [first, ...rest] = rows.toSorted((a, b) => (a.id < b.id ? -1 : 1));
  return first && [first, ...rest];
}
