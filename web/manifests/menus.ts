import type { MenuLink, MenuName, Menus } from "#contracts/menus.ts";
import { inOrder } from "./parts.ts";

/** A feature's `manifest.links.ts` is a list of these. */
export interface SiteLink {
  /**
   * `main` is the header's row, `resources` its dropdown and the footer's column, and `company` the footer's
   * last column. `urgent` and `offer` are the header's red and coloured buttons.
   */
  menu: MenuName;
  order: number;
  title: string;
  href: string;
  /** Shown in a dropdown. */
  description?: string;
}

const declared = Object.values(
  import.meta.glob<SiteLink[]>("../features/*/manifest.links.ts", { eager: true, import: "links" }),
);

const linksIn = (name: MenuName): MenuLink[] =>
  inOrder(declared.flat())
    .filter(({ menu }) => menu === name)
    .map(({ title, href, description = null }) => ({ title, href, description }));

/** What the features declare. It is the site's header and footer until staff save their own. */
export const defaultMenus: Menus = {
  main: linksIn("main"),
  resources: linksIn("resources"),
  company: linksIn("company"),
  urgent: linksIn("urgent"),
  offer: linksIn("offer"),
  servicesLabel: "Services",
  resourcesLabel: "Resources",
  companyLabel: "Company",
  footerNote: null,
};
