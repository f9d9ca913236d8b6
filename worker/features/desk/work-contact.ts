import { and, eq, inArray, sql } from "drizzle-orm";
import { adminPaths } from "#contracts/admin-paths.ts";
import { longDay } from "#contracts/days.ts";
import { type ContactChange, type Entry, stageNames } from "#contracts/desk.ts";
import { rolesWith } from "#contracts/permissions.ts";
import { users } from "#worker/features/accounts/tables.ts";
import { changePipeline, markContacted } from "#worker/features/contacts/index.ts";
import { seenBy, settleLeads } from "#worker/features/leads/index.ts";
import { leads } from "#worker/features/leads/tables.ts";
import { audit } from "#worker/platform/audit/audit.ts";
import { commit, commitAndRead } from "#worker/platform/commit.ts";
import { newId } from "#worker/platform/db/columns.ts";
import type { Database, Statement } from "#worker/platform/db/statements.ts";
import { invalidField } from "#worker/platform/failure.ts";
import type { User } from "#worker/platform/http/context.ts";
import type { Save } from "#worker/platform/http/save-once.ts";
import { outboxMail } from "#worker/platform/outbox/rows.ts";
import type { Runtime } from "#worker/platform/runtime.ts";
import { type Contact, contactView, loadContact, selectContact } from "./read-contacts.ts";
import { entries } from "./tables.ts";

export interface Work {
  runtime: Runtime;
  user: User;
  contactId: string;
}

type NewEntry = Pick<typeof entries.$inferInsert, "id" | "kind" | "subject" | "text" | "threadId" | "cc">;

export function record(
  { runtime: { db }, user, contactId }: Work,
  action: string,
  entry: NewEntry,
): Statement[] {
  return [
    db.insert(entries).values({ ...entry, contactId, authorId: user.id }),
    audit(db, { actorId: user.id, action: `contact.${action}`, subjectId: contactId, contactId }),
  ];
}

export function answered(
  db: Database,
  contactId: string,
  upToLeadId: Entry["upToLeadId"],
  byMail?: string,
): Statement[] {
  return [
    settleLeads(db, sql`${eq(leads.contactId, contactId)} and ${seenBy(upToLeadId)}`, {
      replied: true,
      byMail,
    }),
    markContacted(db, contactId),
  ];
}

export const isStaff = inArray(users.role, rolesWith("leads:write"));

/** Someone who waits must not go unnoticed because they were passed on. */
function handOver({ runtime, user }: Work, contact: Contact, to: { id: string; email: string }): Statement[] {
  if (to.id === user.id || contact.unanswered === 0) return [];
  const subject = `${user.fullName} has passed ${contact.name ?? contact.email} to you`;
  const action = {
    label: "Read and reply",
    url: runtime.settings.SITE_URL + adminPaths.contact(contact.id),
  };
  const letter = { subject, heading: subject, paragraphs: ["They are waiting for a reply."], action };
  return [outboxMail(runtime, { kind: "contact.assigned", to: to.email, contactId: contact.id, letter })];
}

export async function changeContact(
  work: Work,
  change: ContactChange,
  first: Statement[] = [],
): Promise<Contact> {
  const { runtime, contactId } = work;
  const { db } = runtime;
  const [before, assignee] = await Promise.all([
    loadContact(db, contactId),
    change.assigneeId &&
      db
        .select()
        .from(users)
        .where(and(eq(users.id, change.assigneeId), isStaff))
        .get(),
  ]);
  const { stage, assigneeId, followUpOn } = change;
  if (assigneeId && !assignee) throw invalidField("assigneeId", "The assignee must be a member of staff");
  const said = [
    stage && `Stage set to ${stageNames[stage]}`,
    assigneeId !== undefined && (assignee ? `Assigned to ${assignee.fullName}` : "Unassigned"),
    followUpOn !== undefined &&
      (followUpOn ? `Follow-up set for ${longDay(followUpOn)}` : "Follow-up cleared"),
  ].filter(Boolean);
  // So that a repeat after a lost answer adds nothing to the timeline.
  const already = (["stage", "assigneeId", "followUpOn"] as const).every(
    (name) => change[name] === undefined || change[name] === before[name],
  );
  const closed = stage === "won" || stage === "lost";
  if (already && !(closed && before.unanswered > 0)) return before;

  const [after] = await commitAndRead(
    runtime,
    [
      ...first,
      changePipeline(db, contactId, change),
      ...(assignee && assignee.id !== before.assigneeId ? handOver(work, before, assignee) : []),
      ...(closed ? [settleLeads(db, eq(leads.contactId, contactId), { replied: false })] : []),
      ...record(work, "changed", { kind: "change", text: said.join(". ") }),
    ],
    [selectContact(db, contactId)],
  );
  return contactView(after);
}

const actions = { note: "note_added", call: "call_logged", "outside-reply": "outside_reply_logged" };

/** A call or a reply sent some other way counts as an answer. A note does not. */
export async function addEntry(work: Work & Save, { upToLeadId, ...entry }: Entry): Promise<string> {
  const { runtime, claimKey, contactId } = work;
  await loadContact(runtime.db, contactId);
  const id = newId();
  await commit(runtime, [
    ...claimKey(id),
    ...record(work, actions[entry.kind], { id, ...entry }),
    ...(entry.kind === "note" ? [] : answered(runtime.db, contactId, upToLeadId)),
  ]);
  return id;
}
