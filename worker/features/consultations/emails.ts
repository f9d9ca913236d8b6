import { adminPaths } from "#contracts/admin-paths.ts";
import { longMoment } from "#contracts/days.ts";
import type { Booking } from "#worker/features/consultations/tables.ts";
import { teamNotification } from "#worker/features/leads/index.ts";
import type { NewLead } from "#worker/features/leads/tables.ts";
import { type CalendarEvent, invitation } from "#worker/platform/mail/calendar.ts";
import type { Letter } from "#worker/platform/mail/compose.ts";
import { firm } from "#worker/platform/site.ts";
import type { Consultant } from "./team.ts";

export type BookedTime = Pick<Booking, "startsAt" | "endsAt" | "sequence" | "meetingLink"> & {
  consultant: Consultant | null;
  cancelledAt?: Date | null;
  linkEdition?: number;
};
export type BookingNews = "booked" | "moved" | "reassigned" | "cancelled";

/** The team's address, or a consultant. */
export type Reader = Pick<Consultant, "email" | "timeZone">;

function event(lead: { id: string }, booking: BookedTime): Omit<CalendarEvent, "summary" | "description"> {
  return {
    id: `consultation-${lead.id}`,
    sequence: booking.sequence,
    start: booking.startsAt,
    end: booking.endsAt,
    location: booking.meetingLink ?? "Phone call",
    cancelled: Boolean(booking.cancelledAt),
  };
}

export function teamEvent(lead: NewLead, booking: BookedTime, siteUrl: string): CalendarEvent {
  const host = booking.consultant && `With ${booking.consultant.name}`;
  const details = [host, lead.company, lead.email, lead.phone, siteUrl + adminPaths.consultations(lead.id)];
  return {
    ...event(lead, booking),
    summary: `Consultation: ${lead.name}`,
    description: details.filter(Boolean).join("\n"),
  };
}

export function teamBookingLetter(
  news: BookingNews,
  lead: NewLead,
  booking: BookedTime,
  siteUrl: string,
  reader: Reader,
): Letter {
  const letter = teamNotification(lead, siteUrl);
  const heading = `Consultation ${news === "reassigned" && !booking.consultant ? "needs a consultant" : news}`;
  return {
    ...letter,
    subject: `${heading}: ${lead.name}`,
    heading,
    facts: {
      When: longMoment(booking.startsAt, reader.timeZone ?? firm().timeZone),
      With: booking.consultant?.name,
      How: booking.meetingLink ?? "Phone call",
      ...letter.facts,
      "Preferred date": null,
    },
    attachments: [invitation(teamEvent(lead, booking, siteUrl), reader.email)],
  };
}

const withdrawals = {
  erased: [
    "Consultation cancelled",
    "The person who booked this time has had their data erased. Please delete any mail that you keep about it.",
  ],
  reassigned: [
    "A consultation is no longer yours",
    "It has been moved to a colleague, or has no consultant now. The attached notice takes it out of your calendar.",
  ],
} as const;

/** It names no one, since it may outlast an erasure. `booking` is as the reader's calendar has it. */
export function withdrawalLetter(why: keyof typeof withdrawals, booking: Booking, reader: Reader): Letter {
  const cancelled = { ...booking, consultant: null, sequence: booking.sequence + 1, cancelledAt: new Date() };
  const [heading, text] = withdrawals[why];
  return {
    subject: heading,
    heading,
    paragraphs: [text],
    facts: { When: longMoment(booking.startsAt, reader.timeZone ?? firm().timeZone) },
    attachments: [
      invitation({ ...event(booking, cancelled), summary: "Consultation", description: "" }, reader.email),
    ],
  };
}

export function howToMeet(lead: Pick<NewLead, "phone">, booking: Pick<Booking, "meetingLink">): string {
  if (booking.meetingLink) return `Join at ${booking.meetingLink}`;
  return lead.phone
    ? "We will phone you on the number that you gave."
    : `Please phone us on ${firm().phone} at the time booked.`;
}

const headings = {
  booked: "Your consultation is booked",
  moved: "Your consultation has a new time",
  reassigned: "Your consultation has new details, and the same time",
  cancelled: "Your consultation is cancelled",
  reminder: "Reminder: your consultation is coming up",
};

/** The address may be a stranger's, so like the receipt this repeats none of the visitor's text. */
export function visitorBookingLetter(
  news: BookingNews | "reminder",
  lead: NewLead,
  booking: BookedTime,
  links: { manage: string; rebook: string },
): Letter {
  const cancelled = news === "cancelled";
  const how = howToMeet(lead, booking);
  const host = booking.consultant?.name;
  const calendar = {
    ...event(lead, booking),
    summary: `Security consultation with ${host ? `${host}, ${firm().name}` : firm().name}`,
    description: how,
  };
  return {
    subject: headings[news],
    heading: headings[news],
    paragraphs: cancelled ? ["The attached notice takes it out of your calendar."] : [how],
    facts: {
      When: longMoment(booking.startsAt, lead.timeZone ?? firm().timeZone),
      With: host,
      Length: `${(booking.endsAt.getTime() - booking.startsAt.getTime()) / 60_000} minutes`,
    },
    action: cancelled
      ? { label: "Book another time", url: links.rebook }
      : { label: "Move or cancel", url: links.manage },
    hasSecretLink: !cancelled,
    replyTo: firm().email,
    invitesAnswer: true,
    attachments: news === "reminder" ? undefined : [invitation(calendar, lead.email)],
  };
}

/** For a request that is in nobody's calendar: it had no time, or its time has passed. */
export function requestCancelledLetter(rebookUrl: string): Letter {
  const heading = "Your consultation request is cancelled";
  return {
    subject: heading,
    heading,
    paragraphs: [
      "We have cancelled your request. If you would still like to talk, reply to this mail or ask again.",
    ],
    action: { label: "Ask for a consultation", url: rebookUrl },
    replyTo: firm().email,
    invitesAnswer: true,
  };
}

export function noShowLetter(rebookUrl: string): Letter {
  const heading = "We missed you at your consultation";
  return {
    subject: heading,
    heading,
    paragraphs: [
      "We did not manage to speak at the time booked. If you would still like to talk, pick another.",
    ],
    action: { label: "Book another time", url: rebookUrl },
    replyTo: firm().email,
    invitesAnswer: true,
  };
}

/** It gives the host alone, since the rest of the address is the secret. */
export function calendarFailsLetter(
  calendar: { host: string; problem: string; readAt: Date | null },
  { timeZone }: Reader,
  siteUrl: string,
): Letter {
  const heading = "One of your calendars could not be read";
  const { host, problem, readAt } = calendar;
  return {
    subject: heading,
    heading,
    paragraphs: [
      readAt
        ? "The busy times that we last read still block bookings, but nothing that you have added since does."
        : "It has never been read, so its events do not block bookings.",
      "We keep trying. If its address has changed, remove the calendar and connect the new one.",
    ],
    facts: {
      Calendar: host,
      Problem: problem,
      "Last read": readAt && longMoment(readAt, timeZone ?? firm().timeZone),
    },
    action: { label: "Open My calendar", url: siteUrl + adminPaths.myCalendar },
  };
}
