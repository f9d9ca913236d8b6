import type { MenuLink } from "#contracts/menus.ts";
import { paths } from "#contracts/paths.ts";
import type { ServiceLink, SiteView } from "#contracts/site.ts";
import { publicManifests } from "#web/manifests/public.ts";

export const headerControls = publicManifests.flatMap(({ HeaderControl }) => HeaderControl ?? []);

export const linkTo = ({ title, path, tagline }: ServiceLink): MenuLink => ({
  title,
  href: path,
  description: tagline,
});

export interface Dropdown {
  label: string;
  /** Where its label leads when scripts are off. */
  href: string;
  links: MenuLink[];
}

/** One with nothing in it is left out. */
export const dropdownsOf = ({ menus, services }: SiteView): Dropdown[] =>
  [
    { label: menus.servicesLabel, href: paths.services, links: services.map(linkTo) },
    { label: menus.resourcesLabel, href: paths.resources, links: menus.resources },
  ].filter(({ links }) => links.length > 0);
