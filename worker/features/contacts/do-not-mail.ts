import type { SQL } from "drizzle-orm";
import { and, eq, inArray, isNotNull, sql } from "drizzle-orm";
import type { Database } from "#worker/platform/db/statements.ts";
import { insertEach, insertIf, type Statement } from "#worker/platform/db/statements.ts";
import { pseudonym } from "#worker/platform/digests.ts";
import { dataSecrets, keyId } from "#worker/platform/keys.ts";
import { declared } from "#worker/platform/manifest.ts";
import { cancelUnsent } from "#worker/platform/outbox/rows.ts";
import type { Runtime } from "#worker/platform/runtime.ts";
import { seal, tryUnseal } from "#worker/platform/seal.ts";
import { withdrawConsent } from "./subscription.ts";
import { addresses, contacts, doNotMail, doNotMailKeys } from "./tables.ts";

const hashOf = (secret: string, email: string): string => pseudonym(secret, `do-not-mail:${email}`);

/** Every secret under which an address may have been hashed. */
function hashingSecrets({ settings }: Runtime, kept: { sealedSecret: string }[]): string[] {
  const retired = kept.flatMap(({ sealedSecret }) => tryUnseal(settings, sealedSecret) ?? []);
  return [...new Set([...dataSecrets(settings), ...retired])];
}

export function keepHashingSecret({ db, settings }: Runtime, secret: string): Statement[] {
  const row = { id: keyId(secret), sealedSecret: seal(settings, secret) };
  return [insertIf(db, doNotMailKeys, row, sql`exists (select 1 from ${doNotMail})`).onConflictDoNothing()];
}

/** For addresses that are being erased, so that an old list cannot bring them back. */
export function rememberNotToMail(runtime: Runtime, emails: string[]): Statement[] {
  const hashes = JSON.stringify(emails.map((email) => hashOf(dataSecrets(runtime.settings)[0], email)));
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
  const { db } = runtime;
  const hashes = hashingSecrets(runtime, await db.select().from(doNotMailKeys)).map((secret) =>
    hashOf(secret, email),
  );
  const entry = await db
    .select()
    .from(doNotMail)
    .where(inArray(doNotMail.hash, hashes))
    .orderBy(doNotMail.createdAt)
    .get();
  return entry?.createdAt ?? null;
}

/** Why an address may not be imported, if it may not. It tests many at the cost of one trip. */
export async function loadDoNotMail(runtime: Runtime): Promise<(email: string) => string | undefined> {
  const { db } = runtime;
  const [kept, erased, left] = await db.batch([
    db.select().from(doNotMailKeys),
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
  const secrets = hashingSecrets(runtime, kept);
  const former = new Set(left.map(({ email }) => email));
  return (email) => {
    if (former.has(email)) return "This is a former address of someone who asked not to be mailed.";
    return hashes.size > 0 && secrets.some((secret) => hashes.has(hashOf(secret, email)))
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
