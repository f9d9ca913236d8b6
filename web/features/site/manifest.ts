import { paths } from "#contracts/paths.ts";
import type { PublicManifest } from "#web/manifests/public.ts";
import { Component, handle, loader } from "./pages/block-page.tsx";

export const manifest: PublicManifest = {
  pages: [
    // Not split off: most visits start on one of these, and one file compresses best.
    { path: "*", rendered: "daily", lazy: async () => ({ Component, handle, loader }) },
    {
      path: paths.pagePreview(),
      rendered: "request",
      parameter: "token",
      lazy: () => import("./pages/page-preview.tsx"),
    },
  ],
};
