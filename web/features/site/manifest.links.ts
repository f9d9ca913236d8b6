import { paths } from "#contracts/paths.ts";
import type { SiteLink } from "#web/manifests/menus.ts";

export const links: SiteLink[] = [
  { menu: "main", order: 10, title: "Founder", href: paths.founder },
  { menu: "main", order: 20, title: "Contact", href: paths.contact },
  { menu: "company", order: 10, title: "About the Founder", href: paths.founder },
  { menu: "company", order: 20, title: "Privacy Policy", href: paths.privacy },
  { menu: "company", order: 30, title: "Terms of Service", href: paths.terms },
  { menu: "company", order: 40, title: "Cookie Policy", href: paths.cookies },
  { menu: "company", order: 50, title: "GDPR Compliance", href: paths.gdpr },
  { menu: "company", order: 60, title: "Report a Vulnerability", href: paths.disclosure },
];
