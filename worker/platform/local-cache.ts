// The Cache API. Each of Cloudflare's locations has its own, and may drop an entry at any time.
import assets from "virtual:page-assets";
import type { Runtime } from "./runtime.ts";

const daySeconds = 86_400;
/** How long a copy is trusted, and so how long an edit takes to reach another location. */
const freshSeconds = 60;

const cache = (): Cache => (caches as CacheStorage & { default: Cache }).default;

const keyOf = ({ settings }: Runtime, name: string): string =>
  `${settings.SITE_URL}/.cached/${assets.buildId}${name}`;

export const kept = (runtime: Runtime, name: string): Promise<Response | undefined> =>
  cache().match(keyOf(runtime, name));

export function keep(
  runtime: Runtime,
  name: string,
  body: BodyInit | null,
  headers: Record<string, string>,
): Promise<void> {
  const lifetime = { "Cache-Control": `max-age=${daySeconds}`, "Kept-At": String(Date.now()) };
  return cache().put(keyOf(runtime, name), new Response(body, { headers: { ...headers, ...lifetime } }));
}

export const drop = (runtime: Runtime, name: string): Promise<boolean> =>
  cache().delete(keyOf(runtime, name));

export const isFresh = ({ headers }: Response): boolean =>
  Math.abs(Date.now() - Number(headers.get("Kept-At"))) < freshSeconds * 1000;
