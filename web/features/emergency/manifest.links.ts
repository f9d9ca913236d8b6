import { paths } from "#contracts/paths.ts";
import type { SiteLink } from "#web/manifests/menus.ts";

export const links: SiteLink[] = [
  { menu: "urgent", order: 10, title: "Under attack?", href: paths.emergency.page() },
];
