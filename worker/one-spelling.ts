import type { MiddlewareHandler } from "hono";
import { isPage } from "#web/entry-server.tsx";
import { livePageAt } from "./features/site/index.ts";
import type { PublicEnv } from "./platform/http/context.ts";
import type { Runtime } from "./platform/runtime.ts";
import { loadSite } from "./platform/site-copy.ts";

/** Escapes are decoded first: `%C3%9C` is a capital, and the hex digits of `%C3%BC` are not. */
function lowerCased(segment: string): string {
  try {
    const text = decodeURIComponent(segment);
    return text === text.toLowerCase() ? segment : encodeURIComponent(text.toLowerCase());
  } catch {
    return segment;
  }
}

async function exists(runtime: Runtime, path: string): Promise<boolean> {
  if (isPage(path) || /\.\w+$/.test(path)) return true;
  await loadSite(runtime);
  return livePageAt(path) !== undefined;
}

/** Sends every other spelling of an address to the one that is cached, linked to and indexed. */
export const oneSpelling: MiddlewareHandler<PublicEnv> = async (c, next) => {
  const { pathname, search } = new URL(c.req.url);
  // The build's files have hashes of mixed case in their names.
  if (!["GET", "HEAD"].includes(c.req.method) || pathname.startsWith("/assets/")) return next();
  const tidy = pathname.replace(/\/{2,}/g, "/").replace(/(.)\/$/, "$1");
  const lower = tidy.split("/").map(lowerCased).join("/");
  const right = lower !== tidy && (await exists(c.var.runtime, lower)) ? lower : tidy;
  return right === pathname ? next() : c.redirect(right + search, 301);
};
