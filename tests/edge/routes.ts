import { siteRoutes } from "#web/router.tsx";
import { app } from "#worker/app.ts";

/** Every route of the Worker's router, and every page from the database that its last route renders. */
export function everyRoute() {
  const handled = app.routes.filter(({ method }) => method !== "ALL");
  const pages = siteRoutes.filter(({ rendered }) => rendered !== "request");
  const names = [...handled, ...pages].map(
    ({ method = "GET", path }) => `${method} ${path.replace(/\{.*\}/, "")}`,
  );
  return [...new Set(names)];
}
