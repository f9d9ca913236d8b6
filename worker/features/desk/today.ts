import { TZDate } from "@date-fns/tz";
import { addDays } from "date-fns/addDays";
import { startOfDay } from "date-fns/startOfDay";
import { and, eq, gte, isNull, lt, lte, not, sql } from "drizzle-orm";
import { dayIn } from "#contracts/days.ts";
import { bookings } from "#worker/features/consultations/tables.ts";
import { contacts } from "#worker/features/contacts/tables.ts";
import { isSnoozed, isUnanswered, waitingSince } from "#worker/features/leads/index.ts";
import { leads } from "#worker/features/leads/tables.ts";
import type { Database } from "#worker/platform/db/statements.ts";

const mostShown = 10;

/** What is waiting for a person. Each query reads only the rows that it shows. */
export async function whatIsWaiting(db: Database, timeZone: string) {
  const midnight = startOfDay(TZDate.tz(timeZone));
  const { id, kind, name, company, contactId, createdAt } = leads;
  const [unanswered, consultations, followUps] = await db.batch([
    db
      .select({
        id,
        kind,
        name,
        company,
        contactId,
        createdAt,
        waitingSince,
        again: sql`${leads.heardId} is not null`.mapWith(Boolean),
      })
      .from(leads)
      .where(and(isUnanswered, not(isSnoozed())))
      .orderBy(id)
      .limit(mostShown),
    db
      .select({
        id,
        name,
        company,
        contactId,
        status: leads.status,
        startsAt: bookings.startsAt,
        consultant: sql<string | null>`(select full_name from users where users.id = consultant_id)`,
      })
      .from(bookings)
      // A cross join makes SQLite start from the bookings, whatever it guesses of the tables' sizes.
      .crossJoin(leads)
      .where(
        and(
          eq(leads.id, bookings.id),
          isNull(bookings.cancelledAt),
          gte(bookings.endsAt, midnight),
          lt(bookings.startsAt, addDays(midnight, 1)),
          // None lasts a day. This is what stops the index being read to its end.
          lt(bookings.endsAt, addDays(midnight, 2)),
        ),
      )
      .orderBy(bookings.endsAt),
    db
      .select({
        id: contacts.id,
        name: contacts.name,
        email: contacts.email,
        followUpOn: contacts.followUpOn,
      })
      .from(contacts)
      .where(lte(contacts.followUpOn, dayIn(timeZone)))
      .orderBy(contacts.followUpOn)
      .limit(mostShown + 1),
  ]);
  return {
    unanswered: unanswered.toSorted((a, b) => +a.waitingSince - +b.waitingSince),
    consultations,
    followUps: followUps.slice(0, mostShown),
    moreFollowUps: followUps.length > mostShown,
  };
}
