import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import { paths } from "#contracts/paths.ts";
import { useSite } from "#web/lib/site.ts";
import { useHydrated } from "#web/lib/use-hydrated.ts";
import { EmailLink, PhoneLink } from "#web/ui/contact-links.tsx";
import { Logo } from "./logo.tsx";
import { linkTo } from "./navigation.ts";

const link = "inline-block py-1.5 text-muted hover:text-strong";

function Column({ title, links }: { title: string; links: { title: string; href: string }[] }): ReactNode {
  if (links.length === 0) return null;
  return (
    <div>
      <h2 className="mb-3 font-semibold">{title}</h2>
      <ul>
        {links.map(({ title, href }) => (
          <li key={title + href}>
            <Link to={href} className={link}>
              {title}
            </Link>
          </li>
        ))}
      </ul>
    </div>
  );
}

/** The HTML may be from the year before. A new key makes React replace it with the reader's. */
function Year(): ReactNode {
  return (
    <span key={String(useHydrated())} suppressHydrationWarning>
      {new Date().getFullYear()}
    </span>
  );
}

export function Footer(): ReactNode {
  const { firm, menus, services, footerServices, hasSamples } = useSite();
  const serviceLinks = services.filter(({ slug }) => footerServices.includes(slug)).map(linkTo);
  const allServices = { title: "All Services", href: paths.services };
  return (
    <footer className="on-dark off-screen-at-first border-t bg-page text-sm print:hidden">
      <div className="wrap grid grid-cols-2 gap-x-6 gap-y-10 py-16 md:grid-cols-3 lg:grid-cols-[2fr_1.3fr_1fr_1fr]">
        <div className="col-span-full max-w-xs lg:col-span-1">
          <Logo />
          <p className="mt-4 mb-3 leading-relaxed text-muted">{firm.blurb}</p>
          <p className="grid justify-items-start">
            <EmailLink address={firm.email} className={link} />
            <PhoneLink number={firm.phone} className={link} />
            {menus.urgent.map(({ title, href }) => (
              <Link key={href} to={href} className="py-1.5 font-medium text-danger hover:underline">
                {title}
              </Link>
            ))}
          </p>
        </div>
        <Column
          title={menus.servicesLabel}
          links={services.length > 0 ? [...serviceLinks, allServices] : []}
        />
        <Column title={menus.resourcesLabel} links={menus.resources} />
        <Column title={menus.companyLabel} links={menus.company} />
      </div>
      <div className="wrap">
        <div className="flex flex-wrap items-center justify-between gap-x-8 gap-y-3 border-t py-6 text-muted">
          <p>
            © <Year /> {firm.legalName.replace(/\.$/, "")}. All rights reserved.
            {[firm.registration, menus.footerNote].map(
              (words) => words && ` ${words.replace(/[^.!?]$/, "$&.")}`,
            )}
            {hasSamples && " Figures and credentials on this site are sample content."}
          </p>
          <ul aria-label="Social networks" className="flex flex-wrap gap-x-4 empty:hidden">
            {firm.social.map(({ network, url }) => (
              <li key={network + url}>
                <a href={url} rel="noopener me" className={`${link} min-w-6 text-center`}>
                  {network}
                </a>
              </li>
            ))}
          </ul>
        </div>
      </div>
    </footer>
  );
}
