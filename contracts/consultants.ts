import * as z from "zod/mini";
import { calendarDay, form, instant, optional, requiredText, version } from "./fields.ts";
import { limits } from "./limits.ts";
import { paths } from "./paths.ts";
import { availabilitySchema, whole } from "./scheduling.ts";
import { isTimeZone } from "./time-zone.ts";

export const mostCalendars = 6;
export const calendarMegabytes = 20;
export const refreshMinutes = 5;
export const longestLinkName = 60;

export const personalLink = (linkName: string): string =>
  `${paths.consultation()}?${new URLSearchParams({ with: linkName })}`;

const zoneMessage = "Time zone must be one such as Europe/London";
const linkMessage = "A link's name is lower-case letters and digits, with single hyphens between them";

/** Calendar days in the consultant's zone, both included. */
const daysOffSchema = z
  .object({ from: calendarDay, to: calendarDay }, "Days off need a first and a last day")
  .check(z.refine(({ from, to }) => from <= to, { path: ["to"], error: "The last day is before the first" }));

const consultantSchema = z.extend(availabilitySchema, {
  /** With none, the firm's. */
  timeZone: optional(
    requiredText("Time zone", { min: 1, max: 64, missing: zoneMessage }).check(
      z.refine(isTimeZone, zoneMessage),
    ),
  ),
  daysOff: z._default(
    z
      .array(daysOffSchema, "Days off must be a list")
      .check(z.maxLength(200, "Give at most 200 spells of days off")),
    [],
  ),
  /** Slugs. With none, every service. */
  services: z._default(
    z
      .array(
        requiredText("Service", { min: 1, max: 200, missing: "A service is named by its slug" }),
        "Services must be a list",
      )
      .check(z.maxLength(500, "Give at most 500 services")),
    [],
  ),
  dailyLimit: z._default(z.nullable(whole("Daily limit", 1, 100)), null),
  bufferMinutes: z._default(whole("Gap", 0, 120), 0),
  /** With none, it stays as it is, or is made from their name. */
  linkName: optional(
    requiredText("Link name", { min: 1, max: longestLinkName, missing: linkMessage }).check(
      z.toLowerCase(),
      z.regex(/^[a-z\d]+(-[a-z\d]+)*$/, linkMessage),
    ),
  ),
});
export type ConsultantSettings = Omit<z.output<typeof consultantSchema>, "linkName">;

/** Apple and Outlook also hand out a calendar's https address as `webcal:`. */
const calendarUrl = requiredText("Calendar address", {
  min: 1,
  max: limits.url,
  missing: "Paste the calendar's address",
}).check(z.overwrite((url) => url.replace(/^webcals?:/i, "https:")));

export const tooManyCalendars = `You can connect at most ${mostCalendars} calendars`;

export const consultantFormSchema = z.extend(consultantSchema, { version });
export const consultantChangeSchema = z.extend(consultantSchema, {
  /** New addresses, and the `saved:` names of those to keep. Left out, the calendars stay as they are. */
  calendarUrls: z.optional(
    z.array(calendarUrl, "calendarUrls must be a list").check(z.maxLength(mostCalendars, tooManyCalendars)),
  ),
  ifVersion: z.optional(version),
});
export type ConsultantChange = z.output<typeof consultantChangeSchema>;

export const newCalendarSchema = form({ url: calendarUrl });

export const weekQuerySchema = z.object({ startsAt: instant });

/** With a time, each consultant's state then. The booking named by `except` is not in anyone's way. */
export const consultantsQuerySchema = z.object({
  startsAt: z.optional(instant),
  endsAt: z.optional(instant),
  except: z.optional(z.uuid("except must be the id of a consultation")),
});
