import type { Firm } from "./firm.ts";
import { literal } from "./markdown-source.ts";
import { mailHref, telHref } from "./tel-href.ts";

/** The only addresses beyond this site that the assistant may link to. */
export const contactAddresses = ({ phone, emergencyPhone, offices, email }: Firm): string[] => [
  ...[phone, emergencyPhone, ...offices.map((office) => office.phone)].flatMap((number) =>
    number ? telHref(number) : [],
  ),
  mailHref(email),
];

export const phoneLink = (number: string): string => `[${number}](${telHref(number)})`;
export const emailLink = (address: string): string => `[${literal(address)}](${mailHref(address)})`;
