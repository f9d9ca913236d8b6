import { longMoment } from "#contracts/days.ts";
import { paths } from "#contracts/paths.ts";
import type { Booking } from "#worker/features/consultations/tables.ts";
import { teamNotification } from "#worker/features/leads/index.ts";
import type { NewLead } from "#worker/features/leads/tables.ts";
import { type CalendarEvent, invitation } from "#worker/platform/mail/calendar.ts";
import type { Letter } from "#worker/platform/mail/compose.ts";
import { firm } from "#worker/platform/site.ts";

export type BookedTime = Pick<Booking, "startsAt" | "endsAt" | "sequence" | "meetingLink"> & {
  cancelledAt?: Date | null;
  linkEdition?: number;
};
export type BookingNews = "booked" | "moved" | "cancelled";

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
  const details = [lead.company, lead.email, lead.phone, siteUrl + paths.admin.consultations(lead.id)];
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
  site: { url: string; teamAddress: string },
): Letter {
  const letter = teamNotification(lead, site.url);
  return {
    ...letter,
    subject: `Consultation ${news}: ${lead.name}`,
    heading: `Consultation ${news}`,
    facts: {
      When: longMoment(booking.startsAt, firm().timeZone),
      How: booking.meetingLink ?? "Phone call",
      ...letter.facts,
      "Preferred date": null,
    },
    attachments: [invitation(teamEvent(lead, booking, site.url), site.teamAddress)],
  };
}

/** It names no one, since it outlasts the erasure that it reports. */
export function withdrawalLetter(booking: Booking, teamAddress: string): Letter {
  const cancelled = { ...booking, sequence: booking.sequence + 1, cancelledAt: new Date() };
  return {
    subject: "Consultation cancelled",
    heading: "Consultation cancelled",
    paragraphs: [
      "The person who booked this time has had their data erased. Please delete any mail that you keep about it.",
    ],
    facts: { When: longMoment(booking.startsAt, firm().timeZone) },
    attachments: [
      invitation({ ...event(booking, cancelled), summary: "Consultation", description: "" }, teamAddress),
    ],
  };
}

export function howToMeet(lead: Pick<NewLead, "phone">, booking: BookedTime): string {
  if (booking.meetingLink) return `Join at ${booking.meetingLink}`;
  return lead.phone
    ? "We will phone you on the number that you gave."
    : `Please phone us on ${firm().phone} at the time booked.`;
}

const headings = {
  booked: "Your consultation is booked",
  moved: "Your consultation has a new time",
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
  const calendar = {
    ...event(lead, booking),
    summary: `Security consultation with ${firm().name}`,
    description: how,
  };
  return {
    subject: headings[news],
    heading: headings[news],
    paragraphs: cancelled ? ["The attached notice takes it out of your calendar."] : [how],
    facts: {
      When: longMoment(booking.startsAt, lead.timeZone ?? firm().timeZone),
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
