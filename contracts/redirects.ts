import * as z from "zod/mini";
import { form, requiredText, version } from "./fields.ts";
import { limits } from "./limits.ts";

const address = (label: string) =>
  requiredText(label, { min: 1, max: limits.url, missing: `${label} is required` });

export const redirectSchema = form({ from: address("Old address"), to: address("New address") });
export type Redirect = z.output<typeof redirectSchema>;

export const revisedRedirectSchema = z.extend(redirectSchema, { version });

/** The `id` of a row in the list of missing pages. */
export const missingPageSchema = form({ id: address("Address") });
