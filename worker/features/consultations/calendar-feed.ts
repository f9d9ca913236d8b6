import { subDays } from "date-fns/subDays";
import { and, eq, gt, inArray, isNull } from "drizzle-orm";
import { paths } from "#contracts/paths.ts";
import { rolesWith } from "#contracts/permissions.ts";
import { newCalendarFeed } from "#worker/features/accounts/index.ts";
import { calendarFeeds, users } from "#worker/features/accounts/tables.ts";
import { bookings } from "#worker/features/consultations/tables.ts";
import { leads } from "#worker/features/leads/tables.ts";
import { audit } from "#worker/platform/audit/audit.ts";
import { sha256 } from "#worker/platform/digests.ts";
import { found } from "#worker/platform/failure.ts";
import type { User } from "#worker/platform/http/context.ts";
import { calendarResponse } from "#worker/platform/mail/calendar.ts";
import type { Runtime } from "#worker/platform/runtime.ts";
import { firm } from "#worker/platform/site.ts";
import { randomToken } from "#worker/platform/tokens.ts";
import { teamEvent } from "./emails.ts";
import { bookedConsultant } from "./team.ts";

/** A calendar cannot sign in, so the address is the secret. It is shown once, and a new one ends the old. */
export async function newFeedAddress({ db, settings }: Runtime, user: User): Promise<string> {
  const token = randomToken();
  await db.batch([
    newCalendarFeed(db, user.id, token),
    audit(db, { actorId: user.id, action: "calendar_feed.created" }),
  ]);
  return settings.SITE_URL + paths.calendarFeed(token);
}

export async function calendarFeed({ db, settings }: Runtime, token: string): Promise<Response> {
  const stillStaff = and(
    eq(users.id, calendarFeeds.userId),
    inArray(users.role, rolesWith("calendar:subscribe")),
  );
  found(
    await db
      .select({ id: users.id })
      .from(calendarFeeds)
      .innerJoin(users, stillStaff)
      .where(eq(calendarFeeds.tokenHash, sha256(token)))
      .get(),
    "calendar",
  );
  const rows = await db
    .select({ lead: leads, booking: bookings, consultant: bookedConsultant })
    .from(bookings)
    .innerJoin(leads, eq(leads.id, bookings.id))
    .where(and(isNull(bookings.cancelledAt), gt(bookings.endsAt, subDays(new Date(), 30))))
    .orderBy(bookings.endsAt)
    .limit(2000);
  const events = rows.map(({ lead, booking, consultant }) =>
    teamEvent(lead, { ...booking, consultant }, settings.SITE_URL),
  );
  return calendarResponse(events, "consultations.ics", `${firm().shortName} consultations`);
}
