import type { Origin } from "./origin.ts";

/** What the address of a visit's first page says of how the visitor came. */
export function originOf({ pathname, searchParams }: URL): Origin {
  const tag = (name: string): string | undefined => searchParams.get(`utm_${name}`)?.slice(0, 200);
  return {
    landingPage: pathname.slice(0, 200),
    utmSource: tag("source"),
    utmMedium: tag("medium"),
    utmCampaign: tag("campaign"),
    utmTerm: tag("term"),
    utmContent: tag("content"),
  };
}

export const referringHost = (referrer: string | undefined): string | undefined =>
  URL.parse(referrer ?? "")?.hostname.replace(/^www\./, "") || undefined;

/** The one word by which visits and leads are counted: the campaign's source, or else the site that linked to us. */
export function sourceOf(origin: Origin | null | undefined): string {
  if (!origin) return "Not recorded";
  return origin.utmSource?.toLowerCase() || referringHost(origin.referrer) || "Direct";
}

/** In one spelling, or Spring Offer and spring-offer would be two rows of a report. */
export const asCampaignTag = (typed: string): string =>
  typed
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}._]+/gu, "-")
    .replace(/^-|-$/g, "");
