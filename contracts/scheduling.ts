import * as z from "zod/mini";
import {
  browserZone,
  form,
  instant,
  optional,
  optionalText,
  requiredText,
  token,
  version,
} from "./fields.ts";
import { limits } from "./limits.ts";

export function whole(label: string, min: number, max: number) {
  const message = `${label} must be a whole number from ${min} to ${max}`;
  return z.int(message).check(z.gte(min, message), z.lte(max, message));
}

const clockMessage = "Give a time as HH:MM";
const clock = z.string(clockMessage).check(z.regex(/^([01]\d|2[0-3]):[0-5]\d$/, clockMessage));

/** Opening hours on one day of the week, in the zone of the firm or the consultant. Sunday is 0. */
const hoursSchema = z
  .object(
    { weekday: whole("Weekday", 0, 6), from: clock, to: clock },
    "Hours need a weekday, a start and an end",
  )
  .check(z.refine(({ from, to }) => from < to, { path: ["to"], error: "The end must be after the start" }));

type Hours = z.output<typeof hoursSchema>;

/** Ranges that overlap become one. Those that only touch stay apart, since each starts its own run of slots. */
export function mergeHours(weekly: Hours[]): Hours[] {
  const merged: Hours[] = [];
  for (const hours of [...weekly].sort((a, b) => a.weekday - b.weekday || a.from.localeCompare(b.from))) {
    const last = merged.at(-1);
    if (last?.weekday !== hours.weekday || last.to <= hours.from) merged.push({ ...hours });
    else if (last.to < hours.to) last.to = hours.to;
  }
  return merged.length < weekly.length ? merged : weekly;
}

const linkMessage = "The meeting link must be an https address";

export const mostDaysAhead = 120;

export const availabilitySchema = form({
  weekly: z
    .array(hoursSchema, "Weekly hours must be a list")
    .check(z.maxLength(35, "Give at most 35 ranges of hours"), z.overwrite(mergeHours)),
  slotMinutes: whole("Slot length", 10, 240),
  noticeHours: whole("Notice", 0, 720),
  daysAhead: whole("Days ahead", 1, mostDaysAhead),
  /** With none, the consultation is a phone call. */
  meetingLink: optional(
    requiredText("Meeting link", { min: 1, max: limits.url, missing: linkMessage }).check(
      z.refine((url) => !/\s/.test(url) && URL.parse(url)?.protocol === "https:", linkMessage),
    ),
  ),
});
export type Availability = z.output<typeof availabilitySchema>;

export const hoursFormSchema = z.extend(availabilitySchema, { version });
export const hoursChangeSchema = z.extend(availabilitySchema, { ifVersion: z.optional(version) });
export type HoursChange = z.output<typeof hoursChangeSchema>;

export const blockedTimeSchema = form({
  startsAt: instant,
  endsAt: instant,
  reason: optionalText("Reason", 200),
}).check(
  z.refine(({ startsAt, endsAt }) => !(Date.parse(endsAt) <= Date.parse(startsAt)), {
    path: ["endsAt"],
    error: "The end must be after the start",
  }),
);
export type BlockedTime = z.output<typeof blockedTimeSchema>;

const consultantId = z.nullable(z.uuid("consultantId must be the id of a member of staff, or null"));

export const staffTimeSchema = form({
  startsAt: instant,
  minutes: z.optional(whole("Length", 10, 480)),
  /** Left out, a booking keeps its consultant, and a new one goes to someone who is free. */
  consultantId: z.optional(consultantId),
});
export type StaffTime = z.output<typeof staffTimeSchema>;

export const reassignSchema = form({ consultantId });

export const noShowSchema = form({
  noShow: z.boolean("noShow must be true or false"),
  /** Whether the visitor is invited to book again. */
  tell: z.optional(z.boolean("tell must be true or false")),
});
export type NoShow = z.output<typeof noShowSchema>;

/** `with` is the name in a consultant's personal link. */
export const slotsQuerySchema = z.object({
  service: z.optional(optionalText("Service", 100)),
  with: z.optional(optionalText("with", 100)),
});

export const moveSchema = form({ startsAt: instant, timeZone: browserZone });
export type Move = z.output<typeof moveSchema>;

export const moveByLinkSchema = z.extend(moveSchema, { token });
