import { ChevronDown } from "lucide-react";
import { type ComponentType, Fragment, type ReactNode, useEffect, useRef, useState } from "react";
import { Link } from "react-router-dom";
import { useSite } from "#web/lib/site.ts";
import { dropdownsOf } from "./navigation.ts";

const firstActs = ["pointermove", "pointerdown", "keydown", "focusin"];

/** The dropdowns' code loads once someone moves a pointer or presses a key. Until then, look-alikes stand in. */
export function DesktopMenu(): ReactNode {
  const site = useSite();
  const [Dropdowns, setDropdowns] = useState<ComponentType<{ initial: string }>>();
  const [clicked, setClicked] = useState("");
  const nav = useRef<HTMLElement>(null);
  const focused = useRef(-1);

  useEffect(() => {
    const listening = new AbortController();
    const load = async (): Promise<void> => {
      if (!matchMedia("(width >= 64rem)").matches) return;
      listening.abort();
      const loaded = await import("./desktop-dropdowns.tsx").catch(() => undefined);
      const buttons: unknown[] = [...(nav.current?.querySelectorAll("button") ?? [])];
      focused.current = buttons.indexOf(document.activeElement);
      setDropdowns(() => loaded?.default);
      // With no code to be had, they become the plain links that a reader without scripts gets.
      nav.current?.toggleAttribute("data-plain", !loaded);
    };
    for (const act of firstActs) addEventListener(act, load, { signal: listening.signal });
    if (nav.current?.matches(":hover, :focus-within")) void load();
    return () => listening.abort();
  }, []);

  useEffect(() => {
    if (Dropdowns) nav.current?.querySelectorAll("button")[focused.current]?.focus();
  }, [Dropdowns]);

  return (
    <nav ref={nav} aria-label="Main" className="group/nav ml-6 hidden in-row:flex">
      {Dropdowns ? (
        <Dropdowns initial={clicked} />
      ) : (
        dropdownsOf(site).map(({ label, href }) => (
          <Fragment key={href}>
            <button
              type="button"
              aria-expanded={false}
              className="nav-item group-data-plain/nav:hidden noscript:hidden"
              onClick={() => setClicked(href)}
            >
              {label} <ChevronDown size={15} />
            </button>
            <Link to={href} className="nav-item hidden group-data-plain/nav:flex noscript:flex">
              {label}
            </Link>
          </Fragment>
        ))
      )}
      {site.menus.main.map(({ title, href }) => (
        <Link key={title + href} to={href} className="nav-item">
          {title}
        </Link>
      ))}
    </nav>
  );
}
