import { ArrowRight, ChevronDown } from "lucide-react";
import { NavigationMenu as Menu } from "radix-ui";
import { type ReactNode, useRef } from "react";
import { Link } from "react-router-dom";
import type { MenuLink } from "#contracts/menus.ts";
import { paths } from "#contracts/paths.ts";
import { useSite } from "#web/lib/site.ts";
import { dropdownsOf, linkTo } from "./navigation.ts";

function Entry({ title, href, description }: MenuLink): ReactNode {
  return (
    <li>
      <Menu.Link asChild>
        <Link to={href} className="block rounded-lg px-3 py-2.5 hover:bg-strong/6">
          <span className="block text-sm font-medium">{title}</span>
          <span className="mt-0.5 block text-[0.8125rem] leading-snug text-muted">{description}</span>
        </Link>
      </Menu.Link>
    </li>
  );
}

function Dropdown({
  label,
  href,
  className,
  children,
}: {
  label: string;
  href: string;
  className: string;
  children: ReactNode;
}): ReactNode {
  const enteredAt = useRef(0);
  return (
    // Radix adds a hidden tab stop that leads into the panel. Ours follows its trigger, so it needs none.
    <Menu.Item value={href} className="[&>span[aria-hidden]]:hidden">
      <Menu.Trigger
        className="nav-item group"
        onPointerEnter={({ timeStamp }) => (enteredAt.current = timeStamp)}
        // Hovering has just opened it, and the click that follows was meant to open it too.
        onClick={(event) => {
          const justOpened =
            event.currentTarget.ariaExpanded === "true" && event.timeStamp - enteredAt.current < 800;
          if (justOpened && event.detail > 0) event.preventDefault();
        }}
      >
        {label}
        <ChevronDown size={15} className="transition-transform group-aria-expanded:rotate-180" />
      </Menu.Trigger>
      <Menu.Content
        className={`card appear fixed top-16 max-h-[calc(100dvh-5rem)] overflow-y-auto shadow-float ${className}`}
      >
        {children}
        <Menu.Link asChild>
          <Link
            to={href}
            className="flex items-center gap-2 border-t px-7 py-3.5 text-sm font-medium text-accent -outline-offset-4 hover:bg-strong/6"
          >
            All {href.slice(1)} <ArrowRight size={16} />
          </Link>
        </Menu.Link>
      </Menu.Content>
    </Menu.Item>
  );
}

// Beyond this, services are shown under their groups, across the page.
const mostInOnePanel = 8;

export default function DesktopDropdowns({ initial }: { initial: string }): ReactNode {
  const site = useSite();
  return (
    <Menu.Root
      aria-label="Services and resources"
      defaultValue={initial}
      delayDuration={200}
      skipDelayDuration={300}
    >
      <Menu.List className="flex">
        {dropdownsOf(site).map(({ label, href, links }) =>
          href === paths.services && links.length > mostInOnePanel ? (
            <Dropdown key={href} label={label} href={href} className="inset-x-8 mx-auto max-w-304">
              <div className="grid grid-cols-[repeat(auto-fit,minmax(11rem,1fr))] gap-2 p-4">
                {[...new Set(site.services.map(({ group }) => group))].map((group) => (
                  <div key={group}>
                    <p className="eyebrow px-3 pt-3 pb-2">{group ?? "More"}</p>
                    <ul>
                      {site.services.map(
                        (service) =>
                          service.group === group && <Entry key={service.slug} {...linkTo(service)} />,
                      )}
                    </ul>
                  </div>
                ))}
              </div>
            </Dropdown>
          ) : (
            <Dropdown key={href} label={label} href={href} className={links.length > 3 ? "w-lg" : "w-xs"}>
              <ul className={`grid p-4 ${links.length > 3 ? "grid-cols-2" : "grid-cols-1"}`}>
                {links.map((link) => (
                  <Entry key={link.title + link.href} {...link} />
                ))}
              </ul>
            </Dropdown>
          ),
        )}
      </Menu.List>
    </Menu.Root>
  );
}
