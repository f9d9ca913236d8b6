import * as z from "zod/mini";
import { optional } from "#contracts/fields.ts";
import { settingsGroup } from "#worker/platform/settings.ts";

export const eventSettings = settingsGroup(
  z.object({
    RESEND_WEBHOOK_SECRET: optional(
      z.string().check(z.regex(/^whsec_[\w+/]+=*$/, "must be Resend's signing secret, which starts whsec_")),
    ),
  }),
);
