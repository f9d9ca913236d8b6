import type { Context } from "hono";
import type { PublicEnv } from "#worker/platform/http/context.ts";
import { networkOf } from "#worker/platform/http/guards.ts";
import { type Browser, readBrowser, readCookie } from "./cookies.ts";

/** Where a sign-in comes from. */
export interface Source {
  network: string;
  browser: Browser | undefined;
  /** The one that this browser had until now. */
  earlierSession: string | undefined;
  device: string;
  place: string | null;
}

/** Only names from the library's own lists, since this goes into mail and the sender chooses the header. */
async function deviceOf(userAgent: string | undefined): Promise<string> {
  const { default: Bowser } = await import("bowser");
  const { browser, os } = Bowser.parse(userAgent?.slice(0, 400) || "none");
  const known = (names: object, name: string | undefined) => Object.values(names).includes(name) && name;
  const [program, system] = [known(Bowser.BROWSER_MAP, browser.name), known(Bowser.OS_MAP, os.name)];
  return `${program || "An unknown program"}${system ? ` on ${system}` : ""}`;
}

/** Cloudflare's guess from the network address. */
function placeOf(request: Request): string | null {
  // The local runtime makes one up.
  if (new URL(request.url).hostname === "localhost") return null;
  const { city, country } = (request as { cf?: { city?: string; country?: string } }).cf ?? {};
  const regions = new Intl.DisplayNames("en", { type: "region" });
  const land = country === "T1" ? "Tor" : /^[A-Z]{2}$/.test(country ?? "") && regions.of(country ?? "");
  return [city, land].filter(Boolean).join(", ") || null;
}

export async function sourceOf(c: Context<PublicEnv>): Promise<Source> {
  const { settings } = c.var.runtime;
  return {
    network: networkOf(c),
    browser: await readBrowser(c, settings),
    earlierSession: await readCookie(c, settings, "session"),
    device: await deviceOf(c.req.header("User-Agent")),
    place: placeOf(c.req.raw),
  };
}
