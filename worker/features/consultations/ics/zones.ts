import ICAL from "ical.js";
import { findIana } from "windows-iana";
import { isTimeZone } from "#contracts/time-zone.ts";
import { type Clock, clockOf } from "../spans.ts";

/** With no zone, so that ical.js counts on the wall clock alone. */
export function floating(wall: number): ICAL.Time {
  return ICAL.Time.fromDateTimeString(new Date(wall).toISOString().slice(0, 19));
}

/** ical.js follows a zone's rules with no limit, and real ones change the clocks on one day a year. */
const isPlain = (zone: ICAL.Component): boolean =>
  zone.getAllSubcomponents().length > 0 &&
  zone.getAllSubcomponents().every((part) => {
    const rule = part.getFirstPropertyValue("rrule");
    if (!(rule instanceof ICAL.Recur)) return true;
    return rule.freq === "YEARLY" && Object.values(rule.parts).flat().length <= 9;
  });

function definedClock(definition: ICAL.Component): Clock {
  const zone = new ICAL.Timezone(definition);
  return (wall) => wall - zone.utcOffset(floating(wall)) * 1000;
}

/**
 * The clock for a TZID: an IANA name, else the feed's own definition, else a Windows name, which Outlook does not
 * always define. A time with no zone that we know, and an all-day event, is on the consultant's own clock.
 */
export function clocksOf(
  defined: Map<string, ICAL.Component>,
  ownZone: string,
): (zone: string | undefined) => Clock {
  const clocks = new Map<string, Clock>();
  function find(name: string): Clock {
    if (isTimeZone(name)) return clockOf(name);
    const definition = defined.get(name);
    if (definition && isPlain(definition)) return definedClock(definition);
    return clockOf(findIana(name, "001").find(isTimeZone) ?? ownZone);
  }
  return (name = ownZone) => {
    const clock = clocks.get(name) ?? find(name);
    clocks.set(name, clock);
    return clock;
  };
}
