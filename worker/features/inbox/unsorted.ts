// Mail with no valid signature. Its From proves nothing, so a person decides whose it is.
import { subDays } from "date-fns/subDays";
import { and, count, eq, isNull, lt, type SQL, sql } from "drizzle-orm";
import type { AttachedFile, LeadFromMail } from "#contracts/inbox.ts";
import type { ListQuery } from "#contracts/lists.ts";
import { contactIdOf } from "#worker/features/contacts/index.ts";
import { contacts } from "#worker/features/contacts/tables.ts";
import { audit } from "#worker/platform/audit/audit.ts";
import { commitOr } from "#worker/platform/commit.ts";
import { listPage } from "#worker/platform/db/lists.ts";
import { matchesSearch } from "#worker/platform/db/search.ts";
import { type Database, precondition, type Statement } from "#worker/platform/db/statements.ts";
import { Failure, found } from "#worker/platform/failure.ts";
import type { User } from "#worker/platform/http/context.ts";
import type { Runtime } from "#worker/platform/runtime.ts";
import { firm } from "#worker/platform/site.ts";
import { filesOf } from "./attachments.ts";
import { hasLead, leadFromMail, makeWait } from "./make-wait.ts";
import { messages } from "./tables.ts";

const isUnsorted = isNull(messages.contactId);
const { id, createdAt, sender, senderName, subject, automatic, others } = messages;

export const countUnsorted = (db: Database) => db.select({ total: count() }).from(messages).where(isUnsorted);

export const listUnsorted = (db: Database, { q, cursor }: ListQuery) =>
  listPage(
    db,
    {
      table: messages,
      fields: {
        id,
        createdAt,
        sender,
        senderName,
        subject,
        automatic,
        preview: sql<string>`substr(${messages.text}, 1, 200)`,
      },
      where: and(isUnsorted, matchesSearch(q, [sender, senderName, subject, messages.text])),
    },
    cursor,
  );

export async function readMessage(db: Database, messageId: string) {
  const { contactId, text, folded } = messages;
  const files = filesOf(sql`messages.id`).mapWith((json: string): AttachedFile[] => JSON.parse(json));
  const fields = {
    id,
    createdAt,
    contactId,
    sender,
    senderName,
    others,
    subject,
    automatic,
    text,
    folded,
    files,
  };
  return found(await db.select(fields).from(messages).where(eq(id, messageId)).get(), "message");
}

const sortedAlready = (): Failure =>
  new Failure("conflict", "This message has been sorted or discarded already.");

function sort(
  runtime: Runtime,
  user: User,
  messageId: string,
  action: string,
  statements: Statement[],
): Promise<void> {
  const { db } = runtime;
  return commitOr(
    runtime,
    [
      precondition(db, messages, and(eq(id, messageId), isUnsorted)),
      ...statements,
      audit(db, { actorId: user.id, action: `message.${action}`, subjectId: messageId }),
    ],
    sortedAlready(),
  );
}

const give = (db: Database, messageId: string, contactId: string | SQL): Statement =>
  db.update(messages).set({ contactId }).where(eq(id, messageId));

/** A repeat, as after a lost answer, changes nothing. */
export async function attachMessage(
  runtime: Runtime,
  user: User,
  messageId: string,
  contactId: string,
): Promise<void> {
  const { db } = runtime;
  const [message, [contact]] = await Promise.all([
    readMessage(db, messageId),
    db
      .select({ id: contacts.id, name: contacts.name, email: contacts.email, hasLead })
      .from(contacts)
      .where(eq(contacts.id, contactId)),
  ]);
  if (message.contactId === contactId) return;
  const waits = makeWait(runtime, found(contact, "contact"), message);
  await sort(runtime, user, messageId, "attached", [
    give(db, messageId, contactId),
    ...(message.automatic ? [] : waits),
  ]);
}

export async function makeLead(
  runtime: Runtime,
  user: User,
  messageId: string,
  person: LeadFromMail,
  claim: Statement[],
): Promise<void> {
  const { db } = runtime;
  const lead = leadFromMail(runtime, person, await readMessage(db, messageId));
  await sort(runtime, user, messageId, "made_a_lead", [
    ...claim,
    ...lead,
    give(db, messageId, contactIdOf(person.email)),
  ]);
}

export const discardMessage = (runtime: Runtime, user: User, messageId: string): Promise<void> =>
  sort(runtime, user, messageId, "discarded", [runtime.db.delete(messages).where(eq(id, messageId))]);

const unsortedBefore = (cutOff: Date): SQL | undefined => and(isUnsorted, lt(createdAt, cutOff));

export const countUnsortedBefore = ({ db }: Runtime, cutOff: Date): Promise<number> =>
  db.$count(messages, unsortedBefore(cutOff));

export async function deleteOldUnsorted({ db }: Runtime, now: Date): Promise<void> {
  await db.delete(messages).where(unsortedBefore(subDays(now, firm().heldSpamDays)));
}
