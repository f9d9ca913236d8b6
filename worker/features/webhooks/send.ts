import { createHmac, randomBytes } from "node:crypto";
import { eq } from "drizzle-orm";
import { DeliveryDelayed, DeliveryRefused } from "#worker/platform/delivery-errors.ts";
import type { OutboxRow } from "#worker/platform/outbox/tables.ts";
import type { Runtime } from "#worker/platform/runtime.ts";
import { unseal } from "#worker/platform/seal.ts";
import { targetProblem } from "#worker/platform/target.ts";
import { auditEvent } from "./events.ts";
import { type Webhook, webhooks } from "./tables.ts";

const secretPrefix = "whsec_";
// The least that Standard Webhooks recommends, and well inside the outbox's lease.
const timeoutSeconds = 15;

export const newSecret = (): string => secretPrefix + randomBytes(32).toString("base64");

function signedHeaders(secret: string, id: string, body: string): Record<string, string> {
  const timestamp = String(Math.floor(Date.now() / 1000));
  const signature = createHmac("sha256", Buffer.from(secret.slice(secretPrefix.length), "base64"))
    .update(`${id}.${timestamp}.${body}`)
    .digest("base64");
  return { "webhook-id": id, "webhook-timestamp": timestamp, "webhook-signature": `v1,${signature}` };
}

/** Slack names a fault in a word such as `no_service`. Any other body is dropped: it may quote the address. */
async function faultCode(response: Response): Promise<string> {
  const reader = response.body?.getReader();
  const start = await reader?.read().catch(() => undefined);
  await reader?.cancel().catch(() => undefined);
  const text = new TextDecoder().decode(start?.value?.slice(0, 60)).trim();
  return /^[a-z]{2,15}(_[a-z]{2,15}){1,3}$/.test(text) ? ` (${text})` : "";
}

function secondsAsked(response: Response): number {
  const value = response.headers.get("Retry-After") ?? "";
  return Number(value) || (Date.parse(value) - Date.now()) / 1000 || 0;
}

/** One signed request. Throws, in words that are safe to store and show, unless it is answered 2xx. */
export async function post(
  { settings }: Runtime,
  webhook: Webhook,
  id: string,
  event: object,
): Promise<void> {
  const url = unseal(settings, webhook.sealedUrl);
  // Judged again, since a database made on a local run can be restored to a deployed site.
  const problem = targetProblem(settings, url);
  if (problem) throw new DeliveryRefused(`${problem}.`);

  const body = JSON.stringify(event);
  const headers = {
    "Content-Type": "application/json",
    "User-Agent": "consultancy-site",
    ...signedHeaders(unseal(settings, webhook.sealedSecret), id, body),
  };
  const signal = AbortSignal.timeout(timeoutSeconds * 1000);
  const response = await fetch(url, { method: "POST", headers, body, signal, redirect: "manual" }).catch(
    () => {
      // Not the runtime's own message, which may quote the address.
      throw new DeliveryDelayed(
        signal.aborted
          ? `The target did not answer within ${timeoutSeconds} seconds.`
          : "The target could not be reached, or closed the connection.",
      );
    },
  );
  if (response.ok) return response.body?.cancel().catch(() => undefined);

  const { status } = response;
  const answered = `The target answered ${status}${await faultCode(response)}.`;
  if (status < 400)
    throw new DeliveryRefused(`${answered} Redirects are not followed: add the final address instead.`);
  if (status === 410) throw new DeliveryRefused(`${answered} It is gone for good, so delete this webhook.`);
  throw new DeliveryDelayed(answered, secondsAsked(response));
}

/** The outbox's attempt at a webhook's row. The row's id lets the receiver drop a repeat. */
export async function sendToWebhook(runtime: Runtime, row: OutboxRow): Promise<void> {
  const { id, webhookId, payload, kind, subjectKey } = row;
  const webhook = await runtime.db
    .select()
    .from(webhooks)
    .where(eq(webhooks.id, webhookId ?? ""))
    .get();
  if (!webhook) throw new DeliveryRefused("Its webhook has been deleted.");
  if (!payload || !("event" in payload)) throw new DeliveryRefused("Its body is no longer kept.");
  const event = kind === "audit.logged" ? await auditEvent(runtime, subjectKey ?? "") : payload.event;
  await post(runtime, webhook, id, event);
}
