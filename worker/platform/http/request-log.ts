import type { Context, MiddlewareHandler } from "hono";
import { matchedRoutes } from "hono/route";
import { log, requestId } from "../log.ts";
import { asOccasion } from "../occasion.ts";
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
      if (status < 400 && ifValid(logSettings, c.env)?.LOG_REQUESTS !== "all") return;
      log("request", { method: c.req.method, route: routeOf(c), status, ms: Date.now() - start });
    },
    c.req.header("CF-Connecting-IP")?.slice(0, 45),
  );
