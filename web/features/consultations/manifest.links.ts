import { paths } from "#contracts/paths.ts";
import type { SiteLink } from "#web/manifests/menus.ts";

export const links: SiteLink[] = [
  {
    menu: "resources",
    order: 70,
    title: "Free Consultation",
    href: paths.consultation(),
    description: "Talk it through with a consultant",
  },
  { menu: "offer", order: 10, title: "Get Protected", href: paths.consultation() },
];
