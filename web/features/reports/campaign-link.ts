import { asCampaignTag } from "#contracts/campaign.ts";

/** Nothing, unless `page` is on this site. Tags that it has already are replaced. */
export function campaignLink(origin: string, page: string, tags: Record<string, string>): string | undefined {
  const typed = page.trim();
  const startsWithHost = /^[\w-]+(\.[\w-]+|:\d+)+(\/|$)/.test(typed);
  const url = URL.parse(startsWithHost ? `//${typed}` : typed, origin);
  if (url?.origin !== origin) return undefined;
  for (const [name, value] of Object.entries(tags)) {
    if (asCampaignTag(value)) url.searchParams.set(`utm_${name}`, asCampaignTag(value));
    else url.searchParams.delete(`utm_${name}`);
  }
  return url.href;
}
