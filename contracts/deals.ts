import * as z from "zod/mini";
import { stages } from "./desk.ts";
import { calendarDay, form, optional, optionalText, reference } from "./fields.ts";
import { limits } from "./limits.ts";
import { listQuerySchema, rankedQuerySchema } from "./lists.ts";
import { currencyCode, mostMinorUnits } from "./money.ts";
import { line } from "./site-fields.ts";

const invalidAmount = "Value must be a whole number of minor units, from 0 to a million million";
const stage = z.enum(stages, `Stage must be one of ${stages.join(", ")}`);

export const dealFields = {
  title: line("Title", limits.title),
  contactId: reference("contact"),
  companyId: reference("company"),
  service: optionalText("Service", 100),
  currency: currencyCode,
  ownerId: reference("owner"),
  expectedOn: optional(calendarDay),
  lostReason: optionalText("Reason", 500),
};
const amountMinor = z.int(invalidAmount).check(z.gte(0, invalidAmount), z.lte(mostMinorUnits, invalidAmount));

export const dealSchema = form({
  ...dealFields,
  amountMinor: z._default(amountMinor, 0),
  stage: z._default(stage, "qualified"),
  /** Left out, it is the caller's. */
  ownerId: z.optional(dealFields.ownerId),
});
export type DealInput = z.output<typeof dealSchema>;

export const dealChangeSchema = z.partial(form({ ...dealFields, amountMinor, stage }));
export type DealChange = z.output<typeof dealChangeSchema>;

/** A colleague's id, or `none`. */
const owner = optionalText("Owner", 36);

export const boardQuerySchema = z.partial(z.object({ owner }));

export const dealQuerySchema = z.partial(
  z.extend(listQuerySchema, {
    owner,
    stage: optional(stage),
    contactId: reference("contact"),
    companyId: reference("company"),
  }),
);
export type DealQuery = z.output<typeof dealQuerySchema>;

export const cardsInAColumn = 15;

const taskFields = { title: line("Task", limits.title), dueOn: calendarDay, ownerId: reference("owner") };
const about = { dealId: reference("deal"), contactId: reference("contact"), companyId: reference("company") };

export const taskSchema = form({ ...taskFields, ...about, ownerId: z.optional(taskFields.ownerId) });
export type TaskInput = z.output<typeof taskSchema>;

export const taskChangeSchema = z.partial(
  form({ ...taskFields, done: z.boolean("done must be true or false") }),
);
export type TaskChange = z.output<typeof taskChangeSchema>;

export const taskQuerySchema = z.partial(
  z.extend(rankedQuerySchema, {
    ...about,
    /** `mine` is the caller's, and those that are no one's. */
    whose: z.optional(z.enum(["mine", "all"], "whose must be mine or all")),
    state: z.optional(z.enum(["open", "done"], "state must be open or done")),
    dueBy: optional(calendarDay),
  }),
);
export type TaskQuery = z.output<typeof taskQuerySchema>;
