import { ChevronDown, Menu, X } from "lucide-react";
import { type MouseEvent, type ReactNode, Suspense, useEffect, useRef } from "react";
import { Link } from "react-router-dom";
import { AccountLinks } from "#web/features/accounts/account-links.tsx";
import { useSite } from "#web/lib/site.ts";
import { ButtonLink } from "#web/ui/button.tsx";
import { type Dropdown, dropdownsOf } from "./navigation.ts";

const row = "flex min-h-14 w-full items-center justify-between border-b text-lg font-medium";

function Group({ label, href, links }: Dropdown): ReactNode {
  return (
    <details name="mobile-menu" className="group">
      <summary className={row}>
        {label} <ChevronDown size={20} className="text-muted group-open:rotate-180" />
      </summary>
      <div className="grid border-b py-2 *:py-2.5 sm:grid-cols-2">
        <Link to={href} className="text-accent">
          All {href.slice(1)}
        </Link>
        {links.map((item) => (
          <Link key={item.title + item.href} to={item.href} className="text-muted">
            {item.title}
          </Link>
        ))}
      </div>
    </details>
  );
}

function closeOnChoice({ target, currentTarget }: MouseEvent<HTMLElement>): void {
  if (target instanceof Element && target.closest("a, button")) currentTarget.hidePopover();
}

/** A native popover, so that it opens with scripts off, and closes on Escape. */
export function MobileMenu(): ReactNode {
  const site = useSite();
  const menu = useRef<HTMLElement>(null);
  useEffect(() => {
    const close = (): void => menu.current?.hidePopover();
    // Back and Forward: within the app, or to another document, from which this one may return as it was left.
    const listening = new AbortController();
    for (const event of ["popstate", "pagehide"])
      addEventListener(event, close, { signal: listening.signal });
    return () => listening.abort();
  }, []);
  return (
    <div className="group/menu in-row:hidden">
      <button
        type="button"
        popoverTarget="mobile-menu"
        aria-label="Menu"
        className="-mr-2 grid size-11 place-items-center rounded-lg"
      >
        <Menu className="group-has-[:popover-open]/menu:hidden" />
        <X className="hidden group-has-[:popover-open]/menu:block" />
      </button>
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: it only hears clicks on its links, which keys also make */}
      <nav
        ref={menu}
        id="mobile-menu"
        popover="auto"
        aria-label="Mobile"
        onClick={closeOnChoice}
        onBlur={({ currentTarget, relatedTarget }) => {
          // It covers the page, so it must not stay open once focus has moved behind it.
          if (relatedTarget?.closest("main, footer")) currentTarget.hidePopover();
        }}
        className="top-16 h-[calc(100dvh-4rem)] w-full overscroll-contain bg-page px-5 pb-8 text-strong sm:px-8"
      >
        <Suspense>
          {dropdownsOf(site).map((dropdown) => (
            <Group key={dropdown.href} {...dropdown} />
          ))}
          {site.menus.main.map(({ title, href }) => (
            <Link key={title + href} to={href} className={row}>
              {title}
            </Link>
          ))}
          <AccountLinks className={row} />
          {site.menus.offer.map(({ title, href }) => (
            <ButtonLink key={href} to={href} className="mt-8 w-full">
              {title}
            </ButtonLink>
          ))}
        </Suspense>
      </nav>
    </div>
  );
}
