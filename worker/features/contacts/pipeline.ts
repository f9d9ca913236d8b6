import { and, eq, isNull, type SQL, sql } from "drizzle-orm";
import type { ContactChange, DeskQuery, Stage } from "#contracts/desk.ts";
import type { Database, Statement } from "#worker/platform/db/statements.ts";
import { contacts } from "./tables.ts";

/** The contacts that the stage and assignee filters leave. */
export function inPipeline({ stage, assignee }: DeskQuery): SQL | undefined {
  const assigned =
    assignee === "none" ? isNull(contacts.assigneeId) : eq(contacts.assigneeId, assignee ?? "");
  return and(stage ? eq(contacts.stage, stage) : undefined, assignee ? assigned : undefined);
}

/** Moves those who are New. Any later stage stands. */
export function leaveNew(db: Database, stage: Stage | null, which: SQL | undefined): Statement {
  // The plus has SQLite start from `which`, and not from every contact at that stage.
  return db
    .update(contacts)
    .set({ stage })
    .where(and(which, sql`+${contacts.stage} = 'new'`));
}

export const markContacted = (db: Database, contactId: string | null): Statement =>
  leaveNew(db, "contacted", eq(contacts.id, contactId ?? ""));

export const changePipeline = (db: Database, contactId: string, change: ContactChange): Statement =>
  db.update(contacts).set(change).where(eq(contacts.id, contactId));

export const assignIfNobodys = (db: Database, contactId: SQL, assigneeId: string | SQL): Statement =>
  db
    .update(contacts)
    .set({ assigneeId })
    .where(and(eq(contacts.id, contactId), isNull(contacts.assigneeId)));
