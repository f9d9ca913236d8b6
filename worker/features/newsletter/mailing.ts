import { subDays } from "date-fns/subDays";
import type { SQL } from "drizzle-orm";
import { eq, lt, sql } from "drizzle-orm";
import { newId } from "#worker/platform/db/columns.ts";
import type { Statement } from "#worker/platform/db/statements.ts";
import type { Envelope, Mail, MailContent } from "#worker/platform/mail/message.ts";
import { MailRefused } from "#worker/platform/mail/message.ts";
import { outboxEach } from "#worker/platform/outbox/rows.ts";
import type { OutboxRow } from "#worker/platform/outbox/tables.ts";
import type { Runtime } from "#worker/platform/runtime.ts";
import { firm } from "#worker/platform/site.ts";
import { linkToken } from "#worker/platform/tokens.ts";
import { mailings } from "./tables.ts";

/** Stands in a mailing's text and HTML for each recipient's own link. */
export const unsubscribeMarker = "https://unsubscribe.invalid/link";

export const preferencesMarker = "https://preferences.invalid/link";

/** The purpose of the link token in a mailing. It names the contact. */
export const unsubscribePurpose = "unsubscribe";

interface Mailing {
  kind: string;
  subjectKey: string;
  content: MailContent;
  /** Absolute addresses, to which `?token=` is added. */
  unsubscribe: { page: string; oneClick: string; preferences: string };
  /** A query with the columns `id` (the contact's) and `email`. */
  recipients: SQL;
}

// Resend takes 100 mails in a request. Long ones go in smaller batches, to fit in memory.
const mostInBatch = 100;
const batchBytes = 6_000_000;

/** Stores a text once, with an outbox row for each recipient, in a fixed number of statements. */
export function outboxMailing(
  { db }: Runtime,
  { recipients, content, unsubscribe, ...row }: Mailing,
): Statement[] {
  const mailingId = newId();
  const perBatch = Math.max(
    1,
    Math.min(mostInBatch, Math.floor(batchBytes / (content.html.length + content.text.length))),
  );
  const numbered = sql`(select id, email, row_number() over (order by id) - 1 as n from (${recipients}))`;
  const values = {
    ...row,
    // The mailing's own id with a counter at its end, so that these sort by time like any other.
    id: sql`${mailingId.slice(0, 28)} || printf('%08x', n)`,
    batchKey: sql`${mailingId} || '/' || cast(n / ${perBatch} as integer)`,
    contactId: sql`id`,
    recipient: sql`email`,
    lane: "bulk" as const,
    payload: { subject: content.subject, mailingId },
    dueAt: new Date(),
  };
  return [
    db
      .insert(mailings)
      .values({ id: mailingId, content, unsubscribe })
      .returning({ outboxId: mailings.id, lane: sql`'bulk'` }),
    outboxEach(db, values, sql`from ${numbered}`),
  ];
}

/** Each recipient's copy, with RFC 8058's one-click headers. */
export async function personalise(
  { db, settings }: Runtime,
  mailingId: string,
  rows: OutboxRow[],
  { from }: Envelope,
): Promise<Mail[]> {
  const mailing = await db.select().from(mailings).where(eq(mailings.id, mailingId)).get();
  if (!mailing) throw new MailRefused("Its text has been deleted.");
  const { content, unsubscribe } = mailing;
  return rows.map((row) => {
    const token = `?token=${linkToken(settings, unsubscribePurpose, row.contactId ?? "")}`;
    const own = (body: string): string =>
      body
        .replaceAll(unsubscribeMarker, unsubscribe.page + token)
        .replaceAll(preferencesMarker, unsubscribe.preferences + token);
    return {
      ...content,
      from,
      to: row.recipient ?? "",
      key: row.id,
      text: own(content.text),
      html: own(content.html),
      headers: {
        "List-Unsubscribe": `<${unsubscribe.oneClick}${token}>`,
        "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
      },
    };
  });
}

export async function forgetOldMailings({ db }: Runtime, now: Date): Promise<void> {
  await db.delete(mailings).where(lt(mailings.createdAt, subDays(now, firm().mailBodyDays)));
}
