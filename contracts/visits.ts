import * as z from "zod/mini";
import { form } from "./fields.ts";
import { originPart } from "./origin.ts";

export const visitSchema = form({
  path: z.string("path must be a page's, such as /blog").check(z.startsWith("/", "path must start with /")),
  referrer: originPart,
  utmSource: originPart,
  utmCampaign: originPart,
  /** It came from another of our pages, so it is a view and no new visit. */
  internal: z.optional(z.boolean("internal must be true or false")),
});
export type Visit = z.output<typeof visitSchema>;

export const countedForms = {
  enquiry: "Enquiry",
  consultation: "Consultation request",
  emergency: "Emergency report",
  newsletter: "Newsletter",
  webinar: "Webinar registration",
  "topic-suggestion": "Topic suggestion",
  paper: "Whitepaper request",
};
const names = Object.keys(countedForms) as [keyof typeof countedForms];

export const formStepSchema = form({
  form: z.enum(names, `form must be one of ${names.join(", ")}`),
  step: z.enum(["begun", "sent"], "step must be begun or sent"),
});
