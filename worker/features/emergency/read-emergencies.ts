import { addMinutes } from "date-fns/addMinutes";
import { asc, count, desc, eq, type SQL, sql } from "drizzle-orm";
import { emergencyMinutes } from "#contracts/emergency-timing.ts";
import { type ListQuery, pageSize } from "#contracts/lists.ts";
import { listPage } from "#worker/platform/db/lists.ts";
import { hasDigits, matchesSearch } from "#worker/platform/db/search.ts";
import type { Database } from "#worker/platform/db/statements.ts";
import { found } from "#worker/platform/failure.ts";
import { telLinkOf } from "#worker/platform/phones.ts";
import { isAlerted } from "./alerts.ts";
import { emergencies, isOpen } from "./tables.ts";

export const acknowledgerName = sql<
  string | null
>`(select full_name from users where users.id = acknowledged_by)`;

const { id, createdAt, contactId, name, email, phone, message, acknowledgedAt } = emergencies;
const fields = {
  id,
  createdAt,
  contactId,
  name,
  email,
  phone,
  phoneLink: telLinkOf(phone),
  message,
  acknowledgedAt,
  acknowledgedBy: acknowledgerName,
};

export function countOpenEmergencies(db: Database) {
  return db.select({ total: count() }).from(emergencies).where(isOpen);
}

/** Oldest first. If they are more than a page, its halves are the oldest and the newest. */
export async function openEmergencies(db: Database) {
  const end = (order: SQL) =>
    db
      .select(fields)
      .from(emergencies)
      .where(isOpen)
      .orderBy(order)
      .limit(pageSize / 2);
  const [oldest, newest, [open]] = await db.batch([end(asc(id)), end(desc(id)), countOpenEmergencies(db)]);
  const later = newest.reverse().filter((report) => !oldest.some((other) => other.id === report.id));
  return { items: [...oldest, ...later], total: open?.total ?? 0 };
}

export function listEmergencies(db: Database, { q, cursor }: ListQuery) {
  const narrowedBy = matchesSearch(q, [emergencies.searchKey, message], (digits) => hasDigits(phone, digits));
  return listPage(db, { table: emergencies, fields, narrowedBy, tally: "emergencies" }, cursor);
}

/** The id is no secret, and anyone who has it may ask, so this says nothing about the report or the staff. */
export async function progressOf(db: Database, emergencyId: string) {
  const row = await db
    .select({ createdAt, acknowledgedAt, alerted: isAlerted })
    .from(emergencies)
    .where(eq(id, emergencyId))
    .get();
  const times = found(row, "report");
  const overdue = new Date() >= addMinutes(times.createdAt, emergencyMinutes.phoneInstead);
  const waiting = overdue ? ("overdue" as const) : ("waiting" as const);
  return { ...times, status: times.acknowledgedAt ? ("acknowledged" as const) : waiting };
}
