import { env } from "cloudflare:workers";
import { beforeAll, beforeEach, expect, test, vi } from "vitest";
import { defaultFirm } from "#content/firm.ts";
import { firstPixel, png } from "../support/images.ts";
import { succeeding } from "../support/records.ts";
import { account, visitor } from "../support/site.ts";

let owner;
const reader = visitor();
const route = "/api/admin/site/firm";
const change = async (fields) =>
  succeeding(owner.put(route, { ...(await owner.get(route)).json, ...fields }));
const upload = async (options) => (await succeeding(owner.post("/api/admin/media", png(options)))).url;

beforeAll(async () => {
  owner = await account("owner");
  // The Worker holds the last site that it read, and the next file shares it.
  return () => change(defaultFirm);
});
beforeEach(async () => void (await change(defaultFirm)));

const widths = {
  "/favicon.ico": 48,
  "/apple-touch-icon.png": 180,
  "/icon-192.png": 192,
  "/icon-512.png": 512,
  "/share/home.png": 1200,
  "/share/blog.png": 1200,
};

async function drawing(path) {
  const { bytes } = await reader.get(path);
  const { format, width } = await env.IMAGES.info(new Response(bytes).body);
  expect([format, width], path).toEqual(["image/png", widths[path]]);
  return Buffer.from(bytes).toString("base64");
}

test("every icon and share image follows the accent and the logo at once", async () => {
  const seen = new Set();
  const steps = [
    {},
    { accent: "#ffb347" },
    { logoLayout: "name-only" },
    { logo: await upload(), logoLayout: "alone" },
  ];
  for (const step of steps) {
    await change(step);
    for (const path of Object.keys(widths)) seen.add(await drawing(path));
  }
  expect(seen.size).toBe(steps.length * Object.keys(widths).length);
  expect((await reader.get("/favicon.svg")).headers.get("Location")).toBe("/icon-192.png");
});

test("without a logo, the icon is the name's first letter, and the manifest has the name", async () => {
  const iconOf = async (name) => {
    await change({ name, shortName: "Short", logoLayout: "name-only" });
    return (await reader.get("/favicon.svg")).text;
  };
  const [ash, aspen, birch] = [await iconOf("Ash"), await iconOf("“aspen”"), await iconOf("Birch <b>")];
  expect([ash === aspen, ash === birch]).toEqual([true, false]);
  expect((await reader.get("/site.webmanifest")).json).toMatchObject({
    name: "Birch <b>",
    short_name: "Short",
  });
});

test.each(["安全顧問", "أمن المعلومات", "🔒", "</svg> & <script>", "W".repeat(100)])(
  "a name and a tagline of %s still give a share image and an icon",
  async (text) => {
    await change({ name: text, tagline: text, logoLayout: "name-only" });
    for (const path of ["/share/home.png", "/icon-192.png"]) await drawing(path);
  },
);

test("a logo whose file is gone leaves the first letter", async () => {
  await change({ logoLayout: "name-only" });
  const letter = await drawing("/icon-192.png");
  const logo = await upload();
  await change({ logo, logoLayout: "with-name" });
  await env.FILES.delete(logo.slice(1));
  expect(await drawing("/icon-192.png")).toBe(letter);
});

test("while the image service is down an icon does without the logo, and has it again afterwards", async () => {
  await change({ logo: await upload() });
  const IMAGES = { input: () => expect.unreachable("The service is down") };
  const without = await reader.with({ IMAGES }).get("/icon-192.png");
  expect([without.status, without.headers.get("Cache-Control")]).toEqual([200, "no-store"]);
  expect((await reader.get("/icon-192.png")).bytes).not.toEqual(without.bytes);
});

test.each([
  ["dark and see-through", '<circle cx="5" cy="5" r="3" fill="#14213d"/>', [255, 255, 255]],
  ["light and see-through", '<circle cx="5" cy="5" r="3" fill="#fff"/>', [7, 19, 26]],
  ["on its own red", '<path d="M0 0h10v10H0z" fill="#c00"/><circle cx="5" cy="5" r="3"/>', [204, 0, 0]],
])("a logo that is %s stands on a ground where it shows", async (_, shapes, ground) => {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">${shapes}</svg>`;
  await change({ logo: (await succeeding(owner.post("/api/admin/media", svg))).url });
  expect(firstPixel((await reader.get("/apple-touch-icon.png")).bytes)).toEqual(ground);
});

test("a share image is drawn once whatever its query, and never for an address that is no page", async () => {
  await change({ tagline: crypto.randomUUID() });
  const put = vi.spyOn(caches.default, "put");
  const { headers } = await reader.get("/share/home.png");
  expect(headers.get("Cross-Origin-Resource-Policy")).toBe("cross-origin");
  for (const query of ["?v=1", "?v=2&title=Mine"])
    expect((await reader.get(`/share/home.png${query}`)).status).toBe(200);
  expect((await reader.get("/share/home.png", { "If-None-Match": headers.get("ETag") })).status).toBe(304);
  for (const page of ["no-such-page", "admin", "blog/x", "%ff"])
    expect((await reader.get(`/share/${page}.png`)).status, page).toBe(404);
  expect(put.mock.calls.filter(([key]) => String(key).includes("/.drawn/"))).toHaveLength(1);
});

test("a PDF is made again for the name, the colours and the logo, and for nothing that it does not show", async () => {
  const paper = { type: "whitepaper", title: "A paper", content: "### Part\n\nWords.", status: "published" };
  const { id, path } = await succeeding(owner.post("/api/admin/content", paper));
  async function keyAfter(fields) {
    await change(fields);
    return (await owner.get(`/api/admin/content/${id}`)).json.pdf.key;
  }
  const first = await keyAfter({});
  expect(await keyAfter({ phone: "+44 20 7946 0999", tagline: "Other words", shortName: "Other" })).toBe(
    first,
  );

  const keys = [first];
  for (const fields of [{ name: "Birch Advisory" }, { accent: "#ffb347" }, { accentOnLight: "#8a3b00" }])
    keys.push(await keyAfter(fields));
  expect((await reader.get(`${path}.pdf`)).text).not.toContain("/Subtype /Image");
  keys.push(await keyAfter({ logo: await upload() }));
  expect(new Set(keys).size).toBe(5);
  const { text } = await reader.get(`${path}.pdf`);
  for (const part of ["(Birch Advisory)", "/Subtype /Image"]) expect(text).toContain(part);
});
