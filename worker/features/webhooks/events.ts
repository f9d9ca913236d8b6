import { and, eq, type SQL, sql } from "drizzle-orm";
import { adminPaths } from "#contracts/admin-paths.ts";
import { readEntry } from "#worker/features/audit/index.ts";
import { numberedId } from "#worker/platform/db/columns.ts";
import type { Statement } from "#worker/platform/db/statements.ts";
import { DeliveryRefused } from "#worker/platform/delivery-errors.ts";
import { outboxEach, toQueue } from "#worker/platform/outbox/rows.ts";
import type { OutboxRow } from "#worker/platform/outbox/tables.ts";
import type { Runtime } from "#worker/platform/runtime.ts";
import { chatLine } from "./chat-text.ts";
import { webhooks } from "./tables.ts";

export interface WebhookEvent {
  type: `${string}.${string}`;
  data: object;
  /** The first line in a chat, and the row's name in the delivery log. */
  headline: string;
  /** Further lines. Like the headline, they may hold anyone's text. */
  details: (string | false | undefined)[];
  /** The page of ours to which the message links. */
  path: string;
}

interface Addressing {
  contactId?: string | SQL;
  formId?: string;
  subjectKey?: string;
  lane?: OutboxRow["lane"];
  onlyIf?: SQL;
}

/** One body for every receiver: the fields of Standard Webhooks, then those that Slack reads. */
export function payloadOf({ settings }: Runtime, { type, data, headline, details, path }: WebhookEvent) {
  const url = settings.SITE_URL + path;
  const lines = [headline, ...details].flatMap((line) => (line ? [chatLine(line)] : []));
  const forChat = { text: [...lines, url].join("\n"), mrkdwn: false, unfurl_links: false };
  return { subject: headline, event: { type, timestamp: new Date(), data: { ...data, url }, ...forChat } };
}

/** An outbox row for each webhook that takes leads. */
export function outboxEvent(runtime: Runtime, event: WebhookEvent & Addressing): Statement {
  const { type, contactId, formId, subjectKey, lane, onlyIf } = event;
  const row = {
    ...{ kind: type, contactId, formId, subjectKey, lane },
    id: numberedId(sql`${webhooks}.rowid`),
    webhookId: sql`${webhooks.id}`,
    payload: payloadOf(runtime, event),
    dueAt: new Date(),
  };
  return outboxEach(
    runtime.db,
    row,
    sql`from ${webhooks} where ${and(eq(webhooks.takes, "leads"), onlyIf && sql`(${onlyIf})`)}`,
  ).returning(toQueue);
}

/** Its outbox row only names the entry, so that erasure and retention have no copy to chase. */
export async function auditEvent(runtime: Runtime, entryId: string): Promise<object> {
  const entry = await readEntry(runtime.db, entryId);
  if (!entry) throw new DeliveryRefused("Its entry is no longer in the audit log.");
  const { event } = payloadOf(runtime, {
    type: "audit.logged",
    data: entry,
    headline: entry.description,
    details: [
      Boolean(entry.actorName) && `By ${entry.actorName}`,
      Boolean(entry.address) && `From ${entry.address}`,
    ],
    path: adminPaths.audit,
  });
  return { ...event, timestamp: entry.createdAt };
}
