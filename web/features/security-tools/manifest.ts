import { paths } from "#contracts/paths.ts";
import type { PublicManifest } from "#web/manifests/public.ts";

export const manifest: PublicManifest = {
  pages: [{ path: paths.securityTools, rendered: "daily", lazy: () => import("./pages/security-tools.tsx") }],
};
