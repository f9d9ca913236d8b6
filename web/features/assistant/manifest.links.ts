import { paths } from "#contracts/paths.ts";
import type { SiteLink } from "#web/manifests/menus.ts";

export const links: SiteLink[] = [
  {
    menu: "resources",
    order: 60,
    title: "Security Assistant",
    href: paths.assistant,
    description: "Ask a question, at any hour",
  },
];
