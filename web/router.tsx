import type { RouteObject } from "react-router-dom";
import { Root } from "./layout/root.tsx";
import { RouteError } from "./layout/route-error.tsx";
import { SiteLayout } from "./layout/site-layout.tsx";
import { type Page, publicManifests } from "./manifests/public.ts";

type Route = RouteObject & Partial<Page> & { children?: Route[] };

export const siteRoutes: Route[] = publicManifests
  .flatMap(({ pages = [] }) => pages)
  .map((page) => ({ ...page, caseSensitive: true }));

/** The public pages. In the browser, `start.tsx` adds the screens when one is asked for. */
export const routes: Route[] = [
  {
    id: "root",
    Component: Root,
    ErrorBoundary: RouteError,
    children: [
      { Component: SiteLayout, children: [{ id: "site", ErrorBoundary: RouteError, children: siteRoutes }] },
    ],
  },
];
