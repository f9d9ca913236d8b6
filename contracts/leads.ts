import * as z from "zod/mini";
import {
  browserZone,
  calendarDay,
  email,
  form,
  instant,
  optional,
  optionalText,
  requiredText,
  untyped,
} from "./fields.ts";
import { spamTrapField } from "./lead-wording.ts";
import { limits } from "./limits.ts";
import { originSchema } from "./origin.ts";

// Whatever lands in the trap, the lead must not be refused for it.
const trap = { [spamTrapField]: z.optional(z.unknown()) };

export const enquirySchema = form({
  name: requiredText("Name", { min: 2, max: limits.name, missing: "Name is required" }),
  email,
  company: optionalText("Company", limits.company),
  message: requiredText("Message", {
    min: 10,
    max: limits.message,
    missing: "Message is required (min. 10 characters)",
  }),
  consent: z.literal(true, "You must agree to the privacy policy"),
  origin: originSchema,
  ...trap,
});
export type Enquiry = z.output<typeof enquirySchema>;

/** A result quotes DNS records, which can hold anything. */
function fitToStore(text: string): string {
  const whole = text.trim().replaceAll("\r\n", "\n").replaceAll("\0", "");
  return (
    whole.length > limits.attachment ? `${whole.slice(0, limits.attachment - 1)}…` : whole
  ).toWellFormed();
}

export const consultationSchema = form({
  name: requiredText("Name", { min: 1, max: limits.name, missing: "Name is required" }),
  email,
  phone: optionalText("Phone number", limits.phone),
  company: optionalText("Company", limits.company),
  preferredDate: optional(calendarDay),
  timeZone: browserZone,
  /** One of the free slots. With it, the request is a booking. */
  startsAt: optional(instant),
  message: requiredText("Message", { min: 1, max: limits.message, missing: "Message is required" }),
  /** The slug of the service page that the visitor came from. */
  service: untyped(z.string().check(z.trim(), z.maxLength(100))),
  /** The name in the personal link that they came by. */
  consultant: untyped(z.string().check(z.trim(), z.maxLength(100))),
  origin: originSchema,
  /** Results of the free tools. */
  attachment: untyped(z.string().check(z.overwrite(fitToStore))),
  /** A conversation with the assistant, to attach after them. */
  conversationId: untyped(z.uuid()),
  ...trap,
});
export type ConsultationRequest = z.output<typeof consultationSchema>;

export const consultationStatuses = ["pending", "completed", "cancelled"] as const;
export type ConsultationStatus = (typeof consultationStatuses)[number];

export const statusChangeSchema = form({
  status: z.enum(["completed", "cancelled"], "Status must be completed or cancelled"),
  /** Whether a cancellation is mailed to the visitor. */
  tell: z.optional(z.boolean("tell must be true or false")),
});
export type StatusChange = z.output<typeof statusChangeSchema>;
