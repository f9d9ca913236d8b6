import { and, eq, gt, inArray, isNotNull, isNull, lt, type SQL, sql } from "drizzle-orm";
import type { Values } from "../db/statements.ts";
import { type Database, insertEach, insertIf, isAmong, type Statement } from "../db/statements.ts";
import { compose, type Letter } from "../mail/compose.ts";
import type { Runtime } from "../runtime.ts";
import { seal } from "../seal.ts";
import { type Lane, outbox } from "./tables.ts";

interface OutgoingMail {
  kind: string;
  /** Leave out to write to the team. */
  to?: string;
  letter: Letter;
  contactId?: string | SQL | null;
  /** The form that it quotes, so that it is erased with that form. */
  formId?: string;
  subjectKey?: string;
  onceKey?: string;
  lane?: Lane;
  /** Leave out to send at once. */
  dueAt?: Date;
  onlyIf?: SQL;
}

/** What a statement returns in order to have its rows queued by `commit`. */
export const toQueue = { outboxId: outbox.id, lane: outbox.lane, webhookId: outbox.webhookId };

export const inChannel = { mail: isNull(outbox.webhookId), webhook: isNotNull(outbox.webhookId) };

export const isUndelivered = inArray(outbox.status, ["waiting", "failed"]);

/** Spelled as in the index `outbox_waiting_mail`, which SQLite would not otherwise know to apply. */
export const isWaitingMail = sql`${outbox.status} = 'waiting' and ${outbox.webhookId} is null`;

const mostOfAKindAhead = 10;

/** So that a flood of one form keeps a password reset, or a reply, behind only a few of its mails. */
function normalUnlessFlooded(kind: string): SQL {
  return sql`iif(exists (select 1 from ${outbox} indexed by outbox_waiting_mail
    where ${isWaitingMail} and lane = 'normal' and first_due_at is null and due_at <= ${Date.now()} and kind = ${kind}
    limit 1 offset ${mostOfAKindAhead - 1}), 'overflow', 'normal')`;
}

/** An outbox row for each row of `source`, the end of a SELECT. */
export const outboxEach = (db: Database, row: Values<typeof outbox>, source: SQL) =>
  insertEach(db, outbox, row, source);

/** An outbox row, for the batch that makes the change which the mail announces. */
export function outboxMail(
  { db, settings }: Runtime,
  { to, letter, onlyIf, ...row }: OutgoingMail,
): Statement {
  const content = compose(letter);
  const payload = letter.hasSecretLink
    ? { subject: content.subject, sealed: seal(settings, JSON.stringify(content)) }
    : content;
  const lane = row.lane ?? (row.dueAt ? "normal" : normalUnlessFlooded(row.kind));
  return insertIf(
    db,
    outbox,
    { ...row, lane, recipient: to, payload, dueAt: row.dueAt ?? new Date() },
    onlyIf,
  )
    .onConflictDoNothing({ target: outbox.onceKey })
    .returning(toQueue);
}

/** What remains of a payload once there is nothing left to send. */
export const withoutSecret = sql`json_remove(${outbox.payload}, '$.sealed')`;

/** All that is given must hold. */
interface About {
  subjectKey?: string;
  subjectKeys?: string[];
  /** Every subject key that starts with this and a colon. */
  subjectGroup?: string;
  contactId?: string | SQL;
  kinds?: string[];
  /** An address, or a query for several. */
  to?: string | SQL;
}

function isAbout({ subjectKey, subjectKeys, subjectGroup, contactId, kinds, to }: About): SQL {
  return (
    and(
      subjectKey === undefined ? undefined : eq(outbox.subjectKey, subjectKey),
      subjectKeys && isAmong(outbox.subjectKey, subjectKeys),
      // A range, which the index can serve. ";" is the character after ":".
      subjectGroup === undefined
        ? undefined
        : and(gt(outbox.subjectKey, `${subjectGroup}:`), lt(outbox.subjectKey, `${subjectGroup};`)),
      contactId === undefined ? undefined : eq(outbox.contactId, contactId),
      kinds && inArray(outbox.kind, kinds),
      to === undefined ? undefined : sql`${outbox.recipient} in (${to})`,
    ) ?? sql`0`
  );
}

/** Withdraws what has not been sent, such as the reminder for a booking that has moved. */
export function cancelUnsent(db: Database, about: About): Statement {
  return db
    .update(outbox)
    .set({ status: "cancelled", payload: withoutSecret })
    .where(and(isAbout(about), isUndelivered));
}

export function readdressUnsent(db: Database, about: About, recipient: string): Statement {
  return (
    db
      .update(outbox)
      // The count is part of the idempotency key, which the provider has tied to the old address.
      .set({ recipient, envelope: null, refusals: sql`${outbox.refusals} + 1` })
      .where(and(isAbout(about), isUndelivered))
  );
}

export const tryAgain = (db: Database, which: SQL | undefined): Statement =>
  db.update(outbox).set({ status: "waiting", attempts: 0, dueAt: new Date() }).where(which);

/** Sent rows too, which takes them out of every log. */
export const forgetRows = (db: Database, which: SQL | undefined): Statement => db.delete(outbox).where(which);

export const noteBounce = (db: Database, id: string, bounce: string): Statement =>
  db.update(outbox).set({ bounce }).where(eq(outbox.id, id));

/** An outbox row's status as staff are shown it. */
export const shownStatus = sql`iif(outbox.bounce is null, outbox.status, 'bounced')`;
