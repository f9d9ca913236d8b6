import * as z from "zod/mini";
import { form, optionalText, requiredText } from "./fields.ts";
import { limits } from "./limits.ts";

export const mostWebhooks = 10;

/** Which addresses will do depends on where the site runs, so the Worker judges that. */
export const webhookSchema = form({
  url: requiredText("URL", { min: 1, max: limits.url, missing: "URL is required" }),
  name: optionalText("Name", limits.name),
  takes: z._default(z.enum(["leads", "audit"], "A webhook takes leads or audit"), "leads"),
});
export type NewWebhook = z.output<typeof webhookSchema>;
