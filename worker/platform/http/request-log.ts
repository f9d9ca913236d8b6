import type { Context, MiddlewareHandler } from "hono";
import { matchedRoutes } from "hono/route";
import { log, requestId } from "../log.ts";
import { asOccasion, occasion } from "../occasion.ts";
import { ifValid, logSettings } from "../settings.ts";

/** The route's pattern and never the address, whose path or query can hold a token or a name. */
export const routeOf = (c: Context): string =>
  matchedRoutes(c).find(({ method }) => method !== "ALL")?.path ?? "/*";

export const requestLog: MiddlewareHandler = (c, next) =>
  asOccasion(
    async () => {
      const start = Date.now();
      await next();
      const { status, headers } = c.res;
      headers.set("X-Request-Id", requestId());
      const { userId, tokenId } = occasion();
      const facts = {
        method: c.req.method,
        route: routeOf(c),
        status,
        ms: Date.now() - start,
        userId,
        tokenId,
      };
      if (status >= 400 || ifValid(logSettings, c.env)?.LOG_REQUESTS === "all") log("request", facts);
      // A trail of sign-ins, changes and downloads that someone who has the database cannot reach.
      else if (userId && (c.req.method !== "GET" || headers.has("Content-Disposition"))) log("access", facts);
    },
    c.req.header("CF-Connecting-IP")?.slice(0, 45),
  );
