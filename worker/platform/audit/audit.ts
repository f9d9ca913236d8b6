import type { SQL } from "drizzle-orm";
import type { Database, Statement, Values } from "../db/statements.ts";
import { insertEach } from "../db/statements.ts";
import { auditLog } from "./tables.ts";

interface Entry {
  /** Null for someone who acted through a mailed link. */
  actorId: string | null;
  action: `${string}.${string}`;
  subjectId?: string | SQL | undefined;
  contactId?: string | SQL | null;
  details?: Record<string, string | number> | undefined;
}

/** Goes in the same batch as the change that it records. */
export function audit(db: Database, entry: Entry): Statement {
  return db.insert(auditLog).values(entry);
}

/** An entry for each row of `source`, the end of a SELECT. */
export const auditEach = (db: Database, entry: Values<typeof auditLog>, source: SQL): Statement =>
  insertEach(db, auditLog, entry, source);

/** These two are for retention. A trigger refuses to delete what is not past it. */
export const forgetEntries = (db: Database, which: SQL | undefined): Statement =>
  db.delete(auditLog).where(which);

export const forgetAddresses = (db: Database, which: SQL | undefined): Statement =>
  db.update(auditLog).set({ address: null }).where(which);
