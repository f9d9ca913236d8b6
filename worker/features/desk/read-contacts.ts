import { and, eq, or, type SQL, sql } from "drizzle-orm";
import type { DeskQuery } from "#contracts/desk.ts";
import { inPipeline, subscriptionFields } from "#worker/features/contacts/index.ts";
import { contacts, mergedContacts } from "#worker/features/contacts/tables.ts";
import { emergencies } from "#worker/features/emergency/tables.ts";
import { leads } from "#worker/features/leads/tables.ts";
import { hasTag, loadSegment, meets } from "#worker/features/segments/index.ts";
import { hasDigits, matchesSearch } from "#worker/platform/db/search.ts";
import type { Database } from "#worker/platform/db/statements.ts";
import { Failure, found } from "#worker/platform/failure.ts";
import { telLink } from "#worker/platform/phones.ts";

function fields() {
  const { id, email, name, company, createdAt, stage, assigneeId, followUpOn } = contacts;
  const assigneeName = sql<
    string | null
  >`(select full_name from users where users.id = contacts.assignee_id)`;
  return {
    id,
    email,
    name,
    company,
    createdAt,
    stage,
    assigneeId,
    assigneeName,
    followUpOn,
    ...subscriptionFields(),
  };
}

/** Their own number, or one that they gave on a form. */
function hasPhone(digits: string): SQL | undefined {
  const onForms = [leads, emergencies].map(
    (form) => sql`${contacts.id} in (select contact_id from ${form} where ${hasDigits(form.phone, digits)})`,
  );
  return or(hasDigits(contacts.phone, digits), ...onForms);
}

export async function contactList(db: Database, filters: DeskQuery) {
  const { q, service, segment, tag } = filters;
  return {
    table: contacts,
    fields: fields(),
    tally: "contacts" as const,
    narrowedBy: and(
      matchesSearch(q, [contacts.searchKey], hasPhone),
      inPipeline(filters),
      segment ? meets(await loadSegment(db, segment)) : undefined,
      tag ? hasTag(tag) : undefined,
      service
        ? sql`${contacts.id} in (select contact_id from ${leads} where ${eq(leads.service, service)})`
        : undefined,
    ),
  };
}

export function selectContact(db: Database, id: string) {
  const phone = sql<string | null>`coalesce(contacts.phone, (select phone from (
    select id, phone from leads where contact_id = contacts.id and phone is not null
    union all select id, phone from emergencies where contact_id = contacts.id) order by id desc limit 1))`;
  const unanswered = sql<number>`(select count(*) from leads where contact_id = contacts.id and needs_reply)`;
  const newestLeadId = sql<string | null>`(select max(id) from leads where contact_id = contacts.id)`;
  const refuserId = sql<string | null>`(select former.person_id from addresses former
    cross join contacts refuser on refuser.id = former.person_id
    where former.email = contacts.email and former.left_at is not null
      and refuser.do_not_contact_at is not null and refuser.id <> contacts.id limit 1)`;
  return db
    .select({
      ...fields(),
      doNotContactAt: contacts.doNotContactAt,
      /** Someone who is not to be contacted, and used to have this address. */
      refuserId,
      phone,
      unanswered,
      newestLeadId,
    })
    .from(contacts)
    .where(eq(contacts.id, id));
}

export function contactView([row]: Awaited<ReturnType<typeof selectContact>>) {
  const contact = found(row, "contact");
  return { ...contact, phoneLink: contact.phone && telLink(contact.phone) };
}

export type Contact = ReturnType<typeof contactView>;

export async function loadContact(db: Database, id: string): Promise<Contact> {
  const [rows, [merged]] = await db.batch([
    selectContact(db, id),
    db.select().from(mergedContacts).where(eq(mergedContacts.id, id)),
  ]);
  if (merged)
    throw new Failure("not_found", "This contact has been merged into another.", {
      mergedInto: merged.intoId,
    });
  return contactView(rows);
}
