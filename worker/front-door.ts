import type { Bindings } from "./platform/bindings.ts";
import { siteHeaders } from "./platform/http/security-headers.ts";
import { pageOptions } from "./platform/page-options.ts";
import { ifValid, siteSettings } from "./platform/settings.ts";

const withoutWww = (hostname: string): string => hostname.replace(/^www\./, "");

/** From plain HTTP, or the site's name with or without `www`. Any other name was attached on purpose. */
export function redirectToSite(request: Request, env: Bindings): Response | undefined {
  const site = URL.parse(ifValid(siteSettings, env)?.SITE_URL ?? "");
  const { protocol, hostname, pathname, search } = new URL(request.url);
  if (site?.protocol !== "https:" || withoutWww(hostname) !== withoutWww(site.hostname)) return undefined;
  // A proxy in front of a local site speaks plain HTTP to it, whatever the visitor used.
  const secure = protocol === "https:" || request.headers.get("X-Forwarded-Proto") === "https";
  if (secure && hostname === site.hostname) return undefined;
  const headers = siteHeaders(pageOptions(env));
  // A redirect would let a script go on sending its token in clear, and never know.
  if (!secure && pathname.startsWith("/api/")) {
    const error = { code: "forbidden", message: `The API answers only at ${site.origin}.` };
    return Response.json({ error }, { status: 403, headers });
  }
  const status = isRead(request) ? 301 : 308;
  return new Response(null, { status, headers: { ...headers, Location: site.origin + pathname + search } });
}

const isRead = ({ method }: Request): boolean => method === "GET" || method === "HEAD";

/** Cloudflare would serve a built file without asking the Worker, but then on any name and over plain HTTP. */
export async function builtFile(request: Request, { ASSETS }: Bindings): Promise<Response | undefined> {
  // Asking takes a call, and no page is a file.
  if (!isRead(request) || !/^(?!\/api\/).*\.\w+$/.test(new URL(request.url).pathname)) return undefined;
  const response = await ASSETS?.fetch(request);
  return response?.status === 404 ? undefined : response;
}
