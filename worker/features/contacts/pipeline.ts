import { and, eq, isNull, type SQL, sql } from "drizzle-orm";
import type { SQLiteColumn } from "drizzle-orm/sqlite-core";
import type { ContactChange, DeskQuery, Stage } from "#contracts/desk.ts";
import { stages } from "#contracts/desk.ts";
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

/** A lost deal has got nowhere, so it counts only if there is no other. */
const progress = (stage: SQL | SQLiteColumn): SQL =>
  sql`instr(${["lost", ...stages.filter((one) => one !== "lost")].join(" ")}, ${stage})`;

/**
 * Gives a contact the furthest of `reached`, a query for the stages of their deals. A further stage that they came
 * by otherwise stands: one that is not `left`, the stage of the deal that has just moved. Only Won survives every
 * deal being lost.
 */
export function followStages(
  db: Database,
  contactId: string | null,
  reached: SQL,
  left: Stage | null,
): Statement {
  const furthest = sql`(select dealt.stage from (${reached}) dealt order by ${progress(sql`dealt.stage`)} desc limit 1)`;
  const stands = sql`${contacts.stage} is not ${left} and ${progress(contacts.stage)} > ${progress(furthest)}
    and (${furthest} <> 'lost' or ${contacts.stage} = 'won')`;
  return db
    .update(contacts)
    .set({
      stage: sql`iif(${furthest} is null or coalesce(${stands}, false), ${contacts.stage}, ${furthest})`,
    })
    .where(eq(contacts.id, contactId ?? ""));
}
