import { and, eq, isNull, sql } from "drizzle-orm";
import { beforeAnything, type Reply } from "#contracts/inbox.ts";
import { stoppedAddresses } from "#worker/features/bounces/index.ts";
import { addresses, contacts } from "#worker/features/contacts/tables.ts";
import { answered, loadContact, record, type Work } from "#worker/features/desk/index.ts";
import { entries } from "#worker/features/desk/tables.ts";
import { commitOr } from "#worker/platform/commit.ts";
import { newId } from "#worker/platform/db/columns.ts";
import { type Database, isAmong, listOf, precondition } from "#worker/platform/db/statements.ts";
import { Failure, invalidField } from "#worker/platform/failure.ts";
import type { Save } from "#worker/platform/http/save-once.ts";
import { outboxMail } from "#worker/platform/outbox/rows.ts";
import { fileKey, mostReplyBytes } from "./attachments.ts";
import { answersByOthers, lastHeard, readSignature, readThreads, type ThreadMail } from "./conversation.ts";
import { attachments } from "./tables.ts";

// Within the 998 characters of a line, for a provider that does not fold it.
const longestReferences = 900;

/**
 * No provider lets us choose a Message-ID, and Resend does not tell us its own. So every mail of a thread also
 * refers to one made-up first message, by which a mail client can still join them.
 */
function threadHeaders(threadId: string, thread: ThreadMail[], siteUrl: string): Record<string, string> {
  const root = `<${threadId}@${new URL(siteUrl).hostname}>`;
  const known = [...new Set(thread.toReversed().flatMap(({ references }) => references))].filter(
    (id) => id !== root,
  );
  while ([root, ...known].join(" ").length > longestReferences) known.shift();
  const References = [root, ...known].join(" ");
  return thread.length === 0 ? { References } : { References, "In-Reply-To": known.at(-1) ?? root };
}

const refusersAmong = (db: Database, emails: string[]) =>
  db
    .select({ email: addresses.email })
    .from(addresses)
    .crossJoin(contacts)
    .where(
      and(
        isAmong(addresses.email, emails),
        isNull(addresses.leftAt),
        eq(contacts.id, addresses.personId),
        sql`${contacts.doNotContactAt} is not null`,
      ),
    );

export async function sendReply(work: Work & Save, reply: Reply): Promise<string> {
  const { runtime, user, claimKey, contactId } = work;
  const { db } = runtime;
  const { subject, seenId } = reply;
  const fileIds = [...new Set(reply.attachments?.map(({ id }) => id))];
  const unsent = and(
    isAmong(attachments.id, fileIds),
    sql`+${attachments.contactId} = ${contactId} and +${attachments.messageId} is null`,
  );
  const [contact, threads, signature, files, stopped, [refuser]] = await Promise.all([
    loadContact(db, contactId),
    readThreads(db, contactId),
    readSignature(db, user.id),
    db.select().from(attachments).where(unsent).orderBy(attachments.id),
    stoppedAddresses(db, sql`${listOf(reply.cc)} union select email from contacts where id = ${contactId}`),
    refusersAmong(db, reply.cc),
  ]);
  if (contact.doNotContactAt) throw new Failure("conflict", "This person has asked not to be contacted.");
  if (stopped.some(({ email }) => email === contact.email))
    throw new Failure(
      "conflict",
      `Mail to ${contact.email} has bounced. Correct the address, or clear the bounce.`,
    );
  if (stopped[0]) throw invalidField("cc", `Mail to ${stopped[0].email} has bounced`);
  if (refuser) throw invalidField("cc", `${refuser.email} has asked not to be contacted`);
  if (files.length < fileIds.length)
    throw invalidField(
      "attachments",
      "An attachment has expired, or was sent already. Remove it and attach it again",
    );
  if (files.reduce((sum, { bytes }) => sum + bytes, 0) > mostReplyBytes(runtime))
    throw invalidField(
      "attachments",
      `A reply's files can be ${mostReplyBytes(runtime) / 1024 / 1024} MB in all`,
    );

  const id = newId();
  const threadId = reply.threadId === undefined ? threads.keys().next().value : reply.threadId;
  const thread = threadId ? threads.get(threadId) : [];
  if (!thread) throw invalidField("threadId", "They have no such thread");
  const waitsElsewhere =
    Boolean(threadId) && [...threads].some(([other, [newest]]) => other !== threadId && newest?.waits);
  const text = [reply.text, signature].filter(Boolean).join("\n\n");
  const copied = reply.cc.filter((address) => address !== contact.email);
  const cc = copied.length > 0 ? copied : undefined;
  const subjectKey = `reply:${id}`;
  const letter = {
    subject,
    heading: thread.length > 0 ? "" : subject,
    paragraphs: text.split(/\n{2,}/),
    replyTo: user.email,
    invitesAnswer: true,
    cc,
    headers: threadHeaders(threadId ?? id, thread, runtime.settings.SITE_URL),
    files:
      files.length > 0
        ? files.map(({ id, name, type }) => ({ key: fileKey(id), filename: name, contentType: type }))
        : undefined,
  };
  const nothingNew = sql`coalesce(${lastHeard(contactId)}, '') <= ${seenId}
    and not exists (select 1 from ${entries} where ${answersByOthers(work)} and ${entries.id} > ${seenId})`;
  await commitOr(
    runtime,
    [
      ...claimKey(id),
      ...(seenId ? [precondition(db, contacts, and(eq(contacts.id, contactId), nothingNew))] : []),
      ...record(work, "replied_to", { id, kind: "reply", subject, text, threadId, cc }),
      db.update(attachments).set({ messageId: id }).where(unsent),
      ...answered(db, contactId, waitsElsewhere ? beforeAnything : reply.upToLeadId, subjectKey),
      outboxMail(runtime, { kind: "contact.reply", to: contact.email, contactId, subjectKey, letter }),
    ],
    new Failure(
      "conflict",
      "They have written, or a colleague has answered, since you began. Read that on the timeline, and then send again.",
    ),
  );
  return id;
}
