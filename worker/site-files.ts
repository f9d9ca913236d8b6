import { Hono } from "hono";
import { paths } from "#contracts/paths.ts";
import { accentStyles, listedPaths } from "#web/entry-server.tsx";
import { shareImage } from "./features/branding/index.ts";
import { found } from "./platform/failure.ts";
import type { PublicEnv } from "./platform/http/context.ts";
import { declared } from "./platform/manifest.ts";
import { cached } from "./platform/page-cache.ts";
import type { Runtime } from "./platform/runtime.ts";
import { firm } from "./platform/site.ts";
import { shareTitle } from "./share-titles.ts";

/** RFC 9116 wants a date under a year away. Counting from the request means that it never lapses. */
function securityTxt(siteUrl: string, now: Date): string {
  const expires = new Date(Date.UTC(now.getUTCFullYear(), now.getUTCMonth() + 6));
  return [
    `Contact: mailto:${firm().securityEmail}`,
    `Expires: ${expires.toISOString()}`,
    `Policy: ${siteUrl}${paths.disclosure}`,
    `Canonical: ${siteUrl}/.well-known/security.txt`,
    "Preferred-Languages: en",
    "",
  ].join("\n");
}

async function sitemap(runtime: Runtime): Promise<string> {
  const { publicDb, settings } = runtime;
  const stored = await Promise.all(declared(runtime, "sitemap").map((list) => list(publicDb)));
  const pages: { path: string; updatedAt?: Date }[] = [
    ...listedPaths.map((path) => ({ path })),
    ...stored.flat(),
  ];
  // Our paths are percent-encoded, so they hold nothing that XML would need escaped.
  const urls = pages.map(({ path, updatedAt }) => {
    const changed = updatedAt ? `<lastmod>${updatedAt.toISOString()}</lastmod>` : "";
    return `<url><loc>${settings.SITE_URL}${path}</loc>${changed}</url>`;
  });
  return `<?xml version="1.0" encoding="UTF-8"?>\n<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n${urls.join("\n")}\n</urlset>\n`;
}

/** The files that crawlers and researchers ask for by name. */
export const siteFiles = new Hono<PublicEnv>()
  // Private screens are not listed: a crawler must be able to fetch one to see its noindex.
  .get("/robots.txt", (c) =>
    c.text(`User-agent: *\nDisallow: /api/\n\nSitemap: ${c.var.runtime.settings.SITE_URL}/sitemap.xml\n`),
  )
  .get(paths.colours(":accents{[\\da-f]{6}-[\\da-f]{6}\\.css}"), (c) =>
    c.body(accentStyles(c.req.param("accents") ?? ""), 200, {
      "Content-Type": "text/css; charset=utf-8",
      "Cache-Control": "public, max-age=31536000, immutable",
    }),
  )
  .get(paths.sitemap, (c) =>
    cached(c, paths.sitemap, async () =>
      c.body(await sitemap(c.var.runtime), 200, { "Content-Type": "application/xml; charset=utf-8" }),
    ),
  )
  .get("/share/:page{.+\\.png}", async (c) => {
    const { pathname } = new URL(c.req.url);
    const page =
      pathname === paths.shareImage(paths.home)
        ? paths.home
        : pathname.slice("/share".length, -".png".length);
    return shareImage(c, found(await shareTitle(c.var.runtime, page), "page"));
  })
  .get("/.well-known/security.txt", (c) =>
    c.body(securityTxt(c.var.runtime.settings.SITE_URL, new Date()), 200, {
      "Content-Type": "text/plain; charset=utf-8",
    }),
  );
