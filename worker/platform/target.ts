import type { SiteSettings } from "./settings.ts";

const isLoopback = ({ hostname }: URL): boolean => /^(localhost|\[::1\]|127(\.\d+){3})$/.test(hostname);

/** The URL parser has by now turned every spelling of an IP address into digits or brackets. */
function hasPublicName({ hostname }: URL): boolean {
  const name = hostname.replace(/\.+$/, "");
  return name.includes(".") && !/\.(\d+|localhost|local|internal|arpa)$/.test(name);
}

/** Why this site will not send a request to an address, if it will not. The answer never quotes the address. */
export function targetProblem(settings: Pick<SiteSettings, "SITE_URL">, address: string): string | undefined {
  const url = URL.parse(address);
  if (!url || !["http:", "https:"].includes(url.protocol))
    return "URL must be a web address that starts with https://";
  if (url.username || url.password) return "URL must not hold a user name or password";
  if (isLoopback(url)) {
    return isLoopback(new URL(settings.SITE_URL))
      ? undefined
      : "URL may be a loopback address only on a local run";
  }
  if (url.protocol !== "https:") return "URL must start with https://";
  return hasPublicName(url)
    ? undefined
    : "URL must have a public host name, not an IP address or an internal name";
}
