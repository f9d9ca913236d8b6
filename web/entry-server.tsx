import { renderToString } from "react-dom/server.edge";
import {
  createStaticHandler,
  createStaticRouter,
  matchRoutes,
  type RouteObject,
  RouterContextProvider,
  StaticRouterProvider,
} from "react-router-dom";
import notFoundArtwork from "#content/artwork/not-found.svg?raw";
import type { PageOptions } from "#contracts/page-options.ts";
import { paths } from "#contracts/paths.ts";
import type { PlainPostResult } from "#contracts/plain-post.ts";
import type { SiteView } from "#contracts/site.ts";
import { accountRoutes } from "./account-routes.ts";
import { adminRoutes } from "./admin-routes.ts";
import { renderDocument } from "./document.tsx";
import { type PageMeta, pageMeta } from "./lib/page-meta.ts";
import { PageOptionsContext } from "./lib/page-options.ts";
import { fetchApiContext, plainPostContext } from "./lib/server-context.ts";
import { setSite } from "./lib/site.ts";
import type { Page } from "./manifests/public.ts";
import { routes, siteRoutes } from "./router.tsx";

export { accentStyles } from "./document.tsx";
export { drawBlocks } from "./features/site/blocks/draw-blocks.tsx";
export type { Drawing } from "./features/site/blocks/drawing.ts";
export { headOf } from "./features/site/blocks/head.ts";
export { defaultMenus } from "./manifests/menus.ts";
export { setSite };

const handler = createStaticHandler(routes);

const listedRoutes = siteRoutes.filter(
  ({ rendered, path = "" }) => rendered !== "request" && !/[:*]/.test(path),
);

/** The public pages that the features declare, and whose addresses do not come from the database. */
export const listedPaths: string[] = listedRoutes.flatMap((route) => route.path ?? []);

/** What one of those pages says of itself. */
export async function listedMeta(path: string, site: SiteView): Promise<PageMeta> {
  const handle = (await listedRoutes.find((route) => route.path === path)?.lazy?.())?.handle;
  setSite(site);
  return pageMeta({ matches: [{ route: { id: path, handle } }], loaderData: {}, errors: null });
}

const leavesOf = (parents: RouteObject[]): RouteObject[] =>
  parents.flatMap((route) => (route.children ? leavesOf(route.children) : [route]));

const firstSegment = (path = ""): string => path.split("/")[1]?.toLowerCase() ?? path;

// `matchRoutes` ranks and compiles every route that it is given, on each call.
const bySegment = Map.groupBy(leavesOf([...routes, ...accountRoutes, ...adminRoutes]), ({ path }) =>
  firstSegment(path),
);

function routeOf(
  pathname: string,
): (RouteObject & Partial<Pick<Page, "rendered" | "parameter">>) | undefined {
  const likely = [firstSegment(pathname), "*"].flatMap((segment) => bySegment.get(segment) ?? []);
  return matchRoutes(likely, pathname)?.[0]?.route;
}

export const isPage = (pathname: string): boolean => routeOf(pathname)?.path !== "*";

/** An address with no more of its query string than the page reads, and whether its HTML may be kept. */
export function pageAt({ pathname, searchParams }: URL): {
  path: string;
  cacheable: boolean;
  daily: boolean;
} {
  const { rendered, parameter } = routeOf(pathname) ?? {};
  const value = parameter && searchParams.get(parameter);
  const query =
    value && !(parameter === "page" && value === "1") ? `?${parameter}=${encodeURIComponent(value)}` : "";
  // A report's progress is one visitor's, and a service may be any text at all.
  const lasts = rendered === "cached" || rendered === "daily";
  return {
    path: pathname + query,
    cacheable: lasts && (!query || parameter === "page"),
    daily: rendered === "daily",
  };
}

interface PageRequest {
  /** With its query string. */
  path: string;
  site: SiteView;
  siteUrl: string;
  options: PageOptions;
  plainPost?: PlainPostResult | undefined;
  fetchApi?: typeof fetch;
}

export async function renderPage({
  path,
  site,
  siteUrl,
  options,
  plainPost,
  fetchApi,
}: PageRequest): Promise<{ html: string; status: number; movedTo?: string }> {
  const url = new URL(siteUrl + path);
  const page = { siteUrl, options, path: url.pathname };
  const route = routeOf(url.pathname);
  setSite(site);
  // A screen, which the browser draws.
  if (route && !route.rendered)
    return { html: renderDocument({ ...page, meta: route.handle.meta }), status: 200 };

  const requestContext = new RouterContextProvider();
  requestContext.set(plainPostContext, plainPost ?? null);
  requestContext.set(fetchApiContext, fetchApi ?? null);
  const context = await handler.query(new Request(url), { requestContext });
  if (context instanceof Response)
    return { html: "", status: 301, movedTo: context.headers.get("Location") ?? paths.home };

  // Only the status of a failure goes to the browser. An address that the API calls invalid is no page of ours.
  const failures = Object.entries(context.errors ?? {}).map(
    ([id, error]) =>
      [
        id,
        [400, 404].includes(error?.status) ? { status: 404, artwork: notFoundArtwork } : { status: 500 },
      ] as const,
  );
  context.errors = failures.length > 0 ? Object.fromEntries(failures) : null;

  const router = createStaticRouter(handler.dataRoutes, context);
  // Again, since another request may have set it while the loaders ran.
  setSite(site);
  const html = renderToString(
    <PageOptionsContext value={options}>
      <StaticRouterProvider router={router} context={context} hydrate={false} />
    </PageOptionsContext>,
  );
  const { errors, matches } = context;
  const loaderData = { ...context.loaderData };
  for (const { id, handle } of matches.map(({ route }) => route))
    if (handle?.forBrowser && loaderData[id]) loaderData[id] = handle.forBrowser(loaderData[id]);
  return {
    html: renderDocument({
      ...page,
      meta: pageMeta(context),
      rendered: { html, data: { loaderData, errors } },
    }),
    status: failures[0]?.[1].status ?? 200,
  };
}
