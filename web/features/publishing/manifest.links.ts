import { paths } from "#contracts/paths.ts";
import type { SiteLink } from "#web/manifests/menus.ts";

export const links: SiteLink[] = [
  {
    menu: "resources",
    order: 10,
    title: "Blog",
    href: paths.shelf("article"),
    description: "Practical notes from our consultants",
  },
  {
    menu: "resources",
    order: 20,
    title: "Whitepapers",
    href: paths.shelf("whitepaper"),
    description: "Long guides to read or download",
  },
  {
    menu: "resources",
    order: 30,
    title: "Case Studies",
    href: paths.shelf("case-study"),
    description: "How engagements unfold",
  },
];
