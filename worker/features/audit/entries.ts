import { and, eq, gte, inArray, like, lt, or, type SQL, sql } from "drizzle-orm";
import { alias, type SQLiteColumn } from "drizzle-orm/sqlite-core";
import type { AuditKind, AuditQuery } from "#contracts/audit.ts";
import { daysAfter } from "#contracts/days.ts";
import { users } from "#worker/features/accounts/tables.ts";
import { auditLog } from "#worker/platform/audit/tables.ts";
import { matchesSearch } from "#worker/platform/db/search.ts";
import type { Database } from "#worker/platform/db/statements.ts";
import { startOfFirmsDay } from "#worker/platform/site.ts";
import { failureActions } from "./failures.ts";
import { describeAction, rewordedActionsMatching } from "./wording.ts";

const { id, createdAt, action, actorId, subjectId, details, address, tokenId } = auditLog;

// Someone who was removed from the team lives on in the entry that records it.
const removal = alias(auditLog, "removal");
const removals = sql`${auditLog} as removal where ${removal.action} = 'person.removed'`;
const formerName = sql`${removal.details} ->> 'name'`;

const ofUser = (column: SQLiteColumn, userId: SQLiteColumn) =>
  sql<string | null>`(select ${column} from ${users} where ${eq(users.id, userId)})`;

const nameOf = (userId: SQLiteColumn) =>
  sql<string | null>`coalesce(${ofUser(users.fullName, userId)},
    (select ${formerName} from ${removals} and ${eq(removal.subjectId, userId)}))`;

const fields = {
  id,
  createdAt,
  action,
  actorId,
  actorName: nameOf(actorId),
  actorEmail: ofUser(users.email, actorId),
  subjectId,
  subjectName: nameOf(subjectId),
  details,
  address,
  tokenId,
  // From the entry for its making, which outlives it.
  tokenName: sql<string | null>`(select made.details ->> 'name' from audit_log made
    where made.subject_id = audit_log.token_id and made.action = 'token.created')`,
};

/** Finds an entry by any of the words that the screen shows for it. */
function matching(q: string): SQL | undefined {
  const people = sql`(select ${users.id} from ${users} where ${matchesSearch(q, [users.fullName, users.email])}
    union all select ${removal.subjectId} from ${removals} and ${matchesSearch(q, [formerName])})`;
  return or(
    matchesSearch(q, [action, details, address]),
    inArray(action, rewordedActionsMatching(q)),
    eq(subjectId, q),
    eq(tokenId, q),
    inArray(actorId, people),
    inArray(subjectId, people),
  );
}

const nouns = (...names: string[]): SQL | undefined => or(...names.map((name) => like(action, `${name}.%`)));

const ofKind: Record<AuditKind, SQL | undefined> = {
  "sign-ins": inArray(action, ["session.opened", "sessions.ended", "recovery_code.used"]),
  failures: inArray(action, failureActions),
  access: or(
    nouns("role", "person", "owner", "invitation", "password", "email", "factor", "passkey", "passkeys"),
    nouns("recovery_codes", "calendar_feed", "webhook", "keys", "member"),
    inArray(action, ["token.created", "token.revoked", "session.revoked", "sessions.revoked"]),
  ),
  exports: or(like(action, "%.exported"), like(action, "%.erased"), eq(action, "file.downloaded")),
};

export const auditList = ({ q, kind, person, from, to }: AuditQuery) => ({
  table: auditLog,
  fields,
  tally: "audit_log",
  narrowedBy: and(
    q ? matching(q) : undefined,
    kind && ofKind[kind],
    person ? or(eq(actorId, person), eq(subjectId, person)) : undefined,
    from ? gte(createdAt, startOfFirmsDay(from)) : undefined,
    to ? lt(createdAt, startOfFirmsDay(daysAfter(to, 1))) : undefined,
  ),
});

export const described = <Entry extends { action: string }>(entry: Entry) => ({
  ...entry,
  description: describeAction(entry.action),
});

export async function readEntry(db: Database, entryId: string) {
  const entry = await db.select(fields).from(auditLog).where(eq(id, entryId)).get();
  return entry && described(entry);
}
