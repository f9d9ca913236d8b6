import { and, ne, sql } from "drizzle-orm";
import { can } from "#contracts/permissions.ts";
import type { PrivacyRequest } from "#contracts/privacy.ts";
import type { Caller } from "#worker/features/accounts/index.ts";
import { users } from "#worker/features/accounts/tables.ts";
import { addresses, contacts } from "#worker/features/contacts/tables.ts";
import { Failure, invalidField } from "#worker/platform/failure.ts";
import type { Subject } from "./subject.ts";
import { addressesOf, subjectAt, subjectOfPeople } from "./subject.ts";

export interface Handled {
  subject: Subject;
  /** The main address of their contact, if they have one. */
  contactEmail: string | null;
  /** Every address of theirs, present and former. */
  emails: string[];
  /** Contacts who had the address, or are only said to have it. A request reaches them only when staff name one. */
  others: { contactId: string; name: string | null; email: string; leftAt: Date | null }[];
}

/** Whom a request is about, as a query: the contact that staff named, or else the present holder of the address. */
export function askedAbout({ email, contactId }: PrivacyRequest): Subject {
  return contactId ? subjectOfPeople([contactId]) : subjectAt(email);
}

export async function readRequest({ runtime, user }: Caller, asked: PrivacyRequest): Promise<Handled> {
  const { db } = runtime;
  const subject = askedAbout(asked);
  const { email, contactId } = asked;
  const linked = sql`select person_id, left_at from ${addresses} where email = ${email} and left_at is null
    union all select person_id, max(left_at) from ${addresses} where email = ${email} and left_at is not null group by person_id`;
  const [[person], own, colleagues, holders] = await db.batch([
    db.select({ id: sql<string | null>`(${subject.people})` }).from(sql`(select 1)`),
    db.select({ email: sql<string>`email` }).from(sql`(${addressesOf(subject)})`),
    db
      .select({ id: users.id })
      .from(users)
      .where(and(sql`${users.id} in (${subject.accounts})`, ne(users.role, "member"))),
    db
      .select({
        contactId: contacts.id,
        name: contacts.name,
        email: contacts.email,
        leftAt: sql<Date | null>`linked.left_at`.mapWith(addresses.leftAt),
      })
      .from(sql`(${linked}) linked`)
      .crossJoin(contacts)
      .where(sql`${contacts.id} = linked.person_id`),
  ]);
  if (colleagues.length > 0 && !can(user, "people:read"))
    throw new Failure(
      "forbidden",
      "This address is a colleague's. Only an owner can handle a request about it.",
    );
  if (contactId && !holders.some((holder) => holder.contactId === contactId))
    throw invalidField("contactId", "That contact has been merged or erased, or never had this address");
  const personId = person?.id ?? undefined;
  return {
    subject: subjectOfPeople(personId ? [personId] : [], subject.asked),
    contactEmail: holders.find((holder) => holder.contactId === personId)?.email ?? null,
    emails: own.map((address) => address.email),
    others: holders.filter(
      ({ contactId: id }, at) =>
        id !== personId && holders.findIndex((first) => first.contactId === id) === at,
    ),
  };
}

/** An export or an erasure that found nothing would say, untruly, that nothing is held. */
export function requireNamed({ others }: Handled, foundAnything: boolean): void {
  if (foundAnything || others.length === 0) return;
  throw new Failure(
    "conflict",
    "No one has this address now, but a contact used to. Check who is asking, and then name that contact in the request.",
  );
}
