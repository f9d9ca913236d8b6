import { createHash } from "node:crypto";
import assets from "virtual:page-assets";
import type { ReactNode } from "react";
import { renderToStaticMarkup } from "react-dom/server.edge";
import { brand } from "#content/brand.ts";
import { defaultFirm } from "#content/firm.ts";
import { postalAddress } from "#contracts/firm-wording.ts";
import type { PageOptions } from "#contracts/page-options.ts";
import { paths } from "#contracts/paths.ts";
import { documentTitle, type PageMeta } from "./lib/page-meta.ts";
import { firm, site } from "./lib/site.ts";
import type { Asset } from "./page-assets.ts";

export interface Page {
  meta: PageMeta;
  siteUrl: string;
  options: PageOptions;
  path: string;
  /** The rendered app, and what its loaders answered. Absent for a screen that the browser draws. */
  rendered?: { html: string; data: object };
}

/** Data, never run. Escaping `<` keeps any text in it from closing the element. */
function JsonScript({ value, ...props }: { value: object; type: string; id?: string }): ReactNode {
  const json = JSON.stringify(value).replaceAll("<", "\\u003c");
  // biome-ignore lint/security/noDangerouslySetInnerHtml: escaped above
  return <script {...props} dangerouslySetInnerHTML={{ __html: json }} />;
}

const digestOf = (text: string): string => createHash("sha384").update(text).digest("base64");

export function accentStyles(name: string): string {
  const [onDark, onLight] = name.split(/[-.]/);
  return `:root{--brand-accent:#${onDark};--brand-accent-on-light:#${onLight}}`;
}

/** The policy forbids inline styles, so a firm's own accents come in a file. The defaults are in the main one. */
function ownColours(): Asset[] {
  const { accent, accentOnLight } = firm();
  if (accent === defaultFirm.accent && accentOnLight === defaultFirm.accentOnLight) return [];
  const name = `${accent.slice(1)}-${accentOnLight.slice(1)}.css`;
  return [{ url: paths.colours(name), integrity: `sha384-${digestOf(accentStyles(name))}` }];
}

/** Browsers and other sites keep these images for long, so a new one needs a new address. */
const current = (path: string, words = ""): string =>
  `${path}?v=${digestOf(site().look + words)
    .replace(/\W/g, "")
    .slice(0, 8)}`;

function structuredData({ meta, siteUrl, path }: Page): object {
  const organisation = { "@id": `${siteUrl}/#organisation` };
  const trail = [
    { title: "Home", path: paths.home },
    ...(meta.parent ? [meta.parent] : []),
    { title: meta.headline ?? meta.title, path },
  ];
  const breadcrumbs = {
    "@type": "BreadcrumbList",
    itemListElement: trail.map((step, index) => ({
      "@type": "ListItem",
      position: index + 1,
      name: step.title,
      item: siteUrl + step.path,
    })),
  };
  return {
    "@context": "https://schema.org",
    "@graph": [
      {
        "@type": "Organization",
        ...organisation,
        name: firm().name,
        legalName: firm().legalName,
        url: `${siteUrl}/`,
        logo: `${siteUrl}/icon-512.png`,
        email: firm().email,
        telephone: firm().phone,
        address: postalAddress(firm()),
        sameAs: firm().social.map(({ url }) => url),
      },
      ...(path === paths.home ? [] : [breadcrumbs]),
      ...(meta.structuredData?.({ url: siteUrl + path, organisation }) ?? []),
    ],
  };
}

function Sharing(page: Page): ReactNode {
  const { meta, siteUrl, path } = page;
  const title = meta.headline ?? meta.title;
  const url = siteUrl + (meta.canonical ?? path);
  return (
    <>
      <meta name="description" content={meta.description} />
      <link rel="canonical" href={url} />
      <link rel="alternate" type="application/rss+xml" title={firm().name} href={paths.feed} />
      <meta property="og:type" content={meta.type ?? "website"} />
      <meta property="og:site_name" content={firm().name} />
      <meta property="og:title" content={title} />
      <meta property="og:description" content={meta.description} />
      <meta property="og:url" content={url} />
      <meta
        property="og:image"
        content={new URL(meta.image ?? current(paths.shareImage(path), title), siteUrl).href}
      />
      <meta property="og:image:alt" content={title} />
      <meta name="twitter:card" content="summary_large_image" />
      <JsonScript type="application/ld+json" value={structuredData(page)} />
    </>
  );
}

/** The HTML around the app. */
export function renderDocument(page: Page): string {
  const { meta, rendered, options } = page;
  const html = renderToStaticMarkup(
    <html lang="en">
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{documentTitle(meta)}</title>
        {[...assets.styles, ...(rendered ? [] : assets.screenStyles), ...ownColours()].map(
          ({ url, integrity }) => (
            <link key={url} rel="stylesheet" href={url} integrity={integrity} />
          ),
        )}
        {assets.fonts.map((href) => (
          <link key={href} rel="preload" as="font" type="font/woff2" href={href} crossOrigin="" />
        ))}
        <meta name="theme-color" content={brand.colours.ink} />
        <link rel="icon" type="image/svg+xml" href={current("/favicon.svg")} />
        <link rel="apple-touch-icon" href={current("/apple-touch-icon.png")} />
        <link rel="manifest" href="/site.webmanifest" />
        {(meta.unlisted || meta.noindex || options.noindex) && <meta name="robots" content="noindex" />}
        {!meta.unlisted && (
          // Without scripts, the Referer is the only way that a form can pass on the page's campaign tags.
          <noscript>
            <meta name="referrer" content="strict-origin-when-cross-origin" />
          </noscript>
        )}
        {!meta.unlisted && <Sharing {...page} />}
      </head>
      <body>
        {/* biome-ignore lint/security/noDangerouslySetInnerHtml: React's own output */}
        <div id="app" dangerouslySetInnerHTML={{ __html: rendered?.html ?? "" }} />
        {rendered ? (
          <JsonScript id="page-data" type="application/json" value={rendered.data} />
        ) : (
          <noscript>
            <p className="on-dark wrap py-16">
              This screen needs JavaScript.{" "}
              <a href={paths.home} className="link">
                Our public pages
              </a>{" "}
              work without it, or you can phone us on {firm().phone}.
            </p>
          </noscript>
        )}
        {options.turnstile && <JsonScript id="page-options" type="application/json" value={options} />}
        <JsonScript id="site-data" type="application/json" value={site()} />
        {assets.scripts.map(({ url, integrity }) => (
          <script key={url} type="module" src={url} integrity={integrity} />
        ))}
      </body>
    </html>,
  );
  return `<!doctype html>${html}`;
}
