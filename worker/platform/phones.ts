import { sql } from "drizzle-orm";
import type { SQLiteColumn } from "drizzle-orm/sqlite-core";
import { findPhoneNumbersInText, parseDigits, parsePhoneNumberFromString } from "libphonenumber-js/min";
import { firm } from "./site.ts";

/** A number with no country code is taken to be in the country of the firm's own. */
const atHome = () => ({ defaultCountry: parsePhoneNumberFromString(firm().phone)?.country });

function numberIn(typed: string) {
  const whole = parsePhoneNumberFromString(typed, atHome());
  return whole?.isPossible() ? whole : findPhoneNumbersInText(typed, atHome())[0]?.number;
}

/** The `tel:` link for what someone typed as their phone number, or null if there is nothing in it to dial. */
export function telLink(typed: string): string | null {
  const number = numberIn(typed);
  if (!number)
    return /^[\d\s().-]+$/.test(typed) && parseDigits(typed).length > 4 ? `tel:${parseDigits(typed)}` : null;
  const digits = parseDigits(typed);
  const spellings = [number.number, number.formatNational({ formatExtension: (text) => text })];
  // "(202) 555-0166" would pass for a London number that lacks its 0. It is dialled as it was typed.
  if (typed.includes("+") || spellings.some((spelling) => digits.includes(parseDigits(spelling))))
    return number.getURI();
  return `tel:${number.nationalNumber}${number.ext ? `;ext=${number.ext}` : ""}`;
}

/** The same, as a field of a query. */
export const telLinkOf = (phone: SQLiteColumn) =>
  sql`${phone}`.mapWith((typed: string): string | null => telLink(typed)).as("phone_link");

/** The digits that every way of writing a number has in common: those after its country code or leading 0. */
export function significantDigits(typed: string): string {
  const number = parsePhoneNumberFromString(typed, atHome());
  return number?.isPossible() ? number.nationalNumber : parseDigits(typed).replace(/^0+/, "");
}
