import type { MenuLink, MenuName, Menus } from "#contracts/menus.ts";
import { inOrder } from "./parts.ts";
import { publicManifests } from "./public.ts";

const linksIn = (name: MenuName): MenuLink[] =>
  inOrder(publicManifests.flatMap(({ links = [] }) => links))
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
