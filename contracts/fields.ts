import * as z from "zod/mini";
import { limits } from "./limits.ts";
import { isTimeZone } from "./time-zone.ts";

const tooLong = (label: string, max: number): string =>
  `${label} must be at most ${max.toLocaleString("en")} characters`;

/** SQLite cuts text at a NUL, and half a surrogate pair has no UTF-8 form. */
const storable = (label: string) =>
  z.refine<string>(
    (value) => !value.includes("\0") && !/\p{Surrogate}/u.test(value),
    `${label} contains a character that cannot be stored`,
  );

/** A browser's own form post ends lines with CRLF; a script's does not. */
const unixLines = z.overwrite<string>((value) => value.replaceAll("\r\n", "\n"));

export function requiredText(label: string, rule: { min: number; max: number; missing: string }) {
  return z
    .string(rule.missing)
    .check(
      z.trim(),
      unixLines,
      z.minLength(rule.min, rule.missing),
      z.maxLength(rule.max, tooLong(label, rule.max)),
      storable(label),
    );
}

/** Blank, null and absent all become null. */
export function optional<Output>(schema: z.ZodMiniType<Output, string>) {
  const blankToNull = z.transform((value: string | null | undefined) =>
    value === undefined || (typeof value === "string" && value.trim() === "") ? null : value,
  );
  return z.pipe(blankToNull, z.nullable(schema));
}

export function optionalText(label: string, max: number) {
  return optional(requiredText(label, { min: 1, max, missing: `${label} must be text` }));
}

export function markdown(label: string) {
  const missing = `${label} is required`;
  return z.string(missing).check(
    unixLines,
    z.refine((text) => /\S/.test(text), missing),
    z.refine(
      (text) => new TextEncoder().encode(text).length <= limits.markdownBytes,
      `${label} must be at most ${limits.markdownBytes / 1024} kB`,
    ),
    storable(label),
  );
}

const invalidEmail = "Valid email is required";

/** `lärche.example` as DNS and mail servers know it: `xn--lrche-gra.example`. */
function withAsciiDomain(address: string): string {
  const [, mailbox, domain = ""] = /^([^@]+@)([\p{L}\p{M}\p{N}.-]+)$/u.exec(address) ?? [];
  if (!/\P{ASCII}/u.test(domain)) return address;
  try {
    return mailbox + new URL(`http://${domain}`).hostname;
  } catch {
    return address;
  }
}

/** What a browser's email field accepts, less the forms that no public mail server delivers to. */
export const email = z.string(invalidEmail).check(
  z.trim(),
  z.toLowerCase(),
  z.overwrite(withAsciiDomain),
  z.maxLength(limits.email, { error: tooLong("Email", limits.email), abort: true }),
  z.refine(
    (value) => z.regexes.html5Email.test(value) && /@.+\./.test(value) && !/^\.|\.\.|\.@/.test(value),
    invalidEmail,
  ),
);

export function password(min: number) {
  const tooShort = `Password must be at least ${min} characters`;
  return z
    .string(tooShort)
    .check(z.minLength(min, tooShort), z.maxLength(limits.password, tooLong("Password", limits.password)));
}

/** For what the page adds to a form. Nobody typed it, so nobody could correct it: a bad value is dropped. */
export function untyped<Output>(schema: z.ZodMiniType<Output, string>) {
  return z.catch(optional(schema), null);
}

/** As a browser reports it. Without one that we know, times are given in the firm's. */
export const browserZone = untyped(z.string().check(z.maxLength(64, { abort: true }), z.refine(isTimeZone)));

export const calendarDay = z.iso.date("Date must be a real day, written as YYYY-MM-DD");

const invalidInstant = "Give a date and time, such as 2030-01-15T09:00:00Z";

/** Years outside these are slips of the keyboard, and some have no form in a calendar file. */
export const instant = z.iso
  .datetime({ offset: true, error: invalidInstant, abort: true })
  .check(z.refine((value) => value >= "1970" && value < "3000", "The year must be from 1970 to 2999"));

/** Another record's id, or none. */
export const reference = (to: string) => optional(z.uuid(`This must be the id of the ${to}`));

/** The version of a record that its editor started from. */
export const version = z.int("Version must be the number of the version that was edited");

/** From a mailed link. */
export const token = requiredText("Token", {
  min: 1,
  max: limits.token,
  missing: "This link has no token. Open the one in your mail again",
});

export function form<Shape extends z.core.$ZodLooseShape>(shape: Shape) {
  return z.object(shape, "The body must be a JSON object");
}

export const tokenSchema = form({ token });
