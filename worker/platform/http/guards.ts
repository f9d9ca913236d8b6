import type { Context, MiddlewareHandler } from "hono";
import { Failure } from "../failure.ts";
import { declared } from "../manifest.ts";
import type { PublicEnv } from "./context.ts";

/** Browsers send Origin with every write. A request without it comes from a script, which has no victim. */
export const sameOriginWrites: MiddlewareHandler<PublicEnv> = async (c, next) => {
  const exempt = declared(c.var.runtime, "crossSitePosts").flat().includes(c.req.path);
  if (!exempt && !["GET", "HEAD"].includes(c.req.method)) {
    const origin = c.req.header("Origin");
    const ours = origin
      ? origin === c.var.runtime.settings.SITE_URL || origin === new URL(c.req.url).origin
      : c.req.header("Sec-Fetch-Site") !== "cross-site";
    if (!ours) throw new Failure("forbidden", "This request came from another site, so it was refused.");
  }
  await next();
};

/** One subscriber gets a whole IPv6 /64, so it counts as one address. */
export function networkOf(c: Context): string {
  const address = (c.req.header("CF-Connecting-IP") ?? "unknown").toLowerCase();
  if (!address.includes(":") || address.includes(".")) return address;
  const [head = [], tail = []] = address.split("::").map((part) => (part ? part.split(":") : []));
  const zeros = Array.from({ length: 8 - head.length - tail.length }, () => "0");
  return [...head, ...zeros, ...tail]
    .slice(0, 4)
    .map((group) => Number.parseInt(group, 16))
    .join(":");
}

type Limiter = Extract<keyof PublicEnv["Bindings"], `${string}_LIMIT`>;

export async function checkRate(c: Context<PublicEnv>, limiter: Limiter): Promise<void> {
  const { success } = await c.env[limiter].limit({ key: networkOf(c) });
  if (success) return;
  throw new Failure("rate_limited", "Too many requests from your network. Try again in a minute.", {
    retryAfterSeconds: 60,
  });
}

export function rateLimit(limiter: Limiter): MiddlewareHandler<PublicEnv> {
  return async (c, next) => {
    await checkRate(c, limiter);
    await next();
  };
}
