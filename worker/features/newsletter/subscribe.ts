import { and, eq, type SQL, sql } from "drizzle-orm";
import { paths } from "#contracts/paths.ts";
import {
  confirmConsent,
  contactIdOf,
  ensureContact,
  idAfterMerges,
  requestConsent,
  withdrawConsent,
} from "#worker/features/contacts/index.ts";
import { subscriptionRequests } from "#worker/features/contacts/tables.ts";
import { commit } from "#worker/platform/commit.ts";
import { newId } from "#worker/platform/db/columns.ts";
import type { Statement } from "#worker/platform/db/statements.ts";
import { Failure } from "#worker/platform/failure.ts";
import type { Sender } from "#worker/platform/idempotency/submit-once.ts";
import { outboxMail } from "#worker/platform/outbox/rows.ts";
import type { Runtime } from "#worker/platform/runtime.ts";
import { linkToken, readLinkToken } from "#worker/platform/tokens.ts";
import { requirePerson } from "#worker/platform/turnstile.ts";
import { confirmationLetter, kinds } from "./emails.ts";
import { unsubscribePurpose } from "./mailing.ts";
import { subjectKeyOf } from "./read-issues.ts";
import { issues, topics } from "./tables.ts";

const purpose = "confirm-subscription";
const validDays = 3;

/** For a batch in which their contact exists. It subscribes no one until they confirm. */
export function askToSubscribe(runtime: Runtime, email: string): Statement[] {
  const { db, settings } = runtime;
  const id = newId();
  const url = settings.SITE_URL + paths.newsletter.confirm(linkToken(settings, purpose, id));
  return [
    requestConsent(db, { id, email, expiresAt: new Date(Date.now() + validDays * 86_400_000) }),
    outboxMail(runtime, {
      kind: kinds.confirmation,
      to: email,
      contactId: contactIdOf(email),
      letter: confirmationLetter(url, validDays),
      onlyIf: sql`exists (select 1 from ${subscriptionRequests} where ${subscriptionRequests.id} = ${id})`,
    }),
  ];
}

/** Runs the same statements whatever is known of the address, so that the answer gives nothing away. */
export async function requestSubscription(
  runtime: Runtime,
  { email }: { email: string },
  sender: Sender,
): Promise<void> {
  await requirePerson(runtime, sender, { email });
  await commit(runtime, [ensureContact(runtime.db, { email }).statement, ...askToSubscribe(runtime, email)]);
}

/** Confirming again changes nothing, and is not an error. Answers the token of their preferences, if there are topics to choose. */
export async function confirmSubscription({ db, settings }: Runtime, token: string): Promise<string | null> {
  const [contactId, topicCount] = await Promise.all([
    confirmConsent(db, readLinkToken(settings, purpose, token)),
    db.$count(topics),
  ]);
  if (contactId) return topicCount > 0 ? linkToken(settings, unsubscribePurpose, contactId) : null;
  throw new Failure(
    "invalid",
    `This link no longer works: it is over ${validDays} days old, or you have unsubscribed since it was sent.`,
  );
}

export const readerOf = ({ settings }: Runtime, token: string): SQL =>
  idAfterMerges(readLinkToken(settings, unsubscribePurpose, token));

/** Succeeds when repeated, and for a contact who has been erased: either way, no more is sent. */
export async function unsubscribe(runtime: Runtime, token: string): Promise<void> {
  const contactId = readerOf(runtime, token);
  const lastSent = sql`(select substr(subject_key, ${subjectKeyOf("").length + 1}) from outbox
    where contact_id = ${contactId} and kind = ${kinds.issue} and +status = 'sent' order by created_at desc limit 1)`;
  const wasSubscribed = sql`exists (select 1 from contacts where contacts.id = ${contactId} and subscribed_at is not null)`;
  await commit(runtime, [
    runtime.db
      .update(issues)
      .set({ unsubscribed: sql`${issues.unsubscribed} + 1` })
      .where(and(eq(issues.id, lastSent), wasSubscribed)),
    ...withdrawConsent(runtime, contactId),
  ]);
}
