import ical, {
  ICalAttendeeStatus,
  ICalCalendarMethod,
  type ICalEventData,
  ICalEventStatus,
} from "ical-generator";
import { firm } from "../site.ts";
import type { Attachment } from "./message.ts";

export interface CalendarEvent {
  /** The same through every change, which is how a calendar knows to update its entry. */
  id: string;
  /** Must rise with each change. */
  sequence: number;
  start: Date;
  end: Date;
  summary: string;
  description: string;
  location: string;
  cancelled?: boolean;
}

/** The library escapes line feeds, but passes other control characters through. */
const printable = (text: string): string =>
  text.replace(/\r\n?|[\u2028\u2029]/g, "\n").replace(/[^\P{Cc}\n]/gu, " ");

/** A calendar adds nothing for an event's own organiser, and any of the firm's addresses may be that mailbox. */
function organiserFor(attendee = ""): string {
  const domain = firm().email.replace(/.*@/, "@").toLowerCase();
  return attendee.toLowerCase().endsWith(domain) ? `no-reply${domain}` : firm().email;
}

function eventData(
  { cancelled, summary, description, location, ...event }: CalendarEvent,
  attendee?: string,
): ICalEventData {
  return {
    ...event,
    summary: printable(summary).replaceAll("\n", " "),
    description: printable(description),
    location: printable(location),
    status: cancelled ? ICalEventStatus.CANCELLED : ICalEventStatus.CONFIRMED,
    organizer: { name: firm().name.replaceAll('"', ""), email: organiserFor(attendee) },
  };
}

function file(method: ICalCalendarMethod, events: ICalEventData[], name?: string): string {
  return `${ical({ method, events, name, prodId: { company: firm().shortName, product: "Website" } }).toString()}\r\n`;
}

/** Mail clients act on the method in the MIME type, so it must match the one in the file. */
export function invitation(event: CalendarEvent, attendee: string): Attachment {
  const method = event.cancelled ? ICalCalendarMethod.CANCEL : ICalCalendarMethod.REQUEST;
  const attendees = [{ email: attendee, rsvp: false, status: ICalAttendeeStatus.ACCEPTED }];
  return {
    filename: "invite.ics",
    contentType: `text/calendar; charset=utf-8; method=${method}`,
    content: file(method, [{ ...eventData(event, attendee), attendees }]),
  };
}

/** To download, or with a name, to subscribe to. */
export function calendarResponse(events: CalendarEvent[], filename: string, name?: string): Response {
  return new Response(
    file(
      ICalCalendarMethod.PUBLISH,
      events.map((event) => eventData(event)),
      name,
    ),
    {
      headers: {
        "Content-Type": "text/calendar; charset=utf-8",
        "Content-Disposition": `attachment; filename="${filename}"`,
      },
    },
  );
}
