import { subDays } from "date-fns/subDays";
import { and, eq, isNotNull, isNull, lt, or, type SQL, sql } from "drizzle-orm";
import type { Runtime } from "../runtime.ts";
import { firm } from "../site.ts";
import { isDue } from "./claims.ts";
import { enqueue } from "./enqueue.ts";
import { inChannel, toQueue } from "./rows.ts";
import { type Lane, outbox } from "./tables.ts";
import { gapMs } from "./turn.ts";

const mostSwept = 1000;

/** Queues what is due. A row that is already queued is harmless twice, since only one claim wins. */
export async function sweepOutbox(runtime: Runtime, now: Date): Promise<void> {
  const due = (lane: Lane, channel: SQL, limit: number) =>
    runtime.db
      .select(toQueue)
      .from(outbox)
      .where(and(eq(outbox.lane, lane), isDue(now), sql`+(${channel})`))
      .orderBy(outbox.dueAt)
      .limit(limit);
  // More than can go before the next sweep would only lengthen the queue.
  const mailsAMinute = Math.min(Math.ceil(60_000 / gapMs(runtime)), mostSwept);
  const rows = await runtime.db.batch([
    due("urgent", inChannel.mail, mailsAMinute),
    due("urgent", inChannel.webhook, mostSwept),
    due("normal", inChannel.mail, mailsAMinute),
    due("normal", inChannel.webhook, mostSwept),
    due("bulk", inChannel.mail, 1),
    due("overflow", inChannel.mail, 1),
  ]);
  await enqueue(runtime, rows.flat());
}

/** The row stays waiting, since the usual cause is an outage of D1 and not the mail itself. */
export async function noteDeadLetter({ db }: Runtime, id: string): Promise<void> {
  await db
    .update(outbox)
    .set({ lastError: "Delivery was interrupted several times. The next sweep will try again." })
    .where(and(eq(outbox.id, id), eq(outbox.status, "waiting")));
}

/** Counted from when a mail was due, since a reminder may be written months ahead. */
const hasBodyFromBefore = (cutOff: Date) => and(isNotNull(outbox.payload), lt(outbox.dueAt, cutOff));

export const countOldMailBodies = ({ db }: Runtime, cutOff: Date): Promise<number> =>
  db.$count(outbox, hasBodyFromBefore(cutOff));

export async function wipeOldMailBodies({ db }: Runtime, now: Date): Promise<void> {
  const old = hasBodyFromBefore(subDays(now, firm().mailBodyDays));
  // Account mail, and what an erasure has emptied.
  const onNoTimeline = or(
    isNull(outbox.contactId),
    and(isNull(outbox.recipient), eq(outbox.status, "cancelled")),
  );
  await db.batch([
    // The plus has SQLite start from the old rows, and not from all that name no contact.
    db.delete(outbox).where(and(old, sql`+(${onNoTimeline})`)),
    db.update(outbox).set({ payload: null }).where(old),
  ]);
}
