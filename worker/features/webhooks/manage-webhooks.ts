import { and, eq, sql } from "drizzle-orm";
import { adminPaths } from "#contracts/admin-paths.ts";
import { mostWebhooks, type NewWebhook } from "#contracts/webhooks.ts";
import { audit } from "#worker/platform/audit/audit.ts";
import { commitOr } from "#worker/platform/commit.ts";
import { newId } from "#worker/platform/db/columns.ts";
import { insertIf, precondition } from "#worker/platform/db/statements.ts";
import { Failure, found, invalidField } from "#worker/platform/failure.ts";
import type { User } from "#worker/platform/http/context.ts";
import type { Save } from "#worker/platform/http/save-once.ts";
import { occasion } from "#worker/platform/occasion.ts";
import { forgetRows, inChannel } from "#worker/platform/outbox/rows.ts";
import { outbox } from "#worker/platform/outbox/tables.ts";
import type { Runtime } from "#worker/platform/runtime.ts";
import { seal, unseal } from "#worker/platform/seal.ts";
import { targetProblem } from "#worker/platform/target.ts";
import { payloadOf } from "./events.ts";
import { newSecret, post } from "./send.ts";
import { type Webhook, webhooks } from "./tables.ts";

export async function loadWebhook({ db }: Runtime, id: string): Promise<Webhook> {
  return found(await db.select().from(webhooks).where(eq(webhooks.id, id)).get(), "webhook");
}

/** The answer is the only place where the secret is ever shown. */
export async function addWebhook({ runtime, user, claimKey }: Save, { url, name, takes }: NewWebhook) {
  const { db, settings } = runtime;
  const problem = targetProblem(settings, url);
  if (problem) throw invalidField("url", problem);
  const { host, href } = new URL(url);
  const [id, secret] = [newId(), newSecret()];
  const row = {
    id,
    name,
    host,
    takes,
    sealedUrl: seal(settings, href),
    sealedSecret: seal(settings, secret),
  };
  await commitOr(
    runtime,
    [
      ...claimKey(id),
      insertIf(db, webhooks, row, sql`(select count(*) from ${webhooks}) < ${mostWebhooks}`),
      precondition(db, webhooks, eq(webhooks.id, id)),
      audit(db, { actorId: user.id, action: "webhook.added", subjectId: id, details: { host, takes } }),
    ],
    new Failure("conflict", `A site can have ${mostWebhooks} webhooks. Delete one first.`),
  );
  return { id, secret };
}

/** For the owner who added it and never got the answer, as their Idempotency-Key shows. */
export async function recallWebhook(runtime: Runtime, id: string): Promise<{ id: string; secret: string }> {
  return { id, secret: unseal(runtime.settings, (await loadWebhook(runtime, id)).sealedSecret) };
}

/** Or a log that someone cut off would look like a quiet day. A target that is down cannot prevent its deletion. */
async function sayFarewell(runtime: Runtime, user: User, webhook: Webhook): Promise<void> {
  const { event } = payloadOf(runtime, {
    type: "webhook.deleted",
    data: { actorId: user.id, actorName: user.fullName, address: occasion().address ?? null },
    headline: "The audit log will no longer be sent here",
    details: [`By ${user.fullName}`],
    path: adminPaths.audit,
  });
  await post(runtime, webhook, newId(), event).catch(() => undefined);
}

/** Its log goes with it, and so does whatever it had yet to be sent. */
export async function deleteWebhook(runtime: Runtime, user: User, id: string): Promise<void> {
  const { db } = runtime;
  const webhook = await loadWebhook(runtime, id);
  const { host } = webhook;
  await commitOr(
    runtime,
    [
      precondition(db, webhooks, eq(webhooks.id, id)),
      db.delete(webhooks).where(eq(webhooks.id, id)),
      forgetRows(db, and(inChannel.webhook, eq(outbox.webhookId, id))),
      audit(db, { actorId: user.id, action: "webhook.deleted", subjectId: id, details: { host } }),
    ],
    new Failure("not_found", "There is no such webhook."),
  );
  if (webhook.takes === "audit") await sayFarewell(runtime, user, webhook);
}
