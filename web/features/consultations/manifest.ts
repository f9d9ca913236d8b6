import { paths } from "#contracts/paths.ts";
import type { PublicManifest } from "#web/manifests/public.ts";

export const manifest: PublicManifest = {
  pages: [
    {
      path: paths.consultation(),
      rendered: "daily",
      parameter: "service",
      lazy: () => import("./pages/consultation.tsx"),
    },
    {
      path: paths.sendConsultation,
      rendered: "request",
      lazy: () => import("./pages/consultation-post.tsx"),
    },
  ],
};
