import { paths } from "#contracts/paths.ts";
import type { SiteLink } from "#web/manifests/menus.ts";

export const links: SiteLink[] = [
  {
    menu: "resources",
    order: 50,
    title: "Security Tools",
    href: paths.securityTools,
    description: "Check your domain and readiness",
  },
];
