// A person's threads, and what someone who is writing to them must know.
import { and, desc, eq, isNull, type SQL, sql } from "drizzle-orm";
import { withoutRe } from "#contracts/inbox.ts";
import { stoppedAddresses } from "#worker/features/bounces/index.ts";
import { loadContact, type Work } from "#worker/features/desk/index.ts";
import { entries } from "#worker/features/desk/tables.ts";
import { isSnoozed, isUnanswered } from "#worker/features/leads/index.ts";
import { leads } from "#worker/features/leads/tables.ts";
import type { Database } from "#worker/platform/db/statements.ts";
import { replyMailbox } from "#worker/platform/mail/reply-address.ts";
import { mostReplyBytes } from "./attachments.ts";
import { messages, signatures } from "./tables.ts";

export interface ThreadMail {
  id: string;
  threadId: string;
  subject: string;
  /** The Message-IDs that lead up to it, and its own if that is known. */
  references: string[];
  /** Everyone on it, as far as it says. */
  people: string[];
  /** It is theirs, and came in their present wait. */
  waits: boolean;
}

const mostRead = 100;

/** Those that wait come first, and then the newest. An automatic reply is no part of a thread. */
export async function readThreads(db: Database, contactId: string): Promise<Map<string, ThreadMail[]>> {
  const { id, threadId, subject, references, sender, others } = messages;
  const providerId = sql<
    string | null
  >`(select provider_id from outbox where subject_key = 'reply:' || contact_entries.id)`;
  const waits = sql`exists (select 1 from leads where leads.contact_id = ${contactId} and +needs_reply
    and coalesce(waits_again_since, leads.created_at) <= messages.created_at)`.mapWith(Boolean);
  const [received, sent] = await db.batch([
    db
      .select({ id, threadId, subject, references, sender, others, waits })
      .from(messages)
      .where(and(eq(messages.contactId, contactId), isNull(messages.automatic)))
      .orderBy(desc(id))
      .limit(mostRead),
    db
      .select({
        id: entries.id,
        threadId: entries.threadId,
        subject: entries.subject,
        cc: entries.cc,
        providerId,
      })
      .from(entries)
      .where(and(eq(entries.contactId, contactId), eq(entries.kind, "reply")))
      .orderBy(desc(entries.id))
      .limit(mostRead),
  ]);
  const mails = [
    ...received.map(({ sender, others, ...mail }) => ({ ...mail, people: [sender, ...others] })),
    ...sent.map(({ id, threadId, subject, cc, providerId }) => ({
      ...{ id, threadId: threadId ?? id, subject: subject ?? "", people: cc ?? [], waits: false },
      // Cloudflare's name for a mail is its Message-ID. Resend's is not.
      references: providerId?.includes("@") ? [`<${providerId.replace(/[<>]/g, "")}>`] : [],
    })),
  ];
  const threads = Map.groupBy(
    mails.sort((a, b) => (a.id < b.id ? 1 : -1)),
    (mail) => mail.threadId,
  );
  return new Map([...threads].sort(([, [a]], [, [b]]) => Number(b?.waits) - Number(a?.waits)));
}

/** The id of the newest thing that they sent. */
export const lastHeard = (contactId: string): SQL<string | null> =>
  sql`(select max(coalesce(heard_id, id)) from leads where contact_id = ${contactId})`;

/** The start of their newest mail since a lead, or else of the lead's own message. */
export const lastWords = (contactId: SQL | string, leadId: SQL, length: number): SQL<string> =>
  sql`substr(coalesce(
    (select iif(text = '', subject, text) from messages
      where messages.contact_id = ${contactId} and messages.id > ${leadId} and automatic is null order by messages.id desc limit 1),
    (select message from leads asked where asked.id = ${leadId})), 1, ${length})`;

export const answersByOthers = ({ contactId, user }: Work): SQL =>
  sql`${entries.contactId} = ${contactId} and ${entries.kind} in ('reply', 'call', 'outside-reply') and ${entries.authorId} is not ${user.id}`;

export async function readSignature(db: Database, userId: string): Promise<string | null> {
  return (await db.select().from(signatures).where(eq(signatures.userId, userId)).get())?.text ?? null;
}

export async function readConversation(work: Work) {
  const { runtime, user, contactId } = work;
  const { db } = runtime;
  const [contact, threads, stopped, signature, [standing], [colleague]] = await Promise.all([
    loadContact(db, contactId),
    readThreads(db, contactId),
    stoppedAddresses(db, sql`select email from addresses where person_id = ${contactId} and left_at is null`),
    readSignature(db, user.id),
    db
      .select({
        newestId: lastHeard(contactId),
        complainedAt: sql`(select max(bounces.created_at) from bounces where kind = 'complaint'
          and bounces.email in (select email from addresses where person_id = ${contactId} and left_at is null))`.mapWith(
          leads.createdAt,
        ) as SQL<Date | null>,
        lastWords: lastWords(
          contactId,
          sql`(select max(+id) from leads where contact_id = ${contactId})`,
          500,
        ),
        waiting: sql`count(*)`.mapWith(Boolean),
        again: sql`count(${leads.waitsAgainSince})`.mapWith(Boolean),
        snoozedUntil: sql`iif(min(${isSnoozed()}), min(${leads.snoozedUntil}), null)`.mapWith(
          leads.snoozedUntil,
        ) as SQL<Date | null>,
      })
      .from(leads)
      .where(and(eq(leads.contactId, contactId), sql`+(${isUnanswered})`)),
    db
      .select({
        id: entries.id,
        name: sql<string | null>`(select full_name from users where users.id = author_id)`,
      })
      .from(entries)
      .where(answersByOthers(work))
      .orderBy(desc(entries.id))
      .limit(1),
  ]);
  const ours = [contact.email, replyMailbox(runtime)];
  return {
    ...{
      newestId: null,
      complainedAt: null,
      lastWords: "",
      waiting: false,
      again: false,
      snoozedUntil: null,
      ...standing,
    },
    colleague: colleague ?? null,
    threads: [...threads].map(([id, mails]) => ({
      id,
      subject: withoutRe(mails[0]?.subject ?? ""),
      waits: Boolean(mails[0]?.waits),
      others: [...new Set(mails.flatMap(({ people }) => people))].filter(
        (address) => !ours.includes(address),
      ),
    })),
    stopped,
    signature,
    answersComeBack: replyMailbox(runtime) !== null,
    mostBytes: mostReplyBytes(runtime),
  };
}
