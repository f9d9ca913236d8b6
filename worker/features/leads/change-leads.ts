import { and, eq, isNotNull, or, type SQL, sql } from "drizzle-orm";
import type { SQLiteUpdateSetSource } from "drizzle-orm/sqlite-core";
import { newId } from "#worker/platform/db/columns.ts";
import type { Database, Statement } from "#worker/platform/db/statements.ts";
import { isAmong } from "#worker/platform/db/statements.ts";
import { cancelUnsent } from "#worker/platform/outbox/rows.ts";
import { leadSubject } from "./announce-lead.ts";
import { isUnanswered } from "./filters.ts";
import type { Lead } from "./tables.ts";
import { leads } from "./tables.ts";

interface Answer {
  /** Leads that are closed without a reply do not count towards the time to first reply. */
  replied: boolean;
  /** The subject key of the mail that carries the reply. If that mail does not go, the leads wait again. */
  byMail?: string | undefined;
}

/** Takes leads off the unanswered list. It also takes over from an earlier reply that has yet to go. */
export function settleLeads(db: Database, which: SQL, { replied, byMail }: Answer): Statement {
  return db
    .update(leads)
    .set({
      needsReply: false,
      answeredAt: replied
        ? sql`iif(waits_again_since is null, ${Date.now()}, answered_at)`
        : leads.answeredAt,
      snoozedUntil: null,
      unsentReply: byMail ?? null,
    })
    .where(and(which, sql`+(${or(isUnanswered, isNotNull(leads.unsentReply))})`));
}

/** Holds for a lead of which nothing has been heard since the id that a writer had seen. */
export const seenBy = (upTo: string | null | undefined): SQL =>
  upTo ? sql`coalesce(${leads.heardId}, ${leads.id}) <= ${upTo}` : sql`true`;

/** The person has written again, or a reply did not reach them. Their newest lead waits, and any snooze ends. */
export function waitAgain(db: Database, contactId: string, since: Date | "as before"): Statement[] {
  const theirs = eq(leads.contactId, contactId);
  return [
    db
      .update(leads)
      .set({ snoozedUntil: null })
      .where(and(theirs, sql`+${leads.snoozedUntil} is not null`)),
    db
      .update(leads)
      .set({
        needsReply: true,
        heardId: newId(),
        unsentReply: null,
        waitsAgainSince:
          since === "as before"
            ? sql`iif(needs_reply, waits_again_since, coalesce(waits_again_since, created_at))`
            : sql`iif(needs_reply, min(waits_again_since, ${+since}), ${+since})`,
      })
      .where(eq(leads.id, sql`(select max(+id) from leads where contact_id = ${contactId})`)),
  ];
}

export const snoozeLeads = (db: Database, which: SQL | undefined, until: Date | null): Statement =>
  db
    .update(leads)
    .set({ snoozedUntil: until })
    .where(and(which, sql`+(${isUnanswered})`));

/** What becomes of a consultation request after it has arrived. */
export const changeRequest = (
  db: Database,
  id: string,
  change: Partial<Pick<Lead, "status" | "timeZone">>,
): Statement => db.update(leads).set(change).where(eq(leads.id, id));

const quiet = { awaitsDigest: false, unsentReply: null, snoozedUntil: null };

function quietly(db: Database, ids: string[], change: SQLiteUpdateSetSource<typeof leads>): Statement[] {
  return [
    cancelUnsent(db, { subjectKeys: ids.map(leadSubject) }),
    db
      .update(leads)
      .set({ ...quiet, ...change })
      .where(isAmong(leads.id, ids)),
  ];
}

export const closeLeads = (db: Database, ids: string[]): Statement[] =>
  quietly(db, ids, { needsReply: false, status: sql`iif(status = 'pending', 'cancelled', status)` });

export const markAsSpam = (db: Database, ids: string[]): Statement[] =>
  quietly(db, ids, { heldReason: "Marked as spam by staff", markedSpamAt: new Date(), contactId: null });

export const deleteLeads = (db: Database, ids: string[]): Statement =>
  db.delete(leads).where(isAmong(leads.id, ids));
