import type { Context } from "hono";
import type { PublicEnv } from "./http/context.ts";
import { drop, isFresh, keep, kept } from "./local-cache.ts";
import type { Runtime } from "./runtime.ts";
import { currentEdition, loadSite } from "./site-copy.ts";

export { outdatePages } from "./site-copy.ts";

/** Only the type is carried over, so nothing like a cookie can be. */
const typeOf = ({ headers }: Response) => ({ "Content-Type": headers.get("Content-Type") ?? "" });

/** Browsers must ask each time, or their own copy would add to the delay. */
const served = (response: Response): Response =>
  new Response(response.body, { headers: { ...typeOf(response), "Cache-Control": "no-cache" } });

/**
 * `path` must hold only the query parameters that change the answer. `make` must not look at who is asking.
 * A copy is kept for a day. After a minute it is served only if a new one cannot be made, or, with `behind`,
 * while a new one is being made.
 */
export async function cached(
  c: Context<PublicEnv>,
  path: string,
  make: () => Promise<Response>,
  { behind = false } = {},
): Promise<Response> {
  const { runtime } = c.var;
  if (import.meta.env.MODE === "development") return loadSite(runtime).then(make);
  const [copy, edition] = await Promise.all([kept(runtime, path), currentEdition(runtime)]);

  async function renew(): Promise<Response> {
    await loadSite(runtime);
    const response = await make();
    if (response.status === 200)
      await keep(runtime, path, response.clone().body, { ...typeOf(response), Edition: edition });
    else if (copy && response.status < 500) await drop(runtime, path);
    return response;
  }

  if (copy?.headers.get("Edition") === edition && (behind || isFresh(copy))) {
    if (!isFresh(copy)) runtime.defer("page.not_renewed", renew());
    return served(copy);
  }
  const response = await renew().catch((error: unknown) => copy ?? Promise.reject(error));
  if (response.status >= 500 && copy) return served(copy);
  return response.status === 200 ? served(response) : response;
}

/** For a change that shows on these pages alone. */
export async function forgetPages(runtime: Runtime, paths: string[]): Promise<void> {
  await Promise.all(paths.map((path) => drop(runtime, path)));
}
