import { and, eq, inArray, type SQL, sql } from "drizzle-orm";
import { limits } from "#contracts/limits.ts";
import type { Caller } from "#worker/features/accounts/index.ts";
import { contacts } from "#worker/features/contacts/tables.ts";
import { audit } from "#worker/platform/audit/audit.ts";
import { type Database, insertEach } from "#worker/platform/db/statements.ts";
import { found, invalidField } from "#worker/platform/failure.ts";
import { contactTags } from "./tables.ts";
/** Each tag once. It steps through the index, since there may be 100,000 of one. */
export async function listTags(db: Database): Promise<string[]> {
  const rows = await db.all<{ tag: string }>(sql`with recursive seen(tag) as (
    select min(tag) from ${contactTags}
    union all select (select min(tag) from ${contactTags} where tag > seen.tag) from seen where tag is not null limit 500)
    select tag from seen where tag is not null`);
  return rows.map(({ tag }) => tag);
}

export const tagsOf = async (db: Database, contactId: string): Promise<string[]> =>
  (await db.select().from(contactTags).where(eq(contactTags.contactId, contactId))).map(({ tag }) => tag);

/** Answers how many contacts it changed. One who has all the tags that they may is left as they are. */
export async function changeTag(
  { runtime, user }: Caller,
  which: SQL | undefined,
  tag: string,
  change: "added" | "removed",
  contactId?: string,
): Promise<number> {
  const { db } = runtime;
  const hasRoom = sql`(select count(*) from contact_tags theirs where theirs.contact_id = contacts.id) < ${limits.tagsOnAContact}`;
  const [{ meta }] = await db.batch([
    change === "added"
      ? insertEach(
          db,
          contactTags,
          { contactId: sql`contacts.id`, tag },
          sql`from ${contacts} where ${and(which, hasRoom)}`,
        ).onConflictDoNothing()
      : db
          .delete(contactTags)
          .where(
            and(
              eq(contactTags.tag, tag),
              inArray(contactTags.contactId, db.select({ id: contacts.id }).from(contacts).where(which)),
            ),
          ),
    audit(db, {
      actorId: user.id,
      action: `tag.${change}`,
      contactId,
      subjectId: contactId,
      details: { tag },
    }),
  ]);
  return meta.changes;
}

export async function tagContact(
  caller: Caller,
  id: string,
  tag: string,
  change: "added" | "removed",
): Promise<{ tags: string[] }> {
  const { db } = caller.runtime;
  const [contact, before] = await Promise.all([
    db.select({ id: contacts.id }).from(contacts).where(eq(contacts.id, id)).get(),
    tagsOf(db, id),
  ]);
  found(contact, "contact");
  const others = before.filter((one) => one !== tag);
  if (change === "added" && others.length >= limits.tagsOnAContact)
    throw invalidField("tag", `A contact can have ${limits.tagsOnAContact} tags`);
  await changeTag(caller, eq(contacts.id, id), tag, change, id);
  return { tags: change === "added" ? [...others, tag].sort() : others };
}
