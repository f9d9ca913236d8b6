import { eq, sql } from "drizzle-orm";
import { adminPaths } from "#contracts/admin-paths.ts";
import { audit } from "#worker/platform/audit/audit.ts";
import { commit } from "#worker/platform/commit.ts";
import { newId } from "#worker/platform/db/columns.ts";
import type { User } from "#worker/platform/http/context.ts";
import { outboxEach } from "#worker/platform/outbox/rows.ts";
import type { Runtime } from "#worker/platform/runtime.ts";
import { firm } from "#worker/platform/site.ts";
import { payloadOf } from "./events.ts";
import { loadWebhook } from "./manage-webhooks.ts";
import { post } from "./send.ts";
import { webhooks } from "./tables.ts";

const type = "webhook.test";

/** One attempt, made while the owner waits, so that the answer is what really happened. */
export async function testWebhook(runtime: Runtime, user: User, webhookId: string) {
  const { db } = runtime;
  const webhook = await loadWebhook(runtime, webhookId);
  const id = newId();
  const payload = payloadOf(runtime, {
    type,
    data: {},
    headline: `Test from ${firm().name}`,
    details: ["New leads and emergencies will be announced here."],
    path: adminPaths.webhooks,
  });
  const reason = await post(runtime, webhook, id, payload.event).then(
    () => null,
    (error: Error) => error.message,
  );
  const delivered = reason === null;
  const now = new Date();
  const logged = {
    ...{ id, kind: type, webhookId, attempts: 1, dueAt: now, lastError: reason },
    status: delivered ? ("sent" as const) : ("failed" as const),
    sentAt: delivered ? now : null,
    // Without its body, so that it is not offered for Retry or counted as trouble.
    payload: { subject: payload.subject },
  };
  await commit(runtime, [
    outboxEach(db, logged, sql`from ${webhooks} where ${eq(webhooks.id, webhookId)}`),
    audit(db, {
      actorId: user.id,
      action: "webhook.tested",
      subjectId: webhookId,
      details: { host: webhook.host },
    }),
  ]);
  return { delivered, reason };
}
