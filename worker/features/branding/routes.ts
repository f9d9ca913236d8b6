import { type Context, Hono } from "hono";
import { brand } from "#content/brand.ts";
import { paths } from "#contracts/paths.ts";
import { sha256 } from "#worker/platform/digests.ts";
import type { PublicEnv } from "#worker/platform/http/context.ts";
import { keep, kept } from "#worker/platform/local-cache.ts";
import { logError } from "#worker/platform/log.ts";
import { type Logo, type Look, lookOf } from "#worker/platform/look.ts";
import { firm } from "#worker/platform/site.ts";
import { drawIcon } from "./icon.ts";
import { loadLogo, type Size } from "./logo.ts";

interface Drawing {
  /** All that it depends on, besides the look. */
  of: unknown;
  svg: (look: Look, logo: Logo | undefined) => Promise<string>;
  /** The most that the logo takes up, in pixels. */
  logoSize: Size;
  /** Of the PNG. Without one, the SVG itself is served. */
  width?: number;
}

/** Kept under a digest of what it shows, so an edit is seen at once and no request can add to the cache at will. */
async function drawn(c: Context<PublicEnv>, { of, svg, logoSize, width }: Drawing): Promise<Response> {
  const { runtime } = c.var;
  const look = lookOf(firm());
  const digest = sha256(JSON.stringify([look, of, width]));
  const headers = {
    "Content-Type": width ? "image/png" : "image/svg+xml",
    "Cache-Control": "public, no-cache",
    ETag: `"${digest}"`,
  };
  if (c.req.header("If-None-Match")?.includes(digest)) return c.body(null, 304, headers);
  const name = `/.drawn/${digest}`;
  const copy = await kept(runtime, name);
  if (copy?.body) return c.body(copy.body, 200, headers);

  const logo = await loadLogo(runtime, look.logo, logoSize).catch((error: unknown) => {
    logError("branding.logo_unread", error);
    return "later" as const;
  });
  const source = await svg(look, logo === "later" ? undefined : logo);
  const body = width
    ? (await import("#worker/platform/rasterise.ts")).svgToPng(source, width).slice()
    : source;
  if (logo === "later") return c.body(body, 200, { "Content-Type": headers["Content-Type"] });
  await keep(runtime, name, body, {});
  return c.body(body, 200, headers);
}

export function shareImage(c: Context<PublicEnv>, title: string): Promise<Response> {
  const text = { title, tagline: firm().tagline, host: new URL(c.var.runtime.settings.SITE_URL).host };
  // Other sites show these in their link previews.
  c.header("Cross-Origin-Resource-Policy", "cross-origin");
  return drawn(c, {
    of: text,
    svg: async (look, logo) => (await import("./share-card.ts")).drawShareCard(look, logo, text),
    logoSize: { width: 400, height: 64 },
    width: 1200,
  });
}

function icon(width?: number, rounded = true) {
  // The logo has 32 of an icon's 42 units.
  const side = Math.round(((width ?? 42) * 32) / 42);
  const svg: Drawing["svg"] = (look, logo) => drawIcon(look, logo, rounded);
  return (c: Context<PublicEnv>) =>
    drawn(c, { of: rounded, svg, logoSize: { width: side, height: side }, width });
}

export const iconFiles = new Hono<PublicEnv>()
  // An SVG could hold an uploaded logo only as a data: address, which the policy forbids.
  .get("/favicon.svg", (c) => (firm().logo ? c.redirect("/icon-192.png") : icon()(c)))
  // Browsers go by a file's content, and all of them read PNG here.
  .get("/favicon.ico", icon(48))
  .get("/apple-touch-icon.png", icon(180, false))
  .get("/icon-192.png", icon(192))
  .get("/icon-512.png", icon(512))
  .get("/site.webmanifest", (c) =>
    c.json(
      {
        name: firm().name,
        short_name: firm().shortName,
        start_url: paths.home,
        theme_color: brand.colours.ink,
        background_color: brand.colours.ink,
        icons: [192, 512].map((size) => ({
          src: `/icon-${size}.png`,
          sizes: `${size}x${size}`,
          type: "image/png",
        })),
      },
      200,
      { "Content-Type": "application/manifest+json", "Cache-Control": "public, no-cache" },
    ),
  );
