import type { PersonalData } from "#worker/platform/personal-data.ts";
import { calendarFeeds, leads } from "./tables.ts";

export const personalData: PersonalData[] = [
  {
    table: calendarFeeds,
    columns: [],
    foundBy: { userId: calendarFeeds.userId },
    purpose: "A link to the calendar of bookings",
  },
  {
    table: leads,
    columns: [
      leads.kind,
      leads.status,
      leads.source,
      leads.name,
      leads.email,
      leads.phone,
      leads.company,
      leads.message,
      leads.attachment,
      leads.searchKey,
      leads.preferredDate,
      leads.timeZone,
      leads.service,
      leads.origin,
      leads.consentedAt,
      leads.consentWording,
    ],
    foundBy: { email: leads.email, contactId: leads.contactId, userId: leads.userId },
    purpose: "Enquiries and consultation requests",
  },
];
