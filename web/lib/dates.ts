import { format } from "date-fns/format";
import { parseISO } from "date-fns/parseISO";
import { clockTime, dayIn, longDay } from "#contracts/days.ts";
import { ownZone } from "./zone.ts";

/** These are in the reader's own zone, so they belong on screens that only the browser draws. */
export const longDate = (instant: string): string => longDay(dayIn(ownZone(), new Date(instant)));
export const longDateTime = (instant: string): string =>
  `${longDate(instant)} at ${clockTime(instant, ownZone())}`;

export const shortDay = (day: string): string => format(parseISO(day), "d MMM y");
