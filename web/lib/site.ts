// The firm, its menus and its services. Never read them as a module loads: staff can change them at any time.
import { useSyncExternalStore } from "react";
import type { Firm } from "#contracts/firm.ts";
import type { ServiceLink, SiteView } from "#contracts/site.ts";
import { api, read } from "./api.ts";

const inDocument = globalThis.document?.getElementById("site-data")?.textContent;

/** The server sets it before each render. */
let current: SiteView = inDocument ? JSON.parse(inDocument) : undefined;
const listeners = new Set<() => void>();

export function setSite(view: SiteView): void {
  current = view;
  for (const listener of listeners) listener();
}

export const site = (): SiteView => current;
export const firm = (): Firm => current.firm;

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** For what stays on screen while the site changes, such as the header. */
export const useSite = (): SiteView => useSyncExternalStore(subscribe, site, site);

/** After an edit, and on leaving a page that may have come from a cache. If it fails, what we have will do. */
export async function refreshSite(): Promise<void> {
  const view = await read(api.site.$get()).catch(() => current);
  if (JSON.stringify(view) === JSON.stringify(current)) return;
  setSite(view);
  const { style } = document.documentElement;
  style.setProperty("--brand-accent", view.firm.accent);
  style.setProperty("--brand-accent-on-light", view.firm.accentOnLight);
}

export const findService = (slug: string | null | undefined): ServiceLink | undefined =>
  current.services.find((service) => service.slug === slug || (slug && service.path === `/${slug}`));
