import { brand } from "#content/brand.ts";
import type { MenuLink, Menus } from "#contracts/menus.ts";
import { fewServices, type SiteView } from "#contracts/site.ts";
import { sha256 } from "#worker/platform/digests.ts";
import { firm, savedSite } from "#worker/platform/site.ts";
import { catalogue, leadsSomewhere } from "./catalogue.ts";
import { headerFrom } from "./header-room.ts";
import { sampleClaims } from "./placeholders.ts";

const mostInFooter = 7;

export function siteView(defaultMenus: Menus): SiteView {
  const { menus = defaultMenus, pictures } = savedSite();
  const logo = pictures?.[firm().logo ?? ""];
  const { services, formerServices } = catalogue();
  const { name, tagline, logoLayout, accent } = firm();
  const open = (links: MenuLink[]): MenuLink[] => links.filter(({ href }) => leadsSomewhere(href));
  const promoted = services.filter(({ onHome, featured }) => onHome || featured);
  // A wordmark says the name already, and a phone has no room for both.
  const isWordmark = logoLayout === "with-name" && (logo?.width ?? 0) > 2.5 * (logo?.height ?? 0);
  const view = {
    firm: isWordmark ? { ...firm(), logoLayout: "alone" as const } : firm(),
    logo: logoLayout === "name-only" ? null : (logo ?? brand.logo),
    menus: {
      ...menus,
      main: open(menus.main),
      resources: open(menus.resources),
      company: open(menus.company),
      urgent: open(menus.urgent),
      offer: open(menus.offer),
    },
    services: services.map(({ slug, path, title, tagline, group }) => ({
      slug,
      path,
      title,
      tagline,
      group,
    })),
    footerServices: (promoted.length > 0 && services.length > fewServices ? promoted : services)
      .slice(0, mostInFooter)
      .map(({ slug }) => slug),
    formerServices,
    hasSamples: sampleClaims().length > 0,
    look: sha256(JSON.stringify([name, tagline, logo?.src ?? brand.logo, logoLayout, accent])).slice(0, 8),
  };
  return { ...view, headerFrom: headerFrom(view) };
}
