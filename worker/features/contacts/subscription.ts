import { and, eq, gt, inArray, isNull, lte, type SQL, sql } from "drizzle-orm";
import type { SubscriptionState } from "#contracts/contacts.ts";
import type { Database, Statement } from "#worker/platform/db/statements.ts";
import { insertIf } from "#worker/platform/db/statements.ts";
import { declared } from "#worker/platform/manifest.ts";
import type { Runtime } from "#worker/platform/runtime.ts";
import { contactIdOf } from "./ensure-contact.ts";
import { attestations, contacts, subscriptionRequests } from "./tables.ts";

export const isSubscribed = sql`${contacts.subscribedAt} is not null`.mapWith(Boolean);

// In a list of fields Drizzle leaves a column's table out, so the subqueries name theirs by hand.
function subscriptionState(): SQL<SubscriptionState> {
  return sql`case
    when ${isSubscribed} then 'subscribed'
    when exists (select 1 from ${subscriptionRequests} request
      where request.contact_id = ${contacts}.id and request.expires_at > ${Date.now()}) then 'awaiting'
    when ${contacts.unsubscribedAt} is not null then 'unsubscribed'
    else 'none' end`;
}

const attestedBy = sql<string | null>`(select staff_name from ${attestations} attestation
  where attestation.id = ${contacts}.attestation_id)`;

/** A contact's standing with the newsletter, and the evidence for it, as fields of a query on contacts. */
export function subscriptionFields() {
  const { subscribedAt, unsubscribedAt, consentSource } = contacts;
  const evidence = { subscribedAt, unsubscribedAt, consentSource, attestedBy };
  return { subscribedToNewsletter: isSubscribed, subscription: subscriptionState(), ...evidence };
}

/** Consent is for one address, and the newsletter goes to no other. */
export const newsletterAddress = sql<string>`coalesce(${contacts.subscribedEmail}, ${contacts.email})`;

export const notSubscribed = {
  subscribedAt: null,
  subscribedEmail: null,
  consentSource: null,
  attestationId: null,
};

const requests = subscriptionRequests;

// So that the form cannot be used to flood a stranger's inbox.
const mostOpenRequests = 3;
const leastGapMs = 10 * 60_000;

/** Stores nothing for a subscriber, or for someone who has just been asked. */
export function requestConsent(
  db: Database,
  request: { id: string; email: string; expiresAt: Date },
): Statement {
  const [contactId, now] = [contactIdOf(request.email), Date.now()];
  const mayAsk = sql`not exists (select 1 from ${contacts} where ${contacts.id} = ${contactId} and ${isSubscribed})
    and (select count(*) < ${mostOpenRequests} and coalesce(max(${requests.createdAt}), 0) <= ${now - leastGapMs}
      from ${requests} where ${requests.contactId} = ${contactId} and ${requests.expiresAt} > ${now})`;
  return insertIf(db, requests, { ...request, contactId }, mayAsk);
}

/** Answers whose the request is, if it still stood. Confirming again changes nothing. */
export async function confirmConsent(db: Database, requestId: string): Promise<string | undefined> {
  const now = new Date();
  const live = and(eq(requests.id, requestId), gt(requests.expiresAt, now));
  const requester = db.select({ contactId: requests.contactId }).from(requests).where(live);
  const subscribedEmail = sql`nullif((select ${requests.email} from ${requests} where ${live}), ${contacts.email})`;
  const [[request]] = await db.batch([
    requester,
    db
      .update(contacts)
      .set({
        ...notSubscribed,
        subscribedAt: now,
        subscribedEmail,
        consentSource: "form",
        unsubscribedAt: null,
      })
      .where(and(inArray(contacts.id, requester), isNull(contacts.subscribedAt))),
  ]);
  return request?.contactId;
}

/** This also ends every confirmation link that they have been sent. */
export function withdrawConsent(runtime: Runtime, contactId: string | SQL): Statement[] {
  const { db } = runtime;
  return [
    db
      .update(contacts)
      .set({ ...notSubscribed, unsubscribedAt: new Date() })
      .where(and(eq(contacts.id, contactId), isNull(contacts.unsubscribedAt))),
    db.delete(requests).where(eq(requests.contactId, contactId)),
    ...declared(runtime, "onUnsubscribe").flatMap((statements) => statements(db, contactId)),
  ];
}

export async function forgetExpiredRequests({ db }: Runtime, now: Date): Promise<void> {
  await db.delete(requests).where(lte(requests.expiresAt, now));
}
