import { hash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Manifest, Plugin } from "vite";
import { brand } from "../../content/brand.ts";
import type { Asset, PageAssets } from "../../web/page-assets.ts";

function virtualModule(name: string, source: () => string): Plugin {
  return {
    name,
    resolveId: (id) => (id === name ? `\0${name}` : undefined),
    load: (id) => (id === `\0${name}` ? source() : undefined),
  };
}

export const clientEntry = "web/entry-client.tsx";
export const styleEntry = "web/styles/index.css";
export const firstFont = "geist-latin-wght-normal.woff2";

function builtAssets(clientDir: string, buildId: string): PageAssets {
  const manifest: Manifest = JSON.parse(readFileSync(join(clientDir, ".vite/manifest.json"), "utf8"));
  const urls = (test: (source: string) => boolean): string[] =>
    Object.entries(manifest).flatMap(([source, { file }]) => (test(source) ? [`/${file}`] : []));
  const checked = (url: string): Asset => ({
    url,
    integrity: `sha384-${hash("sha384", readFileSync(join(clientDir, url)), "base64")}`,
  });
  return {
    buildId,
    scripts: urls((source) => source === clientEntry).map(checked),
    styles: urls((source) => source === styleEntry).map(checked),
    screenStyles: (manifest["web/layout/account-layout.tsx"]?.css ?? []).map((file) => checked(`/${file}`)),
    fonts: urls((source) => source.endsWith(firstFont)),
  };
}

/** Tells the renderer which files a page needs: a finished client build's, or else the dev server's. */
export function pageAssets(built?: { clientDir: string; buildId: string }): Plugin {
  const unbuilt: PageAssets = {
    buildId: `dev-${Date.now()}`,
    scripts: ["/@vite/client", "/@id/@vitejs/plugin-react/preamble", `/${clientEntry}`].map((url) => ({
      url,
    })),
    styles: [{ url: `/${styleEntry}` }],
    screenStyles: [],
    fonts: [],
  };
  return virtualModule(
    "virtual:page-assets",
    () => `export default ${JSON.stringify(built ? builtAssets(built.clientDir, built.buildId) : unbuilt)}`,
  );
}

/** The policy forbids inline styles, so the brand's colours go into the stylesheet. */
export function brandColours(): Plugin {
  const { ink, accent, accentOnLight } = brand.colours;
  const rule = `:root{--brand-ink:${ink};--brand-accent:${accent};--brand-accent-on-light:${accentOnLight}}`;
  return {
    name: "brand-colours",
    enforce: "pre",
    transform: (css, id) => (id.split("?")[0]?.endsWith(styleEntry) ? `${css}\n${rule}` : undefined),
  };
}
