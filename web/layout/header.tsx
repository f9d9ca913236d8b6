import { type ReactNode, useEffect, useRef } from "react";
import { AccountControl } from "#web/features/accounts/account-control.tsx";
import { useSite } from "#web/lib/site.ts";
import { ButtonLink } from "#web/ui/button.tsx";
import { Parts } from "#web/ui/parts.tsx";
import { DesktopMenu } from "./desktop-menu.tsx";
import { Logo } from "./logo.tsx";
import { MobileMenu } from "./mobile-menu.tsx";
import { headerControls } from "./navigation.ts";

const opaqueAfterPx = 20;

export function Header(): ReactNode {
  const { menus, headerFrom } = useSite();
  const header = useRef<HTMLElement>(null);
  // An attribute and not state, so that scrolling never renders the menus again.
  useEffect(() => {
    const follow = (): unknown => header.current?.toggleAttribute("data-scrolled", scrollY > opaqueAfterPx);
    follow();
    addEventListener("scroll", follow, { passive: true });
    return () => removeEventListener("scroll", follow);
  }, []);

  return (
    <header
      ref={header}
      data-row={headerFrom}
      className="on-dark fixed inset-x-0 top-0 z-40 border-b border-transparent transition-colors has-[:popover-open]:bg-page data-scrolled:border-line data-scrolled:bg-page noscript:bg-page print:hidden"
    >
      <div className="wrap flex h-16 items-center max-[22rem]:[&>a>*+span]:sr-only">
        <Logo />
        <DesktopMenu />
        <div className="ml-auto flex flex-none items-center pl-2 sm:gap-2">
          {menus.urgent.map(({ title, href }) => (
            <ButtonLink
              key={href}
              to={href}
              variant="danger"
              small
              className="whitespace-nowrap max-sm:px-2 max-sm:text-xs"
            >
              {title}
            </ButtonLink>
          ))}
          <Parts of={headerControls} props={{}} />
          <div className="hidden in-row:block">
            <AccountControl />
          </div>
          {menus.offer.map(({ title, href }) => (
            <ButtonLink key={href} to={href} small className="whitespace-nowrap max-sm:hidden">
              {title}
            </ButtonLink>
          ))}
          <MobileMenu />
        </div>
      </div>
    </header>
  );
}
