/** In one spelling, or Spring Offer and spring-offer would be two rows of a report. */
const asTag = (typed: string): string =>
  typed
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}._]+/gu, "-")
    .replace(/^-|-$/g, "");

/** Nothing, unless `page` is on this site. Tags that it has already are replaced. */
export function campaignLink(origin: string, page: string, tags: Record<string, string>): string | undefined {
  const typed = page.trim();
  const url = URL.parse(/^[\w-]+(\.[\w-]+)+(\/|$)/.test(typed) ? `https://${typed}` : typed, origin);
  if (url?.origin !== origin) return undefined;
  for (const [name, value] of Object.entries(tags)) {
    if (asTag(value)) url.searchParams.set(`utm_${name}`, asTag(value));
    else url.searchParams.delete(`utm_${name}`);
  }
  return url.href;
}
