import ICAL from "ical.js";
import { DeliveryRefused } from "#worker/platform/delivery-errors.ts";
import { dayMs, joined, overlap, type Span } from "../spans.ts";
import { componentsOf } from "./components.ts";
import { type FeedEvent, readEvent } from "./events.ts";
import { busyTimesOf } from "./occurrences.ts";
import { clocksOf } from "./zones.ts";

const mostEvents = 20_000;
const mostBusyTimes = 10_000;

const tooMany = (most: number, what: string): DeliveryRefused =>
  new DeliveryRefused(`It has more than ${most.toLocaleString("en")} ${what}.`);

/** Our own invitations, which would go on blocking a time after a move. Outlook may wrap their UID in hex. */
const isOurs = ({ uid }: FeedEvent): boolean =>
  /consultation-[\da-f]{8}-[\da-f]{4}-7/.test(
    /^[\dA-F]+$/i.test(uid) ? Buffer.from(uid, "hex").toString("latin1") : uid,
  );

function mayMatter({ start, end, rules, added, replaces }: FeedEvent, [from, until]: Span): boolean {
  const near: Span = [from - dayMs, until + dayMs];
  if (rules.length > 0 || added.length > 0 || replaces?.andLater) return true;
  // An occurrence that was moved away still frees the time that it had, which may have begun weeks ago.
  return (
    overlap([start.wall, end.wall], near) || (replaces !== undefined && replaces.wall > from - 31 * dayMs)
  );
}

/** A calendar file's busy times within `window`, and how many of its events made no sense. */
export async function readBusy(
  chunks: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
  owner: { email: string; timeZone: string },
  window: Span,
): Promise<{ busy: Span[]; unreadable: number }> {
  const ownAddresses = [owner.email];
  const zones = new Map<string, ICAL.Component>();
  const events: FeedEvent[] = [];
  let unreadable = 0;
  function tolerating<Result>(read: () => Result): Result | undefined {
    try {
      return read();
    } catch (error) {
      if (error instanceof DeliveryRefused) throw error;
      unreadable++;
      return undefined;
    }
  }

  for await (const text of componentsOf(chunks)) {
    // Google names someone's main calendar by their address.
    if (/^X-WR-CALNAME:/i.test(text)) ownAddresses.push(text.replace(/.*?:/, "").trim().toLowerCase());
    if (!/^BEGIN:(VEVENT|VTIMEZONE)/i.test(text)) continue;
    tolerating(() => {
      const component = ICAL.Component.fromString(text);
      if (component.name === "vtimezone")
        return void zones.set(String(component.getFirstPropertyValue("tzid")), component);
      const event = readEvent(component, ownAddresses);
      if (mayMatter(event, window) && !isOurs(event)) events.push(event);
    });
    if (events.length + zones.size > mostEvents)
      throw tooMany(mostEvents, "events that repeat or are to come");
  }

  const expansion = { window, clockFor: clocksOf(zones, owner.timeZone), steps: 0 };
  const times = [...Map.groupBy(events, ({ uid }) => uid).values()].flatMap(
    (same) => tolerating(() => busyTimesOf(expansion, same)) ?? [],
  );
  const busy = joined(times.filter((span) => span[0] < span[1] && overlap(span, window)));
  if (busy.length > mostBusyTimes) throw tooMany(mostBusyTimes, "busy times in the coming months");
  return { busy, unreadable };
}
