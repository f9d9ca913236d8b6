import * as z from "zod/mini";
import { calendarDay, email, form, optional, optionalText, reference, requiredText } from "./fields.ts";
import { limits } from "./limits.ts";
import { currencyCode, mostMinorUnits } from "./money.ts";

export const invoiceStatuses = ["due", "paid", "void"] as const;

const invalidAmount = "Amount must be a whole number of minor units, such as 125000 for 1,250.00";

const status = z.enum(invoiceStatuses, "Status must be due, paid or void");

export const invoiceSchema = form({
  number: requiredText("Number", { min: 1, max: 50, missing: "Number is required" }),
  /** Names the person, whose account sees the invoice unless staff merely added this address. */
  email,
  description: optionalText("Description", limits.title),
  amountMinor: z
    .int(invalidAmount)
    .check(
      z.gte(1, invalidAmount),
      z.lte(mostMinorUnits, "Amount must be at most a million million minor units"),
    ),
  currency: currencyCode,
  dueOn: calendarDay,
  paymentUrl: optional(
    z
      .url({ protocol: /^https$/, error: "Payment link must be an https address" })
      .check(z.maxLength(limits.url, `Payment link must be at most ${limits.url} characters`)),
  ),
  status: z._default(status, "due"),
  /** Puts it on that company's page. Left out, it stays where it is. */
  companyId: z.optional(reference("company")),
});
export type InvoiceInput = z.output<typeof invoiceSchema>;

/** Only the fields that are sent change, so that an edit cannot undo a colleague's. */
export const invoiceChangeSchema = z.partial(z.extend(invoiceSchema, { status }));
export type InvoiceChange = z.output<typeof invoiceChangeSchema>;
