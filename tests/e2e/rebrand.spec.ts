import {
  cpSync,
  globSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { extractText } from "unpdf";
import { brand } from "../../content/brand.ts";
import { freePort } from "../../scripts/local/serve.ts";
import { expect, open, test } from "../support/browser.ts";
import { startSite } from "../support/start-site.ts";

const rebranded = {
  ...brand,
  name: "Tarn & Fell",
  shortName: "Tarn",
  legalName: "Tarn & Fell GmbH",
  colours: { ink: "#120a1f", accent: "#ffb86b", accentOnLight: "#8a4500" },
  email: { general: "hallo@tarn.test", privacy: "daten@tarn.test", security: "cert@tarn.test" },
  phone: "+49 30 23125 000",
  postalAddress: ["Musterweg 2", "Berlin"],
  social: [],
  claims: [],
  badges: [],
  skills: [],
  founder: { ...brand.founder, name: "Muster Person", confirmed: true, badges: [], certifications: [] },
};

const traces = [
  brand.shortName,
  brand.founder.name,
  brand.phone,
  brand.postalAddress[0],
  brand.colours.accent,
  brand.colours.ink,
  ...Object.values(brand.email),
];
const tracesIn = (text) => traces.filter((trace) => text.toLowerCase().includes(trace.toLowerCase()));

test("changing the brand file and deleting a service's record leaves no trace of either", async ({
  page,
  request,
}) => {
  test.setTimeout(240_000);
  const copy = mkdtempSync(join(tmpdir(), "rebrand-"));
  const sources = [
    "content",
    "contracts",
    "migrations",
    "scripts",
    "web",
    "worker",
    "package.json",
    "package-lock.json",
    "tsconfig.json",
    "vite.config.ts",
    "wrangler.toml",
  ];
  for (const source of sources) cpSync(source, join(copy, source), { recursive: true });
  symlinkSync(resolve("node_modules"), join(copy, "node_modules"));
  writeFileSync(join(copy, "content/brand.ts"), `export const brand = ${JSON.stringify(rebranded)};`);
  rmSync(join(copy, "content/services/records/network-security.ts"));

  // The same data and address, first under the placeholder brand, with its pages cached and its PDFs made.
  const place = { STATE_DIR: join(copy, "state"), PORT: String(await freePort()) };
  const paper = "/whitepapers/zero-trust-mid-sized-organisation.pdf";
  const textOf = async (url) => {
    const body = await (await request.get(url)).body();
    return url.endsWith(".pdf")
      ? (await extractText(new Uint8Array(body), { mergePages: true })).text
      : body.toString();
  };
  const before = await startSite(place);
  try {
    for (const path of [paper, "/blog", "/feed.xml"])
      expect(await textOf(before.url + path)).toContain(brand.name);
  } finally {
    await before.stop();
  }

  const site = await startSite(place, { cwd: copy });
  try {
    // The Worker itself knows the placeholder's name, for the checklist.
    const built = globSync(join(copy, "dist/**/client/**")).filter(
      (file) => statSync(file).isFile() && !/\.(png|ico|woff2?)$/.test(file),
    );
    expect(built.length).toBeGreaterThan(100);
    for (const file of built) expect(tracesIn(readFileSync(file, "utf8")), file).toEqual([]);
    for (const image of ["/share/home.png", "/icon-512.png"]) {
      const [before, after] = await Promise.all(
        [image, site.url + image].map(async (url) => (await request.get(url)).body()),
      );
      expect(after.equals(before)).toBe(false);
    }
    expect(await (await request.get(`${site.url}/sitemap.xml`)).text()).not.toContain("network-security");
    const listed = [...(await textOf(`${site.url}/sitemap.xml`)).matchAll(/<loc>(.+?)<\/loc>/g)].map(
      ([, url]) => url,
    );
    for (const url of [...listed, site.url + paper, `${site.url}/feed.xml`]) {
      const text = await textOf(url);
      expect(tracesIn(text), url).toEqual([]);
      expect(text, url).toContain("Tarn");
      expect(text, url).not.toContain('href="/network-security');
    }
    expect((await request.get(`${site.url}/network-security`)).status()).toBe(404);

    await open(page, site.url);
    await expect(page).toHaveTitle(/Tarn & Fell$/);
    await expect(page.getByText("sample content")).toHaveCount(0);
    await page.getByRole("button", { name: "Services" }).click();
    await expect(page.getByRole("banner").getByRole("link", { name: /Cloud Security/ })).toBeVisible();
    await expect(page.getByRole("link", { name: /Network Security/ })).toHaveCount(0);
  } finally {
    await site.stop();
    rmSync(copy, { recursive: true });
  }
});
