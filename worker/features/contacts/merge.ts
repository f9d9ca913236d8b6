import type { SQL } from "drizzle-orm";
import { and, eq, getTableColumns, isNull, sql } from "drizzle-orm";
import { searchKey } from "#worker/platform/db/lists.ts";
import type { Database, Statement } from "#worker/platform/db/statements.ts";
import { isAmong } from "#worker/platform/db/statements.ts";
import { declarations } from "#worker/platform/personal-data.ts";
import type { Runtime } from "#worker/platform/runtime.ts";
import { canBeClaimed } from "./access.ts";
import { limitAccess } from "./change-addresses.ts";
import { markDoNotContact } from "./do-not-mail.ts";
import { deleteContacts } from "./ensure-contact.ts";
import { mergedContact } from "./merged-contact.ts";
import type { Person } from "./person.ts";
import { contactKey, presentAddresses, unchangedSinceRead } from "./person.ts";
import { withdrawConsent } from "./subscription.ts";
import type { ContactRow } from "./tables.ts";
import { addresses, contacts, mergedContacts, subscriptionRequests } from "./tables.ts";

/** For a link that names a contact who may since have been merged into another. */
export const idAfterMerges = (id: string): SQL =>
  sql`coalesce((select into_id from ${mergedContacts} merged where merged.id = ${id}), ${id})`;

/** What `kept` becomes. */
export function mergedPerson(
  kept: Person & { contact: ContactRow },
  other: Person,
): Person & { contact: ContactRow } {
  const both = { addresses: [...kept.addresses, ...other.addresses] };
  const contact = other.contact ? mergedContact(kept.contact, other.contact) : kept.contact;
  const emails = presentAddresses(both).map(({ email }) => email);
  return { id: kept.id, ...both, contact: { ...contact, searchKey: contactKey(contact, emails) } };
}

/** Points all that is `other`'s at `kept`. What their account may then see is for the caller to settle. */
export function mergePeople(
  runtime: Runtime,
  kept: Person & { contact: ContactRow },
  other: Person,
): Statement[] {
  const { db } = runtime;
  const { id, ...contact } = mergedPerson(kept, other).contact;
  const moves = declarations(runtime).flatMap(({ table, movedByMerge }) => {
    const [field] =
      Object.entries(getTableColumns(table)).find(([, column]) => column === movedByMerge) ?? [];
    return field && movedByMerge
      ? db
          .update(table)
          .set({ [field]: id })
          .where(eq(movedByMerge, other.id))
      : [];
  });
  return [
    ...unchangedSinceRead(db, other),
    // A confirmation link speaks for the address that it went to.
    db
      .update(subscriptionRequests)
      .set({ email: other.contact?.email ?? null })
      .where(and(eq(subscriptionRequests.contactId, other.id), isNull(subscriptionRequests.email))),
    // First, since the audit log's trigger lets an entry move only to where its contact went.
    db.insert(mergedContacts).values({ id: other.id, intoId: id }),
    ...moves,
    deleteContacts(db, eq(contacts.id, other.id)),
    db.update(contacts).set(contact).where(eq(contacts.id, id)),
    ...(contact.doNotContactAt ? markDoNotContact(runtime, id, contact.doNotContactAt) : []),
    ...(contact.unsubscribedAt ? withdrawConsent(runtime, id) : []),
  ];
}

/** The addresses whose records a merge shows to an account. One that staff added goes on giving no access. */
export const openedByMerge = (person: Person): string[] =>
  person.addresses.flatMap((address) =>
    canBeClaimed(address) || address.email === person.contact?.email ? address.email : [],
  );

export const openUntil = (db: Database, person: Person, accessUntil: Date): Statement =>
  db
    .update(addresses)
    .set({ accessUntil })
    .where(and(eq(addresses.personId, person.id), isAmong(addresses.email, openedByMerge(person))));

/** For the address of the person's own account. It stays another's, if another contact has it. */
export function giveAccessAt(db: Database, personId: string, email: string): Statement[] {
  const unlisted = sql`instr(char(10) || ${contacts.searchKey} || char(10), char(10) || ${searchKey(email)} || char(10)) = 0`;
  return [
    db.insert(addresses).values({ personId, email }).onConflictDoNothing(),
    limitAccess(db, personId, email, null),
    db
      .update(contacts)
      .set({ searchKey: sql`${contacts.searchKey} || char(10) || ${searchKey(email)}` })
      .where(and(eq(contacts.id, personId), unlisted)),
  ];
}
