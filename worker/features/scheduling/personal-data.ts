import type { PersonalData } from "#worker/platform/personal-data.ts";
import { availability, blockedTimes, bookings } from "./tables.ts";

export const personalData: PersonalData[] = [
  { table: availability, columns: [], foundBy: {}, purpose: "The firm's hours" },
  { table: blockedTimes, columns: [], foundBy: {}, purpose: "Times that the firm does not offer" },
  {
    table: bookings,
    columns: [bookings.startsAt, bookings.endsAt, bookings.booker, bookings.network],
    foundBy: { formId: bookings.id },
    exported: { startsAt: bookings.startsAt, endsAt: bookings.endsAt, cancelledAt: bookings.cancelledAt },
    purpose: "Times of booked consultations",
  },
];
