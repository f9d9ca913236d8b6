import { and, count, lt, max, sql } from "drizzle-orm";
import { dayIn, longDay } from "#contracts/days.ts";
import { paths } from "#contracts/paths.ts";
import { users } from "#worker/features/accounts/tables.ts";
import { leads } from "#worker/features/leads/tables.ts";
import { dataPseudonym } from "#worker/platform/keys.ts";
import type { Manifest } from "#worker/platform/manifest.ts";
import { firm } from "#worker/platform/site.ts";
import { inviteAtNewAddress } from "./announce-booking.ts";
import { bookedTime, bookedWith, isToCome } from "./bookings.ts";
import { withdrawBookings } from "./close-consultation.ts";
import { facts } from "./facts.ts";
import { onLeavingTeam, shareOutOnErasure } from "./hand-over.ts";
import { refreshCalendars } from "./refresh-calendars.ts";
import { postConsultation } from "./routes.ts";
import { availability, blockedTimes, bookings, consultants, outsideCalendars } from "./tables.ts";
import { countWithNoConsultant } from "./team-views.ts";

const inWords = (minutes: string) => sql.raw(`strftime('%Y-%m-%dT%H:%MZ', (${minutes}) * 60, 'unixepoch')`);
const busyTimes =
  sql`(select json_group_array(json_object('from', ${inWords("value ->> 0")}, 'until', ${inWords("value ->> 1")}))
  from json_each(${outsideCalendars.busy}))`.mapWith(JSON.parse);

export const manifest: Manifest = {
  facts,
  slowJobs: { refreshCalendars },
  plainPosts: [{ path: paths.sendConsultation, page: paths.consultation(), post: postConsultation }],
  timeline: [
    {
      table: leads,
      only: sql`+${leads.kind} = 'consultation'`,
      shows: {
        kind: leads.kind,
        title: leads.service,
        text: leads.message,
        status: sql`iif(${bookedWith.noShow}, 'no-show', ${leads.status})`,
        startsAt: bookedTime.startsAt,
      },
    },
  ],
  onNewAddress: inviteAtNewAddress,
  onMailResumes: async (runtime, personId, email) =>
    (await inviteAtNewAddress(runtime, personId))({ from: email, to: email }),
  attention: { bookingsWithNoConsultant: countWithNoConsultant },
  onLeavingTeam,
  async onErasure(runtime, theirs) {
    const parts = [
      withdrawBookings(runtime, theirs(leads)),
      shareOutOnErasure(runtime, theirs(users), theirs(leads)),
    ];
    return (await Promise.all(parts)).flat();
  },
  sealed: [
    {
      table: outsideCalendars,
      value: outsideCalendars.sealedUrl,
      stored: (sealedUrl, { text, settings }) => ({ sealedUrl, urlHash: dataPseudonym(settings, text) }),
    },
  ],
  async endsWithOldKeys({ db }, rotatedAt) {
    const [coming] = await db
      .select({ total: count(), last: max(bookings.endsAt) })
      .from(bookings)
      .where(and(isToCome(), lt(bookings.createdAt, rotatedAt)));
    if (!coming?.last) return [];
    const last = longDay(dayIn(firm().timeZone, coming.last));
    return [
      `Links that move or cancel a consultation, those in reminders yet to go included: ${coming.total}. The last is on ${last}.`,
    ];
  },
  archive: {
    tables: [{ table: availability }, { table: blockedTimes }, { table: consultants }, { table: bookings }],
  },
  personalData: [
    { table: availability, columns: [], foundBy: {}, purpose: "The firm's hours" },
    { table: blockedTimes, columns: [], foundBy: {}, purpose: "Times that the firm does not offer" },
    {
      table: consultants,
      columns: [consultants.linkName, consultants.settings],
      foundBy: { userId: consultants.userId },
      purpose: "A consultant's hours, days off, services and meeting link",
    },
    {
      table: outsideCalendars,
      columns: [
        outsideCalendars.sealedUrl,
        outsideCalendars.urlHash,
        outsideCalendars.host,
        outsideCalendars.busy,
      ],
      foundBy: { userId: outsideCalendars.userId },
      exported: { host: outsideCalendars.host, readAt: outsideCalendars.readAt, busy: busyTimes },
      purpose: "A consultant's calendar, whose address is stored encrypted, and when it shows them busy",
    },
    {
      table: bookings,
      columns: [bookings.startsAt, bookings.endsAt, bookings.noShowAt, bookings.booker, bookings.network],
      foundBy: { parent: { column: bookings.id, table: leads } },
      exported: {
        startsAt: bookings.startsAt,
        endsAt: bookings.endsAt,
        cancelledAt: bookings.cancelledAt,
        noShowAt: bookings.noShowAt,
      },
      purpose: "Times of booked consultations",
    },
  ],
};
