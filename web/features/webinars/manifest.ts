import { paths } from "#contracts/paths.ts";
import type { PublicManifest } from "#web/manifests/public.ts";

export const manifest: PublicManifest = {
  pages: [
    { path: paths.webinars, rendered: "cached", lazy: () => import("./pages/webinars.tsx") },
    { path: `${paths.webinars}/:slug`, rendered: "cached", lazy: () => import("./pages/webinar.tsx") },
  ],
  resources: { order: 20, load: async () => (await import("./resources.ts")).resources },
};
