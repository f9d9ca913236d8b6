import { completeAddress } from "#contracts/markdown-source.ts";
import type { Redirect } from "#contracts/redirects.ts";
import { invalidField } from "#worker/platform/failure.ts";
import { addressKey, pathKey } from "./address-keys.ts";
import type { redirects } from "./tables.ts";

const withoutWww = ({ host }: URL): string => host.replace(/^www\./, "");

/** A name such as `team.php` is a page of the old site, though it could be a domain. */
const pageName = /^[^/]+\.(php|aspx?|jsp|cfm|shtml)([?#]|$)/i;

function parse(field: keyof Redirect, typed: string, siteUrl: string): URL {
  const url = URL.parse(pageName.test(typed) ? typed : completeAddress(typed), siteUrl);
  if (!url || !["http:", "https:"].includes(url.protocol) || /[\\\p{Cc}]/u.test(typed))
    throw invalidField(field, "Give a path such as /careers, or a whole address that starts with https://");
  if (url.username || url.password)
    throw invalidField(field, "An address must not hold a user name or password");
  return url;
}

/** With two slashes in front, a browser would read it as another site's name. */
const onThisSite = ({ pathname, search }: URL): string => pathname.replace(/^\/+/, "/") + search;

/** A redirect as it is stored. The old address may be pasted whole, whichever name the old site had. */
export function readAddresses(
  siteUrl: string,
  typed: Redirect,
): Omit<typeof redirects.$inferSelect, "id" | "version"> {
  const from = parse("from", typed.from, siteUrl);
  if (typed.to.startsWith("//"))
    throw invalidField(
      "to",
      "Start with one slash for a page of this site, or with https:// for another site",
    );
  const to = parse("to", typed.to, siteUrl);
  const old = { from: onThisSite(from), key: addressKey(from) };
  return withoutWww(to) === withoutWww(new URL(siteUrl))
    ? { ...old, to: onThisSite(to) + to.hash, toKey: addressKey(to), toPath: pathKey(to) }
    : { ...old, to: to.href, toKey: null, toPath: null };
}
