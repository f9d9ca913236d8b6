// The inbox is the people whose leads wait for a reply.
import { and, count, eq, isNull, not, type SQL, sql } from "drizzle-orm";
import { longMoment } from "#contracts/days.ts";
import type { InboxView } from "#contracts/inbox.ts";
import { pageSize, type RankedQuery } from "#contracts/lists.ts";
import { contacts } from "#worker/features/contacts/tables.ts";
import { changeContact, loadContact, record, type Work } from "#worker/features/desk/index.ts";
import {
  isSnoozed,
  isUnanswered,
  seenBy,
  settleLeads,
  snoozeLeads,
  waitingSince,
} from "#worker/features/leads/index.ts";
import { leads } from "#worker/features/leads/tables.ts";
import { commit } from "#worker/platform/commit.ts";
import { rankedPage } from "#worker/platform/db/lists.ts";
import { matchesSearch } from "#worker/platform/db/search.ts";
import {
  brokePrecondition,
  type Database,
  precondition,
  type Statement,
} from "#worker/platform/db/statements.ts";
import { Failure } from "#worker/platform/failure.ts";
import type { User } from "#worker/platform/http/context.ts";
import { firm } from "#worker/platform/site.ts";
import { lastWords } from "./conversation.ts";

const longestPreview = 200;

/** Longest waiting first, or for those that are snoozed, soonest back. */
export async function listInbox(
  db: Database,
  user: User,
  { view = "waiting", q, cursor = 0 }: RankedQuery & { view?: InboxView | undefined },
) {
  const people = db
    .select({
      contactId: leads.contactId,
      since: sql`min(${waitingSince})`.mapWith(leads.createdAt).as("since"),
      snoozed: sql`min(${isSnoozed()})`.as("snoozed"),
      until: sql`min(${leads.snoozedUntil})`.as("until"),
      leadId: sql`max(${leads.id})`.as("lead_id"),
      newestId: sql<string>`max(coalesce(${leads.heardId}, ${leads.id}))`.as("newest_id"),
    })
    .from(leads)
    .where(isUnanswered)
    // The plus has SQLite start from the leads that wait, and not from every contact.
    .groupBy(sql`+${leads.contactId}`)
    .as("people");
  const awake = not(sql`${people.snoozed}`);
  const inView: Record<InboxView, SQL | undefined> = {
    waiting: awake,
    mine: and(awake, eq(contacts.assigneeId, user.id)),
    unassigned: and(awake, isNull(contacts.assigneeId)),
    snoozed: sql`${people.snoozed}`,
  };
  const where = and(eq(contacts.id, people.contactId), inView[view], matchesSearch(q, [contacts.searchKey]));
  const { id, name, email, company, assigneeId } = contacts;
  const preview = lastWords(sql`contacts.id`, sql`lead_id`, longestPreview);
  const page = db
    .select({
      ...{
        id,
        name,
        email,
        company,
        assigneeId,
        preview,
        waitingSince: people.since,
        newestId: people.newestId,
      },
      bounces:
        sql`exists (select 1 from bounces where bounces.email = contacts.email and +stops_mail)`.mapWith(
          Boolean,
        ),
      assigneeName: sql<string | null>`(select full_name from users where users.id = contacts.assignee_id)`,
      snoozedUntil: sql`iif(snoozed, until, null)`.mapWith(leads.snoozedUntil) as SQL<Date | null>,
    })
    .from(people)
    .crossJoin(contacts)
    .where(where)
    .orderBy(sql`${view === "snoozed" ? people.until : people.since}`, id)
    .limit(pageSize)
    .offset(cursor);
  return rankedPage(
    await Promise.all([page, db.select({ total: count() }).from(people).crossJoin(contacts).where(where)]),
    cursor,
  );
}

/** Whatever came after `upTo` goes on waiting, and the answer says so. */
async function changeWait(
  work: Work,
  upTo: string | null | undefined,
  change: { action: string; text: string; statement: (which: SQL) => Statement },
): Promise<void> {
  const { runtime, contactId } = work;
  const theirs = sql`${eq(leads.contactId, contactId)} and +(${isUnanswered})`;
  const [{ unanswered }, unseen] = await Promise.all([
    loadContact(runtime.db, contactId),
    runtime.db.$count(leads, and(theirs, not(seenBy(upTo)))),
  ]);
  if (unseen > 0) throw new Failure("conflict", "They have written again. Read that first.");
  if (unanswered === 0) throw new Failure("conflict", "They are no longer waiting.");
  await commit(runtime, [
    change.statement(sql`${theirs} and ${seenBy(upTo)}`),
    ...record(work, change.action, { kind: "change", text: change.text }),
  ]);
}

export const closeWait = (work: Work, upTo: string | null | undefined): Promise<void> =>
  changeWait(work, upTo, {
    action: "needed_no_reply",
    text: "No reply needed",
    statement: (which) => settleLeads(work.runtime.db, which, { replied: false }),
  });

export const snooze = (work: Work, upTo: string | null | undefined, until: Date | null): Promise<void> =>
  changeWait(work, upTo, {
    action: "snoozed",
    text: until ? `Snoozed until ${longMoment(until, firm().timeZone)}` : "Snooze ended",
    statement: (which) => snoozeLeads(work.runtime.db, which, until),
  });

/** Of two who press Take, the second is told. */
export async function take(work: Work): Promise<void> {
  const { runtime, user, contactId } = work;
  const isFree = and(
    eq(contacts.id, contactId),
    sql`coalesce(${contacts.assigneeId}, ${user.id}) = ${user.id}`,
  );
  await changeContact(work, { assigneeId: user.id }, [precondition(runtime.db, contacts, isFree)]).catch(
    (error: unknown) => {
      throw brokePrecondition(error) ? new Failure("conflict", "A colleague has just taken them.") : error;
    },
  );
}
