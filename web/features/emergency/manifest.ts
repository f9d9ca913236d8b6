import { paths } from "#contracts/paths.ts";
import type { PublicManifest } from "#web/manifests/public.ts";

export const manifest: PublicManifest = {
  pages: [
    {
      path: paths.emergency.page(),
      rendered: "cached",
      parameter: "report",
      lazy: () => import("./pages/emergency.tsx"),
    },
    { path: paths.emergency.send, rendered: "request", lazy: () => import("./pages/emergency-post.tsx") },
  ],
};
