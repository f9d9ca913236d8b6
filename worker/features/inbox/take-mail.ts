import type { ForwardableEmailMessage } from "@cloudflare/workers-types/index.ts";
import { and, eq, gt, inArray, isNotNull, isNull, sql } from "drizzle-orm";
import { dayIn } from "#contracts/days.ts";
import { limits } from "#contracts/limits.ts";
import { rolesWith } from "#contracts/permissions.ts";
import { users } from "#worker/features/accounts/tables.ts";
import { contacts } from "#worker/features/contacts/tables.ts";
import { commit } from "#worker/platform/commit.ts";
import { newId } from "#worker/platform/db/columns.ts";
import { brokeUnique, type Database, type Statement } from "#worker/platform/db/statements.ts";
import { despiteInterruptions } from "#worker/platform/db/transient.ts";
import { sha256 } from "#worker/platform/digests.ts";
import { Failure } from "#worker/platform/failure.ts";
import { logError, rootCause } from "#worker/platform/log.ts";
import { answeredMail } from "#worker/platform/mail/reply-address.ts";
import { noteBounce, outboxMail } from "#worker/platform/outbox/rows.ts";
import { outbox } from "#worker/platform/outbox/tables.ts";
import type { Runtime } from "#worker/platform/runtime.ts";
import { firm } from "#worker/platform/site.ts";
import { storeFiles } from "./attachments.ts";
import { answerNotice, unsortedNotice } from "./emails.ts";
import { hasLead, makeWait } from "./make-wait.ts";
import type { IncomingMail } from "./read-mail.ts";
import { messages } from "./tables.ts";

/** Anyone can write to the mailbox, and a robot that we did not recognise could go on answering. */
const mostInADay = { unsorted: 500, fromAPerson: 200, notices: 20 };

const dayAgo = (): Date => new Date(Date.now() - 86_400_000);

/** The mail of ours that a signed address names, and its person. An erased person's rows have no recipient. */
function readOriginal(db: Database, outboxId: string) {
  const { id, name, email } = contacts;
  return db
    .select({
      contact: { id, name, email, hasLead },
      id: outbox.id,
      writtenTo: outbox.recipient,
      assignee: sql<string | null>`(select email from users where users.id = contacts.assignee_id)`,
      threadId: sql<string>`coalesce((select coalesce(thread_id, reply.id) from contact_entries reply
        where reply.id = substr(outbox.subject_key, 7) and outbox.kind = 'contact.reply'), outbox.id)`,
    })
    .from(outbox)
    .innerJoin(contacts, eq(contacts.id, outbox.contactId))
    .where(and(eq(outbox.id, outboxId), isNotNull(outbox.recipient)))
    .get();
}
type Original = Awaited<ReturnType<typeof readOriginal>>;

async function store(
  runtime: Runtime,
  { files, date, undelivered, ...mail }: IncomingMail,
  original: Original,
): Promise<void> {
  const { db, settings } = runtime;
  const contactId = original?.contact.id ?? null;
  // Not the Message-ID alone: some senders reuse one, and a stranger could send ahead under another's.
  const digest = sha256(
    JSON.stringify([
      contactId,
      mail.references.at(-1),
      date,
      mail.sender,
      mail.subject,
      mail.text,
      files.map(({ content }) => content.length),
    ]),
  );
  const sameSource = contactId ? eq(messages.contactId, contactId) : isNull(messages.contactId);
  const [repeats, today, staff] = await Promise.all([
    db.$count(messages, eq(messages.digest, digest)),
    db.$count(messages, and(sameSource, gt(messages.createdAt, dayAgo()))),
    db.$count(users, and(eq(users.email, mail.sender), inArray(users.role, rolesWith("inbox:write")))),
  ]);
  const byColleague = original !== undefined && staff > 0 && mail.sender !== original.writtenTo;
  if (repeats > 0) return;
  if (today >= (contactId ? mostInADay.fromAPerson : mostInADay.unsorted))
    throw new Failure("rate_limited", `This mailbox is full for today. Please write to ${firm().email}.`);

  const id = newId();
  const row = {
    ...mail,
    id,
    digest,
    createdAt: new Date(),
    automatic: mail.automatic ?? (byColleague ? ("colleague" as const) : null),
    contactId,
    threadId: original?.threadId ?? id,
    writtenTo: original?.writtenTo ?? null,
  };
  function news(): Statement[] {
    if (!original) {
      const letter = unsortedNotice(firm().heldSpamDays, settings.SITE_URL);
      return [
        outboxMail(runtime, {
          kind: "inbox.unsorted",
          onceKey: `unsorted:${dayIn(firm().timeZone)}`,
          letter,
        }),
      ];
    }
    const { contact, assignee } = original;
    const letter = answerNotice(contact, row, settings.SITE_URL);
    const notice = outboxMail(runtime, {
      kind: "inbox.answer",
      to: assignee ?? undefined,
      contactId,
      letter,
    });
    return [...makeWait(runtime, contact, row), ...(today < mostInADay.notices ? [notice] : [])];
  }
  const { statements } = await storeFiles(runtime, files, { messageId: id });
  await commit(runtime, [
    db.insert(messages).values(row),
    ...statements,
    ...(row.automatic ? [] : news()),
    ...(original && undelivered.includes(original.writtenTo ?? "")
      ? [noteBounce(db, original.id, "Their mail server sent it back.")]
      : []),
  ]).catch((error: unknown) => {
    if (!brokeUnique(error, messages.digest)) throw error;
  });
}

interface Delivery {
  from: string;
  to: string;
  raw: ReadableStream | string;
}

/** Only the signature in `to` says whose it is. A `Failure` is a reason to give the sender. */
export async function takeMail(runtime: Runtime, { from, to, raw }: Delivery): Promise<void> {
  const { readMail } = await import("./read-mail.ts");
  const mail = await readMail(raw, from, runtime.settings.SITE_URL).catch(() => {
    throw new Failure("invalid", `This message could not be read. Please write to ${firm().email}.`);
  });
  if (mail.files.length > limits.incomingFiles)
    throw new Failure("too_large", `A message can have ${limits.incomingFiles} attachments at most.`);
  const outboxId = answeredMail(runtime, to);
  const others = mail.others.filter(
    (address) => address !== to.toLowerCase() && !answeredMail(runtime, address),
  );
  await despiteInterruptions(async () =>
    store(runtime, { ...mail, others }, outboxId ? await readOriginal(runtime.db, outboxId) : undefined),
  );
}

/** A message is accepted only once it is stored. After any error that is thrown, its sender's server is told so. */
export async function takeEmail(runtime: Runtime, message: ForwardableEmailMessage): Promise<void> {
  const { from, to, raw, rawSize } = message;
  if (rawSize > limits.incomingBytes)
    return message.setReject(
      `A message can be ${limits.incomingBytes / 1024 / 1024} MB at most, attachments included.`,
    );
  try {
    await takeMail(runtime, { from, to, raw: raw as unknown as ReadableStream });
  } catch (error) {
    if (error instanceof Failure) return message.setReject(error.message);
    logError("mail.not_taken", error);
    // Cloudflare logs what is thrown, and a query's error quotes its values.
    throw new Error(rootCause(error).name);
  }
}
