import { paths } from "#contracts/paths.ts";
import type { PublicManifest } from "#web/manifests/public.ts";

export const manifest: PublicManifest = {
  pages: [{ path: paths.securityTools, rendered: "daily", lazy: () => import("./pages/security-tools.tsx") }],
  links: [
    {
      menu: "resources",
      order: 50,
      title: "Security Tools",
      href: paths.securityTools,
      description: "Check your domain and readiness",
    },
  ],
};
