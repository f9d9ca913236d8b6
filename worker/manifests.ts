// Found, not listed, so that a new feature cannot be forgotten.

import type { HonoRequest, MiddlewareHandler } from "hono";
import type { PublicEnv } from "./platform/http/context.ts";
import type { Manifest } from "./platform/manifest.ts";
import { platformManifest } from "./platform/own-manifest.ts";
import { createRuntime } from "./platform/runtime.ts";
import { ifValid, settingsForPages, siteSettings } from "./platform/settings.ts";
import { searchedPages } from "./searched-pages.ts";

const ofFeatures = import.meta.glob<Manifest>("./features/*/manifest.ts", {
  eager: true,
  import: "manifest",
});

export const manifests = [platformManifest, searchedPages, ...Object.values(ofFeatures)];

export const withRuntime =
  (isForPage: (request: HonoRequest) => boolean): MiddlewareHandler<PublicEnv> =>
  (c, next) => {
    const settings =
      ifValid(siteSettings, c.env) ?? (isForPage(c.req) ? settingsForPages : siteSettings)(c.env);
    c.set("runtime", createRuntime(c.env, c.executionCtx, manifests, settings));
    return next();
  };
