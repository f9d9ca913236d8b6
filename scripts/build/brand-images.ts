import { readFileSync } from "node:fs";
import { join } from "node:path";
import { renderAsync } from "@resvg/resvg-js";
import { createElement as h } from "react";
import satori from "satori";
import { brand } from "../../content/brand.ts";
import { paths } from "../../contracts/paths.ts";
import { writeFile } from "./static-pages.ts";

const { ink, accent } = brand.colours;

const icon = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-5 -4.5 42 42"><rect x="-5" y="-4.5" width="42" height="42" rx="9" fill="${ink}"/><path d="${brand.logo}" fill="${accent}"/></svg>`;

async function png(svg: string, width: number): Promise<Buffer> {
  return (
    await renderAsync(svg, { fitTo: { mode: "width", value: width }, font: { loadSystemFonts: false } })
  ).asPng();
}

const fonts = (["latin", "latin-ext", "cyrillic"] as const).flatMap((subset) =>
  ([400, 600] as const).map((weight) => ({
    name: `Geist ${subset}`,
    weight,
    data: readFileSync(`node_modules/@fontsource/geist/files/geist-${subset}-${weight}-normal.woff`),
  })),
);

function shareCard(title: string): Promise<string> {
  const logo = (size: number, style: object) =>
    h(
      "svg",
      { width: size, height: size, viewBox: "0 0 32 32", style },
      h("path", { d: brand.logo, fill: accent }),
    );
  const layout = {
    display: "flex",
    flexDirection: "column",
    justifyContent: "space-between",
    padding: 80,
  } as const;
  return satori(
    h(
      "div",
      { style: { ...layout, width: "100%", height: "100%", background: ink, color: "#fff" } },
      logo(640, { position: "absolute", right: -130, top: 60, opacity: 0.1 }),
      h(
        "div",
        { style: { display: "flex", alignItems: "center", fontSize: 38, fontWeight: 600 } },
        logo(52, { marginRight: 18 }),
        brand.name,
      ),
      h(
        "div",
        { style: { maxWidth: 900, fontSize: 76, fontWeight: 600, lineHeight: 1.06, letterSpacing: -2.5 } },
        title,
      ),
      h("div", { style: { fontSize: 30, color: accent } }, brand.tagline),
    ),
    { width: 1200, height: 630, fonts },
  );
}

/** Icons and share images, drawn from the brand file so that a rebrand leaves none behind. */
export async function writeBrandImages(dir: string): Promise<void> {
  const write = (path: string, content: string | Uint8Array): void =>
    writeFile(join(dir, "client", path), content);
  write("favicon.svg", icon);
  // Browsers go by a file's content, and all of them read PNG here.
  write("favicon.ico", await png(icon, 48));
  write("apple-touch-icon.png", await png(icon.replace('rx="9"', ""), 180));
  const sizes = [192, 512];
  for (const size of sizes) write(`icon-${size}.png`, await png(icon, size));
  write(
    "site.webmanifest",
    JSON.stringify({
      name: brand.name,
      short_name: brand.shortName,
      start_url: paths.home,
      theme_color: ink,
      background_color: ink,
      icons: sizes.map((size) => ({ src: `/icon-${size}.png`, sizes: `${size}x${size}`, type: "image/png" })),
    }),
  );

  const cards = [{ path: paths.shareImage(paths.home), title: brand.tagline }];
  await Promise.all(
    cards.map(async ({ path, title }) => write(path, await png(await shareCard(title), 1200))),
  );
}
