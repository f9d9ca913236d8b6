import * as z from "zod/mini";
import { calendarDay, email, form, optional, optionalText, reference, requiredText } from "./fields.ts";
import { consultationStatuses } from "./leads.ts";
import { limits } from "./limits.ts";
import { listQuerySchema } from "./lists.ts";

export const stageNames = {
  new: "New",
  contacted: "Contacted",
  qualified: "Qualified",
  proposal: "Proposal",
  won: "Won",
  lost: "Lost",
} as const;
export type Stage = keyof typeof stageNames;
export const stages = Object.keys(stageNames) as [Stage, ...Stage[]];

const stage = z.enum(stages, `Stage must be one of ${stages.join(", ")}`);
const service = optionalText("Service", 100);

export const deskQuerySchema = z.extend(listQuerySchema, {
  stage: z.optional(optional(stage)),
  /** A member of staff's id, or `none`. */
  assignee: z.optional(optionalText("Assignee", 36)),
  service: z.optional(service),
  /** These two narrow only the contacts. */
  segment: z.optional(reference("segment")),
  tag: z.optional(optionalText("Tag", 40)),
  /** A consultation's. */
  status: z.optional(
    optional(z.enum(consultationStatuses, `Status must be one of ${consultationStatuses.join(", ")}`)),
  ),
});
export type DeskQuery = z.output<typeof deskQuerySchema>;

/** Only the fields that are sent change, so that two people working one contact do not undo each other. */
export const contactChangeSchema = form({
  stage: z.optional(stage),
  assigneeId: z.optional(z.nullable(z.uuid("The assignee must be the id of a member of staff"))),
  followUpOn: z.optional(z.nullable(calendarDay)),
});
export type ContactChange = z.output<typeof contactChangeSchema>;

/** The same three, as the contact page's controls hold them. */
export const pipelineFormSchema = form({
  stage: optional(stage),
  assigneeId: optional(z.uuid()),
  followUpOn: optional(calendarDay),
});

export const messageText = (label: string) =>
  requiredText(label, { min: 1, max: limits.message, missing: `${label} is required` });

/** The newest lead that the writer had seen, or a conversation's `newestId`. Whatever came later still waits. */
export const upToLeadId = z.nullish(z.uuid("upToLeadId must be the id of a lead"));

export const entrySchema = form({
  upToLeadId,
  kind: z.enum(["note", "call", "outside-reply"], "Kind must be note, call or outside-reply"),
  text: messageText("Text"),
});
export type Entry = z.output<typeof entrySchema>;

export const handAddedLeadSchema = form({
  name: requiredText("Name", { min: 1, max: limits.name, missing: "Name is required" }),
  email,
  phone: optionalText("Phone number", limits.phone),
  company: optionalText("Company", limits.company),
  service,
  source: optionalText("Source", 100),
  message: messageText("What they need"),
});
export type HandAddedLead = z.output<typeof handAddedLeadSchema>;

export const subscriptionNames = {
  subscribed: "Subscribed",
  awaiting: "Awaiting Confirmation",
  unsubscribed: "Unsubscribed",
  none: "Not Subscribed",
} as const;
