import { and, eq, ne, sql } from "drizzle-orm";
import { limits } from "#contracts/limits.ts";
import type { Topic } from "#contracts/newsletter.ts";
import type { Caller } from "#worker/features/accounts/index.ts";
import { isSubscribed } from "#worker/features/contacts/index.ts";
import { contacts } from "#worker/features/contacts/tables.ts";
import { audit } from "#worker/platform/audit/audit.ts";
import { commit, commitOr } from "#worker/platform/commit.ts";
import { newId } from "#worker/platform/db/columns.ts";
import {
  type Database,
  insertEach,
  insertIf,
  isAmong,
  precondition,
  requireFreeName,
} from "#worker/platform/db/statements.ts";
import { Failure, found } from "#worker/platform/failure.ts";
import type { Save } from "#worker/platform/http/save-once.ts";
import { cancelUnsent } from "#worker/platform/outbox/rows.ts";
import type { Runtime } from "#worker/platform/runtime.ts";
import { issueState, subjectKeyOf } from "./read-issues.ts";
import { readerOf } from "./subscribe.ts";
import { issues, topicRefusals, topics } from "./tables.ts";
export const listTopics = (db: Database) => db.select().from(topics).orderBy(topics.id);

export async function addTopic({ runtime, user, claimKey }: Save, topic: Topic): Promise<string> {
  const { db } = runtime;
  const id = newId();
  await requireFreeName(db, topics, { id, ...topic });
  await commitOr(
    runtime,
    [
      ...claimKey(id),
      insertIf(
        db,
        topics,
        { ...topic, id },
        sql`(select count(*) from ${topics}) < ${limits.newsletterTopics}`,
      ),
      precondition(db, topics, eq(topics.id, id)),
      audit(db, {
        actorId: user.id,
        action: "newsletter_topic.added",
        subjectId: id,
        details: { name: topic.name },
      }),
    ],
    new Failure("conflict", `The newsletter can have ${limits.newsletterTopics} topics. Delete one first.`),
  );
  return id;
}

export async function changeTopic({ runtime, user }: Caller, id: string, topic: Topic): Promise<void> {
  const { db } = runtime;
  await requireFreeName(db, topics, { id, ...topic });
  await commitOr(
    runtime,
    [
      precondition(db, topics, eq(topics.id, id)),
      db.update(topics).set(topic).where(eq(topics.id, id)),
      audit(db, {
        actorId: user.id,
        action: "newsletter_topic.changed",
        subjectId: id,
        details: { name: topic.name },
      }),
    ],
    new Failure("not_found", "There is no such topic."),
  );
}

export async function deleteTopic({ runtime, user }: Caller, id: string): Promise<void> {
  const { db } = runtime;
  found(await db.select().from(topics).where(eq(topics.id, id)).get(), "topic");
  await commitOr(
    runtime,
    [
      precondition(
        db,
        topics,
        sql`id = ${id} and not exists (select 1 from ${issues} where topic_id = ${id} and sent_at is null)`,
      ),
      db.delete(topics).where(eq(topics.id, id)),
      audit(db, { actorId: user.id, action: "newsletter_topic.deleted", subjectId: id }),
    ],
    new Failure("conflict", "An issue that has not gone yet is on this topic. Change or delete that first."),
  );
}

export async function readPreferences(runtime: Runtime, token: string) {
  const { db } = runtime;
  const contactId = readerOf(runtime, token);
  const [all, refused, subscribed] = await Promise.all([
    listTopics(db),
    db.select().from(topicRefusals).where(eq(topicRefusals.contactId, contactId)),
    db.$count(contacts, and(eq(contacts.id, contactId), isSubscribed)),
  ]);
  return {
    subscribed: subscribed > 0,
    topics: all.map((topic) => ({ ...topic, wanted: !refused.some(({ topicId }) => topicId === topic.id) })),
  };
}

/** It subscribes no one. A copy that is still waiting to go, on a topic that they now refuse, is withdrawn. */
export async function savePreferences(
  runtime: Runtime,
  token: string,
  choices: Record<string, boolean>,
): Promise<void> {
  const { db } = runtime;
  const contactId = readerOf(runtime, token);
  const refused = Object.keys(choices).filter((id) => !choices[id]);
  const sending = await db
    .select({ id: issues.id })
    .from(issues)
    .where(and(isAmong(issues.topicId, refused), ne(issueState, "sent")));
  await commit(runtime, [
    db
      .delete(topicRefusals)
      .where(
        and(eq(topicRefusals.contactId, contactId), isAmong(topicRefusals.topicId, Object.keys(choices))),
      ),
    insertEach(
      db,
      topicRefusals,
      { contactId: sql`contacts.id`, topicId: sql`${topics.id}` },
      sql`from ${contacts}, ${topics} where ${and(eq(contacts.id, contactId), isAmong(topics.id, refused))}`,
    ),
    cancelUnsent(db, { contactId, subjectKeys: sending.map(({ id }) => subjectKeyOf(id)) }),
  ]);
}
