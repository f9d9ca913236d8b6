import ICAL from "ical.js";
import { dayMs } from "../spans.ts";

/** A time as the file writes it. */
export interface Moment {
  /** What a wall clock shows, written as if it were UTC. */
  wall: number;
  zone: string | undefined;
  isDate: boolean;
}

export interface FeedEvent {
  uid: string;
  sequence: number;
  start: Moment;
  end: Moment;
  isBusy: boolean;
  rules: ICAL.Recur[];
  /** Occurrences besides those of the rules. One that is given as a period has its own end. */
  added: { start: Moment; end?: Moment }[];
  removed: Moment[];
  /** The occurrence that it replaces, and whether it moves the later ones too. */
  replaces: (Moment & { andLater: boolean }) | undefined;
}

export function momentAt(time: ICAL.Time, tzid?: string): Moment {
  const { year, month, day, hour, minute, second, isDate } = time;
  const zone = time.zone === ICAL.Timezone.utcTimezone ? "UTC" : tzid;
  const wall = Date.UTC(year, month - 1, day, hour, minute, second);
  return { wall, zone: isDate ? undefined : zone, isDate };
}

function momentsIn(event: ICAL.Component, name: string): FeedEvent["added"] {
  return event.getAllProperties(name).flatMap((property) => {
    const tzid = property.getFirstParameter("tzid");
    return property
      .getValues()
      .map((value: ICAL.Time | ICAL.Period) =>
        value instanceof ICAL.Period
          ? { start: momentAt(value.start, tzid), end: momentAt(value.getEnd(), tzid) }
          : { start: momentAt(value, tzid) },
      );
  });
}

const word = (event: ICAL.Component, name: string): string =>
  String(event.getFirstPropertyValue(name) ?? "").toUpperCase();

function isBusy(event: ICAL.Component, ownAddresses: string[]): boolean {
  const declined = event
    .getAllProperties("attendee")
    .filter((attendee) => attendee.getFirstParameter("partstat")?.toUpperCase() === "DECLINED")
    .some((attendee) =>
      ownAddresses.includes(
        String(attendee.getFirstValue())
          .toLowerCase()
          .replace(/^mailto:/, ""),
      ),
    );
  if (declined || word(event, "status") === "CANCELLED") return false;
  const shownAs = word(event, "x-microsoft-cdo-busystatus");
  return shownAs ? !["FREE", "WORKINGELSEWHERE"].includes(shownAs) : word(event, "transp") !== "TRANSPARENT";
}

/** Throws if it makes no sense. `ownAddresses` tell which attendee is the calendar's owner. */
export function readEvent(event: ICAL.Component, ownAddresses: string[]): FeedEvent {
  const first = (name: string): Moment | undefined => momentsIn(event, name)[0]?.start;
  const replaced = first("recurrence-id");
  const start = first("dtstart") ?? replaced;
  if (!start) throw new Error("An event has no start.");
  const duration = event.getFirstPropertyValue("duration");
  const length = duration instanceof ICAL.Duration ? duration.toSeconds() * 1000 : 0;
  const end = first("dtend") ?? { ...start, wall: start.wall + length };
  const range = event.getFirstProperty("recurrence-id")?.getFirstParameter("range");
  return {
    uid: String(event.getFirstPropertyValue("uid") ?? crypto.randomUUID()),
    sequence: Number(event.getFirstPropertyValue("sequence")),
    start,
    end: start.isDate && end.wall <= start.wall ? { ...start, wall: start.wall + dayMs } : end,
    isBusy: isBusy(event, ownAddresses),
    rules: event.getAllProperties("rrule").map((rule) => rule.getFirstValue() as ICAL.Recur),
    added: momentsIn(event, "rdate"),
    removed: momentsIn(event, "exdate").map(({ start }) => start),
    replaces: replaced && { ...replaced, andLater: range?.toUpperCase() === "THISANDFUTURE" },
  };
}
