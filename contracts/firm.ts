import * as z from "zod/mini";
import { email, form, optional, optionalText, requiredText, version } from "./fields.ts";
import { limits } from "./limits.ts";
import { mediaAddress } from "./media.ts";
import { flag, line, list, webAddress } from "./site-fields.ts";
import { isTimeZone } from "./time-zone.ts";

const colour = (label: string) => {
  const message = `${label} must be a colour such as #0a7d5c`;
  return z.string(message).check(z.trim(), z.toLowerCase(), z.regex(/^#[\da-f]{6}$/, message));
};

const phone = (label: string) =>
  line(label, limits.phone).check(
    z.regex(/^\+?(?:[ ()./-]*\d){3,15}[ )]*$/, `${label} must be a number to dial, such as +44 20 7946 0000`),
  );

const period = (label: string, most: number) => {
  const message = `${label} must be a whole number from 1 to ${most}`;
  return z.int(message).check(z.minimum(1, message), z.maximum(most, message));
};

const office = z.object({
  name: optionalText("Office name", 100),
  address: requiredText("Address", { min: 1, max: 300, missing: "Address is required" }),
  phone: optional(phone("Office phone")),
});

/** How long each kind of data is kept. The legal pages state these, and the cron obeys them. */
export const periods = {
  heldSpamDays: "messages held as spam",
  visitorChatDays: "visitors' conversations with the assistant",
  mailBodyDays: "texts of automatic mail",
  idleLeadMonths: "idle leads, with all their records",
} as const;
export type Period = keyof typeof periods;
export const periodNames = Object.keys(periods) as Period[];

const periodFields = {
  heldSpamDays: period("Days for spam", 3650),
  visitorChatDays: period("Days for conversations", 3650),
  mailBodyDays: period("Days for mail", 3650),
  idleLeadMonths: period("Months for idle leads", 240),
};
export const periodsSchema = form(periodFields);

const legalFields = {
  legalName: line("Legal name", 150),
  registration: optionalText("Registration", 200),
  governingLaw: line("Governing law", 100),
  supervisoryAuthority: line("Supervisory authority", 150),
  ...periodFields,
  countVisits: z._default(z.boolean("countVisits must be true or false"), true),
};
export const ownersFields = Object.keys(legalFields) as (keyof typeof legalFields)[];

const firmSchema = form({
  name: line("Name", 100),
  shortName: line("Short name", 100),
  tagline: line("Tagline", 120),
  blurb: line("Introduction", 300),
  logo: optional(mediaAddress("Logo")),
  logoLayout: z.enum(["with-name", "alone", "name-only"], "Choose how the logo is shown"),
  /** For a dark logo, since the header is dark. */
  logoOnWhite: flag("Logo on white"),
  /** On dark ground. */
  accent: colour("Accent on dark"),
  accentOnLight: colour("Accent on light"),
  phone: phone("Phone"),
  emergencyPhone: optional(phone("Emergency phone")),
  email,
  privacyEmail: email,
  securityEmail: email,
  /** The first is the postal address, on mail and in the legal pages. */
  offices: list("Offices", office, 12).check(z.minLength(1, "Give at least one address")),
  hours: optionalText("Opening hours", 300),
  timeZone: line("Time zone", 64).check(z.refine(isTimeZone, "Time zone must be one such as Europe/London")),
  social: list("Social links", z.object({ network: line("Network", 40), url: webAddress("Link") }), 12),
  ...legalFields,
});

/** `legalChangedOn` is the day on which an owner's field last changed. */
export type Firm = z.output<typeof firmSchema> & { legalChangedOn: string };

export const revisedFirmSchema = z.extend(firmSchema, {
  version,
  /** Needed where a shorter period would delete something. */
  confirmDeletion: z.optional(z.boolean("confirmDeletion must be true or false")),
});
export type RevisedFirm = z.output<typeof revisedFirmSchema>;
