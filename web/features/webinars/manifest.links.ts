import { paths } from "#contracts/paths.ts";
import type { SiteLink } from "#web/manifests/menus.ts";

export const links: SiteLink[] = [
  {
    menu: "resources",
    order: 40,
    title: "Webinars",
    href: paths.webinars,
    description: "Live sessions and recordings",
  },
];
