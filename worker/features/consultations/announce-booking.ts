import type { SQL } from "drizzle-orm";
import { and, eq, gt, inArray, sql } from "drizzle-orm";
import { paths } from "#contracts/paths.ts";
import type { NewLead } from "#worker/features/leads/tables.ts";
import { leads } from "#worker/features/leads/tables.ts";
import type { Statement } from "#worker/platform/db/statements.ts";
import type { AddressChange } from "#worker/platform/manifest.ts";
import { cancelUnsent, outboxMail } from "#worker/platform/outbox/rows.ts";
import type { Runtime } from "#worker/platform/runtime.ts";
import { teamSettings } from "#worker/platform/settings.ts";
import { firm } from "#worker/platform/site.ts";
import { editionToken } from "#worker/platform/tokens.ts";
import { changeBooking } from "./bookings.ts";
import type { BookedTime, BookingNews } from "./emails.ts";
import { teamBookingLetter, visitorBookingLetter } from "./emails.ts";
import { bookings } from "./tables.ts";

export const bookingLinkPurpose = "booking";

export const bookingSubject = (id: string): string => `booking:${id}`;

const hourMs = 3_600_000;

/** A day before. For a booking made at shorter notice, an hour before. */
function reminderTime({ startsAt }: BookedTime): Date | undefined {
  return [24, 1]
    .map((hours) => new Date(startsAt.getTime() - hours * hourMs))
    .find((time) => time.getTime() > Date.now() + hourMs / 2);
}

/** A mistake in the setting will show when the mail is sent. It must not stop the booking. */
export function teamAddress({ env }: Runtime): string {
  try {
    return teamSettings(env).NOTIFY_EMAIL;
  } catch {
    return firm().email;
  }
}

/** The visitor's invitation, unless they are not to be told, and their reminder. */
function writeToVisitor(
  runtime: Runtime,
  news: BookingNews,
  lead: NewLead,
  booking: BookedTime,
  contactId: SQL | string | null,
  tell = true,
): Statement[] {
  const { settings } = runtime;
  const links = {
    manage:
      settings.SITE_URL +
      paths.booking(
        editionToken(settings, bookingLinkPurpose, { id: lead.id, linkEdition: booking.linkEdition ?? 0 }),
      ),
    rebook: settings.SITE_URL + paths.consultation(),
  };
  const about = { contactId, formId: lead.id, subjectKey: bookingSubject(lead.id) };
  const toVisitor = (what: BookingNews | "reminder", dueAt?: Date): Statement =>
    outboxMail(runtime, {
      ...about,
      kind: `booking.${what}`,
      to: lead.email,
      dueAt,
      letter: visitorBookingLetter(what, lead, booking, links),
    });
  const remindAt = news === "cancelled" ? undefined : reminderTime(booking);

  return [...(tell ? [toVisitor(news)] : []), ...(remindAt ? [toVisitor("reminder", remindAt)] : [])];
}

/** Both sides' invitations and the visitor's reminder, in place of any about an earlier time that have not gone. */
export function announceBooking(
  runtime: Runtime,
  news: BookingNews,
  lead: NewLead,
  booking: BookedTime,
  contactId: SQL | string | null,
  { tell = true } = {},
): Statement[] {
  const subjectKey = bookingSubject(lead.id);
  const site = { url: runtime.settings.SITE_URL, teamAddress: teamAddress(runtime) };
  return [
    ...(news === "booked" ? [] : [cancelUnsent(runtime.db, { subjectKey })]),
    outboxMail(runtime, {
      ...{ contactId, formId: lead.id, subjectKey },
      kind: "booking.notification",
      letter: teamBookingLetter(news, lead, booking, site),
    }),
    ...writeToVisitor(runtime, news, lead, booking, contactId, tell),
  ];
}

/** Whoever has the old address may be a stranger, so its links end. A meeting to come is sent to the new one. */
export async function inviteAtNewAddress(runtime: Runtime, personId: string) {
  const { db } = runtime;
  const theirs = eq(leads.contactId, personId);
  const coming = await db
    .select({ lead: leads, booking: bookings })
    .from(leads)
    .crossJoin(bookings)
    .where(
      and(
        theirs,
        eq(bookings.id, leads.id),
        sql`+${leads.status} = 'pending'`,
        gt(bookings.endsAt, new Date()),
      ),
    );
  return ({ from, to }: AddressChange): Statement[] => [
    db
      .update(bookings)
      .set({ linkEdition: sql`${bookings.linkEdition} + 1` })
      .where(
        inArray(
          bookings.id,
          db
            .select({ id: leads.id })
            .from(leads)
            .where(and(theirs, eq(leads.email, from))),
        ),
      ),
    ...coming
      .filter(({ lead }) => lead.email === from)
      .flatMap(({ lead, booking }) => {
        const next = changeBooking(db, booking, { linkEdition: booking.linkEdition + 1 });
        return [
          ...next.statements,
          cancelUnsent(db, { subjectKey: bookingSubject(lead.id), to: from }),
          ...writeToVisitor(runtime, "booked", { ...lead, email: to }, next.booking, personId),
        ];
      }),
  ];
}
