import type { SQL } from "drizzle-orm";
import { and, eq, isNotNull, sql } from "drizzle-orm";
import type { Database } from "#worker/platform/db/statements.ts";
import { insertEach, type Statement } from "#worker/platform/db/statements.ts";
import { pseudonym } from "#worker/platform/digests.ts";
import { declared } from "#worker/platform/manifest.ts";
import { cancelUnsent } from "#worker/platform/outbox/rows.ts";
import type { Runtime } from "#worker/platform/runtime.ts";
import { withdrawConsent } from "./subscription.ts";
import { addresses, contacts, doNotMail } from "./tables.ts";

const hashOf = ({ settings }: Runtime, email: string): string =>
  pseudonym(settings.DATA_SECRET, `do-not-mail:${email}`);

/** For addresses that are being erased, so that an old list cannot bring them back. */
export function rememberNotToMail(runtime: Runtime, emails: string[]): Statement[] {
  const hashes = JSON.stringify(emails.map((email) => hashOf(runtime, email)));
  return [
    insertEach(
      runtime.db,
      doNotMail,
      { hash: sql`value` },
      sql`from json_each(${hashes}) where true`,
    ).onConflictDoNothing(),
  ];
}

export async function notToMailSince(runtime: Runtime, email: string): Promise<Date | null> {
  const entry = await runtime.db
    .select()
    .from(doNotMail)
    .where(eq(doNotMail.hash, hashOf(runtime, email)))
    .get();
  return entry?.createdAt ?? null;
}

/** Why an address may not be imported, if it may not. It tests many at the cost of one trip. */
export async function loadDoNotMail(runtime: Runtime): Promise<(email: string) => string | undefined> {
  const { db } = runtime;
  const [erased, left] = await db.batch([
    db.select({ hash: doNotMail.hash }).from(doNotMail),
    db
      .select({ email: addresses.email })
      .from(addresses)
      .crossJoin(contacts)
      .where(
        and(
          isNotNull(addresses.leftAt),
          eq(contacts.id, addresses.personId),
          isNotNull(contacts.unsubscribedAt),
        ),
      ),
  ]);
  const hashes = new Set(erased.map(({ hash }) => hash));
  const former = new Set(left.map(({ email }) => email));
  return (email) => {
    if (former.has(email)) return "This is a former address of someone who asked not to be mailed.";
    return hashes.size > 0 && hashes.has(hashOf(runtime, email))
      ? "This person was erased, or reported our mail as spam, and must not be mailed."
      : undefined;
  };
}

const everyAddressOf = (personId: string): SQL =>
  sql`select ${addresses.email} from ${addresses} where ${eq(addresses.personId, personId)}`;

/** While this is set, a trigger keeps mail to any address of theirs out of the outbox. */
export function markDoNotContact(runtime: Runtime, contactId: string, since: Date): Statement[] {
  const { db } = runtime;
  return [
    db.update(contacts).set({ doNotContactAt: since, followUpOn: null }).where(eq(contacts.id, contactId)),
    ...withdrawConsent(runtime, contactId),
    cancelUnsent(db, { contactId, to: everyAddressOf(contactId) }),
    ...declared(runtime, "onDoNotContact").flatMap((statements) => statements(db, contactId)),
  ];
}

/** It subscribes no one. */
export const liftDoNotContact = (db: Database, contactId: string): Statement =>
  db.update(contacts).set({ doNotContactAt: null }).where(eq(contacts.id, contactId));
