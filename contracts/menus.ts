import * as z from "zod/mini";
import { form, optionalText, version } from "./fields.ts";
import { destination, line, list } from "./site-fields.ts";

const link = (longest: number) =>
  z.object({
    title: line("Link text", longest),
    href: destination("Link"),
    /** Shown in a dropdown. */
    description: optionalText("Description", 80),
  });

/** The header has one row to fit its own in. */
export const mostLinks = { main: 4, resources: 12, company: 12, urgent: 1, offer: 1 };
export const longestLink = { main: 20, resources: 60, company: 60, urgent: 16, offer: 24 };

const menusSchema = form({
  main: list("Links in the header", link(longestLink.main), mostLinks.main),
  resources: list("Resources", link(longestLink.resources), mostLinks.resources),
  company: list("Company links", link(longestLink.company), mostLinks.company),
  urgent: list("Urgent buttons", link(longestLink.urgent), mostLinks.urgent),
  offer: list("Main buttons", link(longestLink.offer), mostLinks.offer),
  servicesLabel: line("Name of the services menu", 16),
  resourcesLabel: line("Name of the resources menu", 16),
  companyLabel: line("Name of the company column", 30),
  footerNote: optionalText("Footer note", 300),
});
export type Menus = z.output<typeof menusSchema>;
export type MenuLink = Menus["main"][number];
export type MenuName = keyof typeof mostLinks;

export const revisedMenusSchema = z.extend(menusSchema, { version });
