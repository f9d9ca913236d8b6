import type { LucideIcon } from "lucide-react";
import type { ComponentType } from "react";
import type { RouteObject } from "react-router-dom";
import type { api } from "#web/lib/api.ts";
import type { Part } from "./parts.ts";

export type LoadRoute = () => Promise<Pick<RouteObject, "Component" | "element" | "loader" | "handle">>;

export interface Page {
  path: string;
  /**
   * How long the Worker may serve a copy of its HTML. A `daily` page's may be a day old, and is renewed behind the
   * answer. A `cached` page's lasts a minute. A `request` page is made each time.
   */
  rendered: "daily" | "cached" | "request";
  /** The one query parameter that changes its HTML. */
  parameter?: "page" | "service" | "report" | "token";
  lazy: LoadRoute;
}

/** What a feature shows on the Resources page. */
export interface Resources {
  categories: { title: string; href: string; icon: LucideIcon; text: string }[];
  featured: (
    client: typeof api,
  ) => Promise<{ kind: string; title: string; summary: string; path: string; illustrative: boolean }[]>;
}

/** A feature's `manifest.ts`. Every page loads it, so whatever it imports counts against the byte budget. */
export interface PublicManifest {
  pages?: Page[];
  /** In the header, before the account's menu. */
  HeaderControl?: ComponentType;
  resources?: Part<Resources>;
}

export const publicManifests = Object.values(
  import.meta.glob<PublicManifest>("../features/*/manifest.ts", { eager: true, import: "manifest" }),
);
