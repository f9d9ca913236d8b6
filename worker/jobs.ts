import type { Message, MessageBatch } from "@cloudflare/workers-types/index.ts";
import { logError } from "./platform/log.ts";
import { declared } from "./platform/manifest.ts";
import { sendBulk, sendNamedEvent, sendNamedMail } from "./platform/outbox/senders.ts";
import { noteDeadLetter } from "./platform/outbox/upkeep.ts";
import type { Runtime } from "./platform/runtime.ts";

type Named = { id: string };

/** A row that was sent is no longer due, so a message is harmless when the queue repeats it. */
export async function runQueue(runtime: Runtime, { queue, messages }: MessageBatch<Named>): Promise<void> {
  async function settle(own: readonly Message<Named>[], work: Promise<void>): Promise<void> {
    try {
      await work;
      for (const message of own) message.ack();
    } catch (error) {
      logError("queue.message_failed", error, { queue, messageId: own.map(({ id }) => id).join(" ") });
      for (const message of own) message.retry();
    }
  }
  const eachAlone = (handle: (id: string) => Promise<void>) =>
    Promise.all(messages.map((message) => settle([message], handle(message.body.id))));

  if (queue.endsWith("-dead")) await eachAlone((id) => noteDeadLetter(runtime, id));
  else if (queue.endsWith("-mail-events"))
    for (const take of declared(runtime, "onMailEvent"))
      for (const message of messages) await settle([message], take(runtime, message.body));
  else if (queue.endsWith("-webhooks"))
    for (const send of declared(runtime, "sendEvent"))
      await eachAlone((id) => sendNamedEvent(runtime, id, send));
  else if (queue.endsWith("-bulk")) await settle(messages, sendBulk(runtime));
  else
    await settle(
      messages,
      sendNamedMail(
        runtime,
        messages.map(({ body }) => body.id),
      ),
    );
}

/** A job that fails does not stop the others, but does mark the run as failed. */
export async function runCron(runtime: Runtime, now: Date): Promise<void> {
  const failed: string[] = [];
  const inOrder = (["urgentJobs", "jobs", "slowJobs"] as const).flatMap((part) => declared(runtime, part));
  for (const [job, run] of inOrder.flatMap((jobs) => Object.entries(jobs))) {
    await run(runtime, now).catch((error: unknown) => {
      logError("cron.job_failed", error, { job });
      failed.push(job);
    });
  }
  for (const report of declared(runtime, "afterJobs")) await report(runtime, failed);
  if (failed.length > 0) throw new Error(`These jobs failed: ${failed.join(", ")}`);
}
