import { startTransition } from "react";
import { createRoot, hydrateRoot } from "react-dom/client";
import {
  createBrowserRouter,
  type DataRouter,
  matchRoutes,
  type RouteObject,
  RouterProvider,
} from "react-router-dom";
import { isProductAddress } from "#contracts/addresses.ts";
import { paths } from "#contracts/paths.ts";
import { count } from "./lib/counting.ts";
import { noteOrigin } from "./lib/origin.ts";
import { documentTitle, pageMeta } from "./lib/page-meta.ts";
import { refreshSite } from "./lib/site.ts";
import { routes } from "./router.tsx";

const nextTask = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

/** The first render must be complete, to match the HTML. */
async function loadCurrentPage(): Promise<void> {
  const matches = matchRoutes(routes, location.pathname) ?? [];
  await Promise.all(
    matches.map(async ({ route }) => Object.assign(route, await route.lazy?.(), { lazy: undefined })),
  );
}

const pageAt = (pathname: string) => matchRoutes(routes, pathname)?.at(-1)?.route;
/** Any other address is a screen's, or nobody's. */
const isPage = (pathname: string): boolean => pageAt(pathname)?.path !== "*" || !isProductAddress(pathname);

/** The screens among which to look for an address that is no page, and the route that they go under. */
async function screensFor(pathname: string): Promise<[parentId: string, screens: RouteObject[]]> {
  return `${pathname}/`.startsWith(`${paths.admin}/`)
    ? ["root", (await import("./admin-routes.ts")).adminRoutes]
    : ["site", (await import("./account-routes.ts")).accountRoutes];
}

/** A screen has no HTML to show meanwhile, and the router has nothing to draw until it has found it. */
function screenFound(router: DataRouter): Promise<void> {
  return new Promise((resolve) => {
    if (router.state.initialized) resolve();
    else router.subscribe(({ initialized }) => initialized && resolve());
  });
}

/** Fetches a link's code on hover or focus. From a page, a screen's code waits until it is asked for. */
async function prefetch({ target }: Event, router: DataRouter): Promise<void> {
  const link = target instanceof Element && target.closest("a");
  if (!link || link.origin !== location.origin) return;
  const { pathname } = link;
  if (isPage(pathname)) await pageAt(pathname)?.lazy?.();
  else if (router.state.matches.some(({ route }) => ["account", "admin"].includes(route.id))) {
    const [, screens] = await screensFor(pathname);
    const lazy = matchRoutes(screens, pathname)?.at(-1)?.route.lazy;
    if (typeof lazy === "function") await lazy();
  }
}

export async function start(): Promise<void> {
  const container = document.getElementById("app");
  if (!container) return;
  const arrival = noteOrigin();
  const data = document.getElementById("page-data")?.textContent;

  // Each stage has a task of its own, so that none holds up a tap or a key for long.
  if (data) await loadCurrentPage();
  await nextTask();
  const router = createBrowserRouter(routes, {
    hydrationData: data ? JSON.parse(data) : undefined,
    async patchRoutesOnNavigation({ path, patch }) {
      if (!isPage(path)) patch(...(await screensFor(path)));
    },
  });
  await screenFound(router);
  let path = location.pathname;
  // With nothing stored, a visit is a page that was reached from outside, and not by a reload or Back.
  const [load] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const internal = load?.type !== "navigate" || Boolean(document.referrer && !arrival.referrer);
  if (isPage(path)) count("", { ...arrival, path, internal });
  router.subscribe((state) => {
    if (path !== state.location.pathname) {
      path = state.location.pathname;
      if (isPage(path)) count("", { path, internal: true });
    }
    if (!document.documentElement.hasAttribute("data-navigated")) void refreshSite();
    document.documentElement.toggleAttribute("data-navigated", true);
    if (state.navigation.state === "idle") document.title = documentTitle(pageMeta(state));
  });
  await nextTask();

  const app = <RouterProvider router={router} />;
  if (data) startTransition(() => void hydrateRoot(container, app));
  else createRoot(container).render(app);

  for (const act of ["pointerover", "focusin"])
    document.addEventListener(act, (event) => prefetch(event, router).catch(() => undefined));
}
