// The kinds of field that the firm's record, its menus, its proof and its pages share.
import * as z from "zod/mini";
import { requiredText } from "./fields.ts";
import { limits } from "./limits.ts";
import { completeAddress } from "./markdown-source.ts";

/** Text of one line, as a mail's subject or a title needs it. */
export const line = (label: string, max: number) =>
  requiredText(label, { min: 1, max, missing: `${label} is required` }).check(
    z.overwrite((text) => text.replace(/[\p{Cc}\u2028\u2029]+/gu, " ")),
  );

/** Left out, it is empty. */
export const list = <Item extends z.ZodMiniType>(label: string, item: Item, most: number) =>
  z._default(
    z.array(item, `${label} must be a list`).check(z.maxLength(most, `${label} can be ${most} at most`)),
    () => [],
  );

export const flag = (label: string) => z._default(z.boolean(`${label} must be true or false`), false);

/** Left out, it is the first. */
export const choice = <const Value extends string>(label: string, values: readonly [Value, ...Value[]]) =>
  z.prefault(z.enum(values, `${label} must be one of ${values.join(", ")}`), values[0] as never);

export function wholeNumber(
  label: string,
  { from, to, otherwise }: { from: number; to: number; otherwise: number },
) {
  const message = `${label} must be a whole number from ${from} to ${to}`;
  return z._default(z.int(message).check(z.minimum(from, message), z.maximum(to, message)), otherwise);
}

/** Lower comes first. */
export const position = wholeNumber("Position", { from: 0, to: 999, otherwise: 50 });

const isWebAddress = (address: string): boolean => /^https?:\/\/\S+$/i.test(address) && URL.canParse(address);

export const webAddress = (label: string) =>
  line(label, limits.url).check(
    z.overwrite(completeAddress),
    z.refine(isWebAddress, `${label} must be a web address, such as https://example.org`),
  );

/** Where a link or a button leads. */
export const destination = (label: string) =>
  line(label, limits.url).check(
    z.overwrite(completeAddress),
    z.overwrite((address) => (/^[\p{L}\d-]+$/u.test(address) ? `/${address}` : address)),
    z.refine(
      (address) => /^(\/(?![/\\])|#|mailto:|tel:)[^\s\\]*$/i.test(address) || isWebAddress(address),
      `${label} must be a page such as /services, or start with https://, mailto: or tel:`,
    ),
  );
