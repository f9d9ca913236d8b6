import * as z from "zod/mini";
import { deskQuerySchema, stages } from "./desk.ts";
import { form, version } from "./fields.ts";
import { limits } from "./limits.ts";
import { flag, line } from "./site-fields.ts";

const tag = line("Tag", 40).check(z.overwrite((typed) => typed.normalize("NFC").toLowerCase()));
export const tagSchema = form({ tag });

/** For all the contacts that `filters` leave. */
export const bulkTagSchema = form({ tag, remove: flag("remove"), filters: deskQuerySchema });

export const conditionNames = {
  tag: "Tag",
  stage: "Stage",
  service: "Service",
  company: "Company",
  source: "Source",
  campaign: "Campaign",
  webinar: "Webinar",
  paper: "Whitepaper",
  activity: "Last activity",
} as const;
export type ConditionField = keyof typeof conditionNames;
const fields = Object.keys(conditionNames) as [ConditionField, ...ConditionField[]];

/** As the value of a webinar or a paper. */
export const anyOne = "any";

const conditionSchema = z
  .object({
    field: z.enum(fields, `A condition's field must be one of ${fields.join(", ")}`),
    not: flag("not"),
    value: line("A condition's value", 200),
  })
  .check(
    z.refine(({ field, value }) => field !== "activity" || /^[1-9]\d{0,3}$/.test(value), {
      path: ["value"],
      error: "Give a whole number of days, from 1 to 9999",
    }),
    z.refine(({ field, value }) => field !== "stage" || stages.some((stage) => stage === value), {
      path: ["value"],
      error: `Stage must be one of ${stages.join(", ")}`,
    }),
  );
export type Condition = z.output<typeof conditionSchema>;

export const rulesSchema = form({
  match: z._default(z.enum(["all", "any"], "match must be all or any"), "all"),
  conditions: z
    .array(conditionSchema, "Conditions must be a list")
    .check(
      z.minLength(1, "A segment needs at least one condition"),
      z.maxLength(limits.conditions, `A segment can have ${limits.conditions} conditions`),
    ),
});
export type Rules = z.output<typeof rulesSchema>;

export const segmentSchema = z.extend(rulesSchema, { name: line("Name", 100) });
export type SegmentInput = z.output<typeof segmentSchema>;
export const revisedSegmentSchema = z.extend(segmentSchema, { version });
