import { sql } from "drizzle-orm";
import { type DeskQuery, stageNames, subscriptionNames } from "#contracts/desk.ts";
import type { Caller } from "#worker/features/accounts/index.ts";
import { audit } from "#worker/platform/audit/audit.ts";
import { everyPage } from "#worker/platform/db/lists.ts";
import { csvDownload } from "#worker/platform/http/csv.ts";
import { contactList } from "./read-contacts.ts";

/** All that the list of contacts shows, and their tags. Programs rely on the three columns of `contacts.csv`, so that file cannot grow. */
export async function exportDetails(
  { runtime: { db }, user }: Caller,
  filters: DeskQuery,
): Promise<Response> {
  const list = await contactList(db, filters);
  await db.batch([audit(db, { actorId: user.id, action: "contacts.exported" })]);
  const tags = sql<
    string | null
  >`(select group_concat(tag, '; ') from contact_tags where contact_id = contacts.id)`;
  const { id, email, name, company, stage, assigneeName, subscription, createdAt } = list.fields;
  const fields = { id, email, name, company, stage, assigneeName, subscription, createdAt, tags };
  return csvDownload("contact-details", everyPage(db, { ...list, fields }), {
    Email: (contact) => contact.email,
    Name: (contact) => contact.name ?? "",
    Company: (contact) => contact.company ?? "",
    Stage: (contact) => (contact.stage ? stageNames[contact.stage] : ""),
    Assignee: (contact) => contact.assigneeName ?? "",
    Tags: (contact) => contact.tags ?? "",
    "Subscription Status": (contact) => subscriptionNames[contact.subscription],
    "Date Added": (contact) => contact.createdAt.toISOString(),
  });
}
