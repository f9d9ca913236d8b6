import * as z from "zod/mini";
import { email, form, optionalText, requiredText } from "./fields.ts";
import { limits } from "./limits.ts";
import { originSchema } from "./origin.ts";

export const paperRequestSchema = form({
  name: requiredText("Name", { min: 2, max: limits.name, missing: "Name must be at least 2 characters" }),
  email,
  company: optionalText("Company", limits.company),
  consent: z.literal(true, "Agree to this, so that we can send you the paper"),
  /** A browser without scripts sends "on". */
  newsletter: z.optional(z.union([z.boolean(), z.literal("on")], "newsletter must be true or false")),
  origin: originSchema,
});
export type PaperRequest = z.output<typeof paperRequestSchema>;
