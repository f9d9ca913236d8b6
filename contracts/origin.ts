import * as z from "zod/mini";

const longest = 200;

/** It comes from the address bar, not from the visitor's hand, so a strange value is cut or dropped, never refused. */
export const originPart = z.optional(
  z.pipe(
    z.unknown(),
    z.transform((value) =>
      typeof value === "string"
        ? value
            .slice(0, longest)
            .replace(/[\p{Cc}\p{Surrogate}]/gu, "")
            .trim() || undefined
        : undefined,
    ),
  ),
);

/** How a visitor reached the site. */
const parts = z.object({
  landingPage: originPart,
  referrer: originPart,
  utmSource: originPart,
  utmMedium: originPart,
  utmCampaign: originPart,
  utmTerm: originPart,
  utmContent: originPart,
});
export type Origin = z.output<typeof parts>;

export const originSchema = z.catch(z.optional(parts), undefined);
