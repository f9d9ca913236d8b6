// What makes two spellings the same address.
import { unescape as decode } from "node:querystring";

const isCampaignTag = (name: string): boolean =>
  /^(utm_\w+|gclid|gbraid|wbraid|fbclid|msclkid|li_fat_id|mc_[ce]id)$/i.test(name);

/** Without escapes, capitals or spare slashes. */
export function pathKey({ pathname }: URL): string {
  const segments = decode(pathname).normalize("NFC").toLowerCase().split("/").filter(Boolean);
  // These would otherwise read as the start of a query, or cut the text short in SQLite.
  return `/${segments.join("/")}`.replace(/[?#\p{Cc}]/gu, encodeURIComponent);
}

/** WordPress numbers its posts and pages in one series, and answers `?p=` and `?page_id=` alike. */
export function postNumber({ searchParams }: URL): string | undefined {
  const number = searchParams.get("p") ?? searchParams.get("page_id") ?? "";
  return /^\d+$/.test(number) ? number : undefined;
}

/** The path, with the parameters that say which page is meant. */
export function addressKey(url: URL): string {
  const number = postNumber(url);
  if (number) return `${pathKey(url).replace(/\/index\.php$/, "") || "/"}?p=${number}`;
  const query = new URLSearchParams([...url.searchParams].filter(([name]) => !isCampaignTag(name)));
  query.sort();
  return query.size > 0 ? `${pathKey(url)}?${query.toString().toLowerCase()}` : pathKey(url);
}

/** So that a lead is still credited to its campaign. The target's own tags come first. */
export function withCampaignTags(to: string, asked: URL): string {
  const target = new URL(to, asked);
  const tags = [...asked.searchParams].filter(
    ([name]) => isCampaignTag(name) && !target.searchParams.has(name),
  );
  if (tags.length === 0) return to;
  target.search += `${target.search && "&"}${new URLSearchParams(tags)}`;
  return to.startsWith("/") ? target.pathname + target.search + target.hash : target.href;
}
