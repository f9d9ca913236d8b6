import { and, desc, eq, type SQL, sql } from "drizzle-orm";
import { isAmong, type Statement } from "../db/statements.ts";
import type { Runtime } from "../runtime.ts";
import { isPaused, pause } from "../throttle/throttle.ts";
import { attempt } from "./attempt.ts";
import { asClaim, claimRows, isDue } from "./claims.ts";
import { deliver } from "./deliver.ts";
import { enqueue, type Queued } from "./enqueue.ts";
import { toQueue } from "./rows.ts";
import { type Lane, lanes, type OutboxRow, outbox } from "./tables.ts";
import { gapMs, Turn } from "./turn.ts";

/** Starts each mail in its turn, without waiting for the answer to the last. Answers those that got no turn. */
async function sendInTurn(runtime: Runtime, mails: Queued[]): Promise<Queued[]> {
  const turn = new Turn(runtime);
  const left = mails.toSorted((a, b) => lanes.indexOf(a.lane) - lanes.indexOf(b.lane));
  const sending: Promise<unknown>[] = [];
  const errors: unknown[] = [];
  try {
    for (const { lane, outboxId } of [...left]) {
      const claim = await turn.claim(lane, () => eq(outbox.id, outboxId));
      if (turn.gaveUp) break;
      left.shift();
      if (claim) sending.push(deliver(runtime, claim, attempt).catch((error) => errors.push(error)));
      // Its files are in memory until it has gone.
      if (claim && "files" in (claim[0].payload ?? {})) await sending.at(-1);
    }
  } finally {
    await turn.giveBack().finally(() => Promise.all(sending));
  }
  if (errors.length > 0) throw errors[0];
  return left;
}

/** For the urgent and normal queues. A webhook's row, if a message names one, moves to a queue for webhooks. */
export async function sendNamedMail(runtime: Runtime, ids: string[]): Promise<void> {
  const due = await runtime.db
    .select(toQueue)
    .from(outbox)
    // The unary plus keeps SQLite off the status index, which would have it visit all that is waiting.
    .where(and(isAmong(outbox.id, ids), sql`+(${isDue(new Date())})`))
    .orderBy(outbox.id);
  const { mail = [], webhook = [] } = Object.groupBy(due, (row) => (row.webhookId ? "webhook" : "mail"));
  await enqueue(runtime, webhook);
  await enqueue(runtime, await sendInTurn(runtime, mail));
}

/** For a test, whose sender waits to hear how its first attempt went. Nothing, if the statements wrote no mail. */
export async function sendAtOnce(
  runtime: Runtime,
  subjectKey: string,
  statements: [Statement, ...Statement[]],
) {
  const { db } = runtime;
  const read = () =>
    db
      .select({ id: outbox.id, status: outbox.status, lastError: outbox.lastError })
      .from(outbox)
      .where(eq(outbox.subjectKey, subjectKey));
  // Not `commit`, which would hand it to the queue as well. The cron finds it if it gets no turn.
  const [written] = (await db.batch([...statements, read()])).at(-1) as Awaited<ReturnType<typeof read>>;
  if (!written) return undefined;
  await sendInTurn(runtime, [{ outboxId: written.id, lane: "urgent" }]);
  return read().get();
}

// A run ends well within the queries that an invocation may make, and then wakes its successor.
const run = { mostRequests: 25, ms: 15_000 };
const bulkPause = "bulk-mail";

/** For the bulk queue, whose messages name no row. It makes one request at a time, since a batch can be large. */
export async function sendBulk(runtime: Runtime): Promise<void> {
  const { db, env } = runtime;
  // Latest first, so that a reminder, a retry or a real receipt does not queue behind a large send or a flood.
  const latestIn = (lane: Lane) =>
    db
      .select({ id: outbox.id })
      .from(outbox)
      .where(and(eq(outbox.lane, lane), isDue(new Date())))
      .orderBy(desc(outbox.dueAt))
      .limit(1);
  const next = (): SQL => sql`${outbox.id} = coalesce(${latestIn("bulk")}, ${latestIn("overflow")})`;
  const due = await db.batch([latestIn("bulk"), latestIn("overflow")]);
  if (due.flat().length === 0 || (await isPaused(runtime, bulkPause))) return;

  const turn = new Turn(runtime);
  const requests = Math.min(Math.max(Math.floor(run.ms / gapMs(runtime)), 1), run.mostRequests);
  try {
    for (let request = 0; request < requests; request++) {
      const claim = await turn.claim("bulk", next);
      if (turn.gaveUp) break;
      if (!claim) return;
      const pauseSeconds = await deliver(runtime, claim, attempt);
      // It is over by the time that the failed row's own retry wakes the lane.
      if (pauseSeconds > 0) return await pause(runtime, bulkPause, pauseSeconds * 1000);
    }
  } finally {
    await turn.giveBack();
  }
  await env.BULK.send({ id: "" });
}

/** For the webhooks' queues. A webhook is no business of the mail provider's, so it takes no turn. */
export async function sendNamedEvent(
  runtime: Runtime,
  id: string,
  send: (runtime: Runtime, row: OutboxRow) => Promise<void>,
): Promise<void> {
  const claim = asClaim(await claimRows(runtime, eq(outbox.id, id), sql`${outbox.webhookId} is not null`));
  if (claim) await deliver(runtime, claim, (_, [row]) => send(runtime, row).then(() => []));
}
