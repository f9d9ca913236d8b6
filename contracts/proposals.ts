import * as z from "zod/mini";
import { calendarDay, form, optionalText, requiredText, token, version } from "./fields.ts";
import { limits } from "./limits.ts";
import { currencyCode, mostMinorUnits, rounded, scaled } from "./money.ts";
import { flag, line, wholeNumber } from "./site-fields.ts";

const badQuantity = "Quantity must be from 0.001 to 100,000, with three decimals at most";
const badPrice = "A price must be a whole number of minor units, up to a million million";
const badTax = "Tax must be from 0 to 100 per cent, with three decimals at most";

const thousandths = (message: string, least: number, most: number) =>
  z.number(message).check(
    z.gte(least, message),
    z.lte(most, message),
    z.refine((value) => scaled(value, 3) !== undefined, message),
  );

export const lineFields = {
  description: line("Description", 500),
  quantity: thousandths(badQuantity, 0.001, 100_000),
};

/** A negative price is a discount. */
const pricedLine = z.object({
  ...lineFields,
  unitMinor: z.int(badPrice).check(z.gte(-mostMinorUnits, badPrice), z.lte(mostMinorUnits, badPrice)),
});
export type PricedLine = z.output<typeof pricedLine>;

export const linesOf = <Line extends z.ZodMiniType>(one: Line) =>
  z
    .array(one, "Lines must be a list")
    .check(
      z.minLength(1, "A proposal needs at least one priced line"),
      z.maxLength(limits.proposalLines, `A proposal can have ${limits.proposalLines} lines`),
    );

export const wordingFields = {
  content: requiredText("Text", { min: 1, max: limits.proposalText, missing: "Text is required" }),
  taxName: optionalText("Name of the tax", 40),
  taxPercent: z._default(thousandths(badTax, 0, 100), 0),
  terms: optionalText("Terms", limits.proposalText),
};

export const proposalBytes = 1024 * 1024;

export const proposalSchema = form({
  ...wordingFields,
  /** Left out, these two are the deal's. */
  title: optionalText("Title", limits.title),
  currency: z.optional(currencyCode),
  lines: linesOf(pricedLine),
  validUntil: calendarDay,
  send: flag("send"),
});
export type ProposalInput = z.output<typeof proposalSchema>;

export const revisedProposalSchema = z.extend(proposalSchema, { version });

export const validDays = wholeNumber("Days", { from: 1, to: 365, otherwise: 30 });

export const templateSchema = form({
  ...wordingFields,
  /** None for the template that serves any service without its own. */
  service: optionalText("Service", 100),
  currency: currencyCode,
  lines: linesOf(pricedLine),
  validDays,
  version,
});
export type Template = Omit<z.output<typeof templateSchema>, "service" | "version">;
export const templateQuerySchema = z.partial(z.object({ service: optionalText("Service", 100) }));

export const templateBlanks = {
  client: "the company or the person",
  service: "the service",
  firm: "your firm",
};

const authorise = "Confirm that you may authorise this work";

export const acceptanceFields = {
  name: requiredText("Name", { min: 2, max: limits.name, missing: "Type your full name" }).check(
    z.overwrite((name) => name.replace(/[\p{Cc}\s]+/gu, " ")),
  ),
  authorised: z.literal(true, authorise),
};
export const acceptSchema = form({ token, ...acceptanceFields });
export const declineSchema = form({ token, reason: optionalText("Reason", 2000) });
export const proposalQuestionSchema = form({
  token,
  message: requiredText("Question", { min: 2, max: limits.question, missing: "Type your question" }),
});

/** What the client ticks. It is part of the document, so that what they agreed to is kept with it. */
export const declarationFor = (client: string): string =>
  `I accept this proposal and its terms, and I may authorise this work for ${client}.`;

/** Each line is rounded to a minor unit, and the tax once, on their sum. */
export function totalsOf({ lines, taxPercent }: { lines: PricedLine[]; taxPercent: number }) {
  const times = (amount: number, factor: number, per: bigint): number =>
    rounded(BigInt(amount) * BigInt(scaled(factor, 3) ?? 0), per * 1000n);
  const priced = lines.map((one) => ({ ...one, amountMinor: times(one.unitMinor, one.quantity, 1n) }));
  const netMinor = priced.reduce((sum, { amountMinor }) => sum + amountMinor, 0);
  const taxMinor = times(netMinor, taxPercent, 100n);
  return { lines: priced, netMinor, taxMinor, totalMinor: netMinor + taxMinor };
}

/** A proposal as it was sent. Its JSON is stored as text, and that text is what the hash is of. */
export interface ProposalDocument extends ReturnType<typeof totalsOf> {
  title: string;
  revision: number;
  from: { name: string; legalName: string; address: string; author: string };
  to: { client: string; name: string | null; email: string };
  issuedOn: string;
  /** It ends with this day, in this zone. */
  validUntil: string;
  timeZone: string;
  content: string;
  currency: string;
  taxName: string;
  taxPercent: number;
  terms: string | null;
  declaration: string;
}

export const proposalStatuses = ["draft", "sent", "accepted", "declined", "replaced", "withdrawn"] as const;
export type ProposalState = (typeof proposalStatuses)[number] | "expired";
