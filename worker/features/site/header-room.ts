// Whether the header's one row holds what staff have put in it. It is judged here, so that the first paint is right.
import type { SiteView } from "#contracts/site.ts";

/** In pixels: a generous letter of each font size, and what surrounds the letters. */
const letter = { name: 11, link: 7.6 };
const around = { link: 24, dropdown: 43, button: 38, searchAndAccount: 160, logo: 34 };
const logoHeight = 32;

/** The row's width at the breakpoints `lg` and `xl`. */
const rows = [
  ["lg", 960],
  ["xl", 1216],
] as const;

/** From which breakpoint the row is shown. Below it, or with none, the links are behind the menu button. */
export function headerFrom({
  firm,
  logo,
  menus,
  services,
}: Omit<SiteView, "headerFrom">): SiteView["headerFrom"] {
  const sum = (labels: string[], padding: number): number =>
    labels.reduce((total, label) => total + label.length * letter.link + padding, 0);
  const titles = (...links: SiteView["menus"]["main"]): string[] => links.map(({ title }) => title);
  const ratio = typeof logo === "string" ? 1 : logo ? (logo.width ?? 1) / (logo.height ?? 1) : 0;
  const dropdowns = [
    ...(services.length > 0 ? [menus.servicesLabel] : []),
    ...(menus.resources.length > 0 ? [menus.resourcesLabel] : []),
  ];
  const needed =
    Math.min(ratio * logoHeight, 176) +
    (firm.logoLayout === "alone" ? 0 : firm.shortName.length * letter.name) +
    sum(dropdowns, around.dropdown) +
    sum(titles(...menus.main), around.link) +
    sum(titles(...menus.urgent, ...menus.offer), around.button) +
    around.logo +
    around.searchAndAccount;
  return rows.find(([, width]) => needed <= width)?.[0] ?? null;
}
