import * as z from "zod/mini";
import { proof } from "./accounts.ts";
import { form, requiredText } from "./fields.ts";
import { limits } from "./limits.ts";
import { scopes } from "./permissions.ts";

export const defaultTokenDays = 90;

const noScope = "Choose at least one scope";
const badDays = `A token lasts from 1 to ${limits.tokenDays} days`;

export const newTokenSchema = form({
  name: requiredText("Name", { min: 1, max: 100, missing: "Name it after what will use it" }),
  scopes: z
    .array(z.enum(scopes, `A scope must be one of ${scopes.join(", ")}`), noScope)
    .check(z.minLength(1, noScope), z.maxLength(scopes.length, "Give each scope once")),
  days: z._default(
    z.int(badDays).check(z.minimum(1, badDays), z.maximum(limits.tokenDays, badDays)),
    defaultTokenDays,
  ),
  ...proof,
});
export type NewToken = z.output<typeof newTokenSchema>;
