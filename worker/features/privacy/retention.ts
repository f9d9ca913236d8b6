import { subMonths } from "date-fns/subMonths";
import { and, eq, getTableColumns, gte, isNotNull, isNull, lt, ne, not, or, sql } from "drizzle-orm";
import { isSubscribed, rememberNotToMail } from "#worker/features/contacts/index.ts";
import { addresses, contacts } from "#worker/features/contacts/tables.ts";
import { audit } from "#worker/platform/audit/audit.ts";
import { commit } from "#worker/platform/commit.ts";
import { isAmong } from "#worker/platform/db/statements.ts";
import { declared } from "#worker/platform/manifest.ts";
import { declarations } from "#worker/platform/personal-data.ts";
import type { Runtime } from "#worker/platform/runtime.ts";
import { firm } from "#worker/platform/site.ts";
import { erasure } from "./erase-data.ts";
import { subjectOfPeople } from "./subject.ts";

const mostAtOnce = 200;

function isIdleLead(runtime: Runtime, cutOff: Date) {
  const nothingSince = declarations(runtime).flatMap(({ table, foundBy: { contactId } }) => {
    const { createdAt } = getTableColumns(table);
    return contactId && createdAt && table !== contacts
      ? sql`not exists (select 1 from ${table} where ${contactId} = ${contacts.id} and ${gte(createdAt, cutOff)})`
      : [];
  });
  return and(
    isNotNull(contacts.stage),
    ne(contacts.stage, "won"),
    lt(contacts.createdAt, cutOff),
    sql`not (${isSubscribed})`,
    or(isNull(contacts.followUpOn), lt(contacts.followUpOn, cutOff.toISOString().slice(0, 10))),
    ...declared(runtime, "keepsPerson").map((keeps) => not(keeps(contacts))),
    ...nothingSince,
  );
}

export const countIdleLeads = (runtime: Runtime, cutOff: Date): Promise<number> =>
  runtime.db.$count(contacts, isIdleLead(runtime, cutOff));

/** Clients, subscribers and account holders are kept. It reads every contact, so it runs only on the hour. */
export async function eraseIdleLeads(runtime: Runtime, now: Date): Promise<void> {
  if (now.getUTCMinutes() !== 0) return;
  const { db } = runtime;
  const idle = await db
    .select({ id: contacts.id })
    .from(contacts)
    .where(isIdleLead(runtime, subMonths(now, firm().idleLeadMonths)))
    .limit(mostAtOnce);
  if (idle.length === 0) return;
  const ids = idle.map(({ id }) => id);
  const ofRefusers = await db
    .select({ email: addresses.email })
    .from(contacts)
    .innerJoin(addresses, eq(addresses.personId, contacts.id))
    .where(and(isAmong(contacts.id, ids), isNotNull(contacts.unsubscribedAt)));
  await commit(runtime, [
    ...erasure(runtime, subjectOfPeople(ids)),
    ...rememberNotToMail(
      runtime,
      ofRefusers.map(({ email }) => email),
    ),
    audit(db, { actorId: null, action: "idle_leads.erased", details: { contacts: idle.length } }),
  ]);
}
