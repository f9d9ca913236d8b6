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
import type { BookedTime, BookingNews, Reader } from "./emails.ts";
import { teamBookingLetter, visitorBookingLetter } from "./emails.ts";
import { bookings } from "./tables.ts";
import { bookedConsultant, type Consultant } from "./team.ts";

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
function teamAddress({ env }: Runtime): string {
  try {
    return teamSettings(env).NOTIFY_EMAIL;
  } catch {
    return firm().email;
  }
}

/** False where the consultant reads the team's mail, whose copy then serves. */
export const needsOwnCopy = (runtime: Runtime, consultant: Consultant | null): consultant is Consultant =>
  consultant !== null && consultant.email !== teamAddress(runtime).toLowerCase();

/** Whose calendars hold a booking, on our side. The team's mail has no `to`. */
export function readersOf(runtime: Runtime, consultant: Consultant | null): (Reader & { to?: string })[] {
  const team = { email: teamAddress(runtime), timeZone: null };
  return needsOwnCopy(runtime, consultant) ? [team, { ...consultant, to: consultant.email }] : [team];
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

/** Everyone's invitations and the visitor's reminder, in place of any about an earlier time that have not gone. */
export function announceBooking(
  runtime: Runtime,
  news: BookingNews,
  lead: NewLead,
  booking: BookedTime,
  contactId: SQL | string | null,
  { tell = true } = {},
): Statement[] {
  const subjectKey = bookingSubject(lead.id);
  return [
    ...(news === "booked" ? [] : [cancelUnsent(runtime.db, { subjectKey })]),
    ...readersOf(runtime, booking.consultant).map((reader) =>
      outboxMail(runtime, {
        ...{ contactId, formId: lead.id, subjectKey, to: reader.to },
        kind: "booking.notification",
        letter: teamBookingLetter(news, lead, booking, runtime.settings.SITE_URL, reader),
      }),
    ),
    ...writeToVisitor(runtime, news, lead, booking, contactId, tell),
  ];
}

/** Whoever has the old address may be a stranger, so its links end. A meeting to come is sent to the new one. */
export async function inviteAtNewAddress(runtime: Runtime, personId: string) {
  const { db } = runtime;
  const theirs = eq(leads.contactId, personId);
  const coming = await db
    .select({ lead: leads, booking: bookings, consultant: bookedConsultant })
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
      .flatMap(({ lead, booking, consultant }) => {
        const next = changeBooking(db, booking, { linkEdition: booking.linkEdition + 1 });
        return [
          ...next.statements,
          cancelUnsent(db, { subjectKey: bookingSubject(lead.id), to: from }),
          ...writeToVisitor(
            runtime,
            "booked",
            { ...lead, email: to },
            { ...next.booking, consultant },
            personId,
          ),
        ];
      }),
  ];
}
