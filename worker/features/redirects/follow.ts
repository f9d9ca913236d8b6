import { desc, inArray } from "drizzle-orm";
import type { MiddlewareHandler } from "hono";
import { isFixedAddress } from "#contracts/addresses.ts";
import type { PublicEnv } from "#worker/platform/http/context.ts";
import { logError } from "#worker/platform/log.ts";
import type { Runtime } from "#worker/platform/runtime.ts";
import { loadSite } from "#worker/platform/site-copy.ts";
import { addressKey, pathKey, postNumber, withCampaignTags } from "./address-keys.ts";
import { evidentUse, listsOfPosts, usesOf } from "./in-use.ts";
import { countMissing } from "./missing-pages.ts";
import { redirects } from "./tables.ts";

const patienceMs = 2000;

/** A redirect that names the query comes before one from the path alone. */
async function targetOf({ publicDb }: Runtime, url: URL): Promise<string | undefined> {
  const row = await publicDb
    .select({ to: redirects.to })
    .from(redirects)
    .where(inArray(redirects.key, [addressKey(url), pathKey(url)]))
    .orderBy(desc(redirects.key))
    .get();
  return row && withCampaignTags(row.to, url);
}

/** For an address that is about to be respelt, such as WordPress's with their final slash. It saves a hop. */
async function shortcutFrom(runtime: Runtime, url: URL): Promise<string | undefined> {
  await loadSite(runtime);
  const key = addressKey(url);
  const target = evidentUse(key) ? undefined : await targetOf(runtime, url);
  return target && !(await usesOf(runtime, [key])).has(key) ? target : undefined;
}

/** Null if D1 fails or is slow, and the visitor then gets the answer that there would be with no redirects. */
function ifPrompt(lookUp: Promise<string | undefined>): Promise<string | undefined | null> {
  return new Promise((resolve) => {
    const timer = setTimeout(() => resolve(null), patienceMs);
    lookUp
      .then(resolve, (error: unknown) => {
        logError("redirects.unread", error);
        resolve(null);
      })
      .finally(() => clearTimeout(timer));
  });
}

const isRespelling = (url: URL, { status, headers }: Response): boolean =>
  status === 301 && addressKey(new URL(headers.get("Location") ?? "", url)) === addressKey(url);

/** Turns a 404 into a 301 where there is a redirect, and otherwise counts it. A page that exists costs nothing. */
export const followRedirects: MiddlewareHandler<PublicEnv> = async (c, next) => {
  if (!["GET", "HEAD"].includes(c.req.method)) return next();
  const { runtime } = c.var;
  const url = new URL(c.req.url);
  const path = pathKey(url);
  if (postNumber(url) && listsOfPosts.includes(path)) {
    const target = await ifPrompt(targetOf(runtime, url));
    return target ? c.redirect(target, 301) : next();
  }

  await next();
  const isMissing = c.res.status === 404;
  if (!(isMissing || isRespelling(url, c.res)) || isFixedAddress(path)) return;
  const target = await ifPrompt(isMissing ? targetOf(runtime, url) : shortcutFrom(runtime, url));
  if (target === undefined && isMissing) runtime.defer("redirects.not_counted", countMissing(c, path));
  if (!target) return;
  // Otherwise Hono carries the first answer's headers over.
  c.res = undefined;
  c.res = new Response(null, { status: 301, headers: { Location: target } });
};
