import { and, eq, sql } from "drizzle-orm";
import { isAmong } from "../db/statements.ts";
import { despiteInterruptions } from "../db/transient.ts";
import { DeliveryDelayed, DeliveryRefused } from "../delivery-errors.ts";
import { Failure } from "../failure.ts";
import { rootCause } from "../log.ts";
import { MailInvalid, type ProviderIds } from "../mail/message.ts";
import type { Runtime } from "../runtime.ts";
import { type Claim, idsOf } from "./claims.ts";
import { queueOf } from "./enqueue.ts";
import { withoutSecret } from "./rows.ts";
import { outbox } from "./tables.ts";

// About 20 hours in all: inside the 24 for which Resend remembers an idempotency key.
const backOffSeconds = [5, 10, 20, 40, 60, 120, 300, 600, 1800, 3600, 7200, 14_400, 21_600, 21_600];
const longestWaitSeconds = 21_600;

/** Seconds until the next attempt, or nothing if there should be none. */
function nextWait([{ attempts }]: Claim, error: unknown): number | undefined {
  const backOff = backOffSeconds[attempts - 1];
  if (error instanceof DeliveryRefused || backOff === undefined) return undefined;
  const asked = error instanceof DeliveryDelayed ? error.retryAfterSeconds : 0;
  // A wrong setting takes a person to fix, so there is no hurry.
  const floor = error instanceof Failure ? 60 : asked;
  return Math.min(Math.ceil(Math.max(backOff, floor)), longestWaitSeconds);
}

async function recordFailure({ db, env }: Runtime, claim: Claim, error: unknown): Promise<void> {
  const [row] = claim;
  // One bad address makes the provider refuse a whole batch, so its rows then go one by one.
  const split = error instanceof MailInvalid && row.batchKey !== null;
  const wait = split ? 0 : nextWait(claim, error);
  // A batch keeps its key, since an earlier attempt may have been accepted without our hearing of it.
  const refusals = row.refusals + (row.batchKey && !split ? 0 : 1);
  // After a refusal, the next attempt may start afresh with corrected settings.
  const afresh = error instanceof DeliveryRefused ? { envelope: null, refusals } : {};
  const next =
    wait === undefined ? { status: "failed" as const } : { dueAt: new Date(Date.now() + wait * 1000) };
  const record = () =>
    db
      .update(outbox)
      .set({
        ...afresh,
        ...next,
        ...(split && { batchKey: null }),
        firstDueAt: row.firstDueAt ?? row.dueAt,
        leasedUntil: null,
        lastError: rootCause(error).message.slice(0, 500),
      })
      .where(and(isAmong(outbox.id, idsOf(claim)), eq(outbox.status, "waiting")));
  await despiteInterruptions(record);
  // A second late, so that the message does not arrive before the row is due.
  if (wait !== undefined) await env[queueOf(row)].send({ id: row.id }, { delaySeconds: wait + 1 });
}

/** If this is lost, the mail is sent again when its lease ends, and not every provider drops the repeat. */
async function recordSent({ db }: Runtime, claim: Claim, ids: ProviderIds): Promise<void> {
  const byRow = JSON.stringify(Object.fromEntries(claim.map(({ id }, at) => [id, ids[at]])));
  const providerId = sql`${byRow} ->> ('$."' || ${outbox.id} || '"')`;
  await despiteInterruptions(() =>
    db
      .update(outbox)
      .set({
        status: "sent",
        sentAt: new Date(),
        leasedUntil: null,
        lastError: null,
        providerId,
        payload: withoutSecret,
      })
      .where(isAmong(outbox.id, idsOf(claim))),
  );
}

/**
 * Makes one attempt and records how it went. Throws only when D1 or the queue does.
 * Answers the seconds for which the other side has asked to be left alone, which is usually none.
 */
export async function deliver(
  runtime: Runtime,
  claim: Claim,
  send: (runtime: Runtime, claim: Claim) => Promise<ProviderIds>,
): Promise<number> {
  let ids: ProviderIds;
  try {
    ids = await send(runtime, claim);
  } catch (error) {
    await recordFailure(runtime, claim, error);
    return error instanceof DeliveryDelayed ? Math.min(error.retryAfterSeconds, longestWaitSeconds) : 0;
  }
  await recordSent(runtime, claim, ids);
  return 0;
}
