// The Images binding of this runtime reads no Exif. tests/e2e/media.spec.ts has rotation, metadata and transparency.
import { env } from "cloudflare:workers";
import { beforeAll, describe, expect, test } from "vitest";
import { converted } from "../support/converted.ts";
import { png } from "../support/images.ts";
import { succeeding } from "../support/records.ts";
import { account, count, cron, rows, visitor } from "../support/site.ts";

let staff;
const reader = visitor();
beforeAll(async () => {
  staff = await account("staff");
});

const send = (bytes, query = "") => staff.post(`/api/admin/media${query}`, bytes);
const upload = (bytes = png(), query = "") => succeeding(send(bytes, query));
const usesOf = async ({ id }) => (await staff.get(`/api/admin/media/${id}`)).json.uses;
const remove = ({ id }, query = "") => staff.delete(`/api/admin/media/${id}${query}`);
const filesOf = async ({ url }) => (await env.FILES.list({ prefix: url.slice(1, -4) })).objects;
const article = (fields) => ({
  type: "article",
  title: crypto.randomUUID(),
  content: "Words.",
  status: "published",
  ...fields,
});
const svg = (content) => `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 10">${content}</svg>`;

async function sizeAt(url) {
  const { format, width, height } = await env.IMAGES.info(new Response((await reader.get(url)).bytes).body);
  return [format, width, height];
}

describe("an upload", () => {
  test("is brought down to 2,000 pixels wide, and each copy in its srcset has the width that is stated", async () => {
    const { url, picture } = await upload(png({ width: 3000, height: 300 }));
    expect(await sizeAt(url)).toEqual(["image/png", 2000, 200]);
    expect(picture).toMatchObject({ width: 2000, height: 200 });
    const copies = picture.srcSet.split(", ").map((copy) => copy.split(" "));
    expect(copies.map(([, width]) => width)).toEqual(["320w", "640w", "1280w", "2000w"]);
    for (const [address, stated] of copies) {
      const width = Number.parseInt(stated, 10);
      expect(await sizeAt(address)).toEqual(["image/webp", width, width / 10]);
    }
  });

  test.each([
    ["image/png", "image/png"],
    ["image/jpeg", "image/jpeg"],
    ["image/webp", "image/webp"],
    ["image/avif", "image/webp"],
  ])("of %s to the earlier route joins the library as %s, and is not enlarged", async (given, kept) => {
    const bytes = await converted(png({ width: 40, height: 30 }), given);
    const { status, json } = await staff.post("/api/admin/images", bytes, { "Content-Type": "text/html" });
    expect([status, json]).toEqual([201, { url: expect.stringMatching(/^\/media\/[\da-f-]{36}\.\w+$/) }]);
    expect((await reader.get(json.url)).headers.get("Content-Type")).toBe(kept);
    expect(await sizeAt(json.url)).toEqual([kept, 40, 30]);
    expect(await count("media where url = ?", json.url)).toBe(1);
  });

  test("of the same bytes gives one file, however many arrive at once, and keeps its alt text", async () => {
    const bytes = png();
    const [first, ...others] = await Promise.all([1, 2, 3].map(() => upload(bytes, "?alt=First")));
    for (const again of [...others, await upload(bytes, "?alt=Second")]) expect(again).toEqual(first);
  });

  test("of an SVG is kept as a PNG alone", async () => {
    const file = await upload(
      `\uFEFF<?xml version="1.0"?>${svg('<script>alert(1)</script><circle r="9"/>')}`,
    );
    expect(await sizeAt(file.url)).toEqual(["image/png", 1280, 320]);
    expect((await filesOf(file)).filter(({ key }) => !/\.(png|webp)$/.test(key))).toEqual([]);
  });

  test.each([
    ["a document", "%PDF-1.7 and so on", "not a PNG"],
    ["nothing", "", "not a PNG"],
    ["a PNG that was cut short", png({ width: 900, height: 900 }).subarray(0, 200), "damaged"],
    ["an SVG with live text", svg("<text>Acme</text>"), "outlines"],
    ["an SVG that links to a file", svg('<image href="logo.png"/>'), "embedded"],
    ["a broken SVG", svg("<g>"), "cannot be read"],
    ["a huge SVG", svg(" ".repeat(1024 * 1024)), "1 MB"],
  ])("of %s is refused with the reason, and leaves nothing", async (_, bytes, reason) => {
    const stored = async () => [await count("media"), (await env.FILES.list()).objects.length];
    const before = await stored();
    const { status, json } = await send(bytes);
    expect([status, json.error.message]).toEqual([400, expect.stringContaining(reason)]);
    expect(await stored()).toEqual(before);
  });

  test("says so when the account's transformations are spent", async () => {
    const IMAGES = { info: () => Promise.reject(Object.assign(new Error("Usage limit"), { code: 9422 })) };
    const { json } = await staff.with({ IMAGES }).post("/api/admin/media", png());
    expect(json.error.message).toContain("this month's image transformations");
  });
});

test("the library is searched by name and alt text, and a change to one leaves the other", async () => {
  const { id } = await upload(png(), "?name=B%C3%BCro.png&alt=Our+desks");
  await succeeding(staff.patch(`/api/admin/media/${id}`, { alt: "The reception" }));
  const found = async (q) => (await staff.get(`/api/admin/media?q=${q}`)).json.items.map((file) => file.id);
  expect([await found("buro"), await found("reception"), await found("desks")]).toEqual([[id], [id], []]);
});

test("an article's body, its featured image and its card have srcset and dimensions", async () => {
  const [inBody, featured] = [
    await upload(png({ width: 900, height: 90 })),
    await upload(png({ width: 800, height: 80 })),
  ];
  const fields = { content: `![A chart](${inBody.url})`, imageUrl: featured.url, imageAlt: "A cover" };
  const { path } = await succeeding(staff.post("/api/admin/content", article(fields)));
  const neighbour = await succeeding(staff.post("/api/admin/content", article()));
  for (const [page, { url, picture }] of [
    [path, inBody],
    [path, featured],
    ["/blog", featured],
    [neighbour.path, featured],
  ]) {
    const tag = (await reader.get(page)).text.match(/<img [^>]+>/g).find((tag) => tag.includes(url));
    for (const part of [picture.srcSet, `width="${picture.width}"`, `height="${picture.height}"`, "sizes="])
      expect(tag, page).toContain(part);
  }
});

describe("deleting", () => {
  test("an unused image takes all its copies, and the same file brings its address back", async () => {
    const bytes = png({ width: 900 });
    const file = await upload(bytes);
    expect(await filesOf(file)).toHaveLength(4);
    await succeeding(remove(file));
    expect([await filesOf(file), (await reader.get(file.url)).status]).toEqual([[], 404]);
    expect((await upload(bytes)).url).toBe(file.url);
  });

  test("is refused while a piece or its draft shows it, and must be confirmed once only a revision does", async () => {
    const file = await upload();
    const plain = article();
    const shown = { ...plain, content: `![A chart](https://site.test${file.url})` };
    const { id } = await succeeding(staff.post("/api/admin/content", plain));
    const path = `/api/admin/content/${id}`;
    const use = { title: plain.title, path: `/admin/content/${id}` };

    await succeeding(staff.put(`${path}/draft`, { ...shown, status: "draft", version: 1 }));
    expect(await usesOf(file)).toMatchObject([{ ...use, kind: "Draft of a live piece" }]);
    expect((await remove(file, "?confirm=true")).status).toBe(409);

    await succeeding(staff.put(path, { ...plain, imageUrl: file.url, imageAlt: "A cover", version: 2 }));
    expect(await usesOf(file)).toEqual([{ ...use, kind: "Blog Article" }]);
    expect((await remove(file, "?confirm=true")).json.error.message).toContain(plain.title);

    await succeeding(staff.put(path, { ...plain, version: 3 }));
    expect(await usesOf(file)).toEqual([{ ...use, kind: "Earlier version", past: true }]);
    expect([(await remove(file)).status, (await reader.get(file.url)).status]).toEqual([409, 200]);
    await succeeding(remove(file, "?confirm=true"));
  });

  test("is refused for a newsletter that has yet to go, and must be confirmed for one that has", async () => {
    const file = await upload();
    const issue = { subject: "News", content: `![A chart](${file.url})` };
    const { id } = await succeeding(staff.post("/api/admin/newsletter/issues", issue));
    expect((await remove(file, "?confirm=true")).status).toBe(409);
    await rows("update newsletter_issues set sent_at = 1 where id = ?", id);
    expect((await remove(file)).json.error.message).toContain("sent mail");
    await succeeding(remove(file, "?confirm=true"));
  });

  test("is refused for a webinar's notes", async () => {
    const file = await upload();
    const webinar = {
      title: "A talk",
      description: "Some words about the talk.",
      presenter: "Sample Presenter",
    };
    const when = { startsAt: "2020-01-01T09:00:00Z", minutes: 30, published: true };
    const { id } = await succeeding(staff.post("/api/admin/webinars", { ...webinar, ...when }));
    await succeeding(staff.put(`/api/admin/webinars/${id}/recording`, { notes: `![A slide](${file.url})` }));
    expect((await remove(file)).json.error.message).toContain("A talk");
  });
});

test("files from before the library join it once, with their addresses and bytes, though one is damaged", async () => {
  const [sound, damaged] = [1, 2].map(() => `/media/${crypto.randomUUID()}.png`);
  const bytes = png({ width: 500, height: 50 });
  await env.FILES.put(sound.slice(1), bytes);
  await env.FILES.put(damaged.slice(1), bytes.subarray(0, 20));
  await cron();
  await cron();
  const { items } = (await staff.get("/api/admin/media?q=Earlier+upload")).json;
  expect(Object.fromEntries(items.map(({ url, picture }) => [url, picture]))).toEqual({
    [sound]: {
      src: sound,
      srcSet: expect.stringContaining("-320.webp 320w"),
      width: 500,
      height: 50,
      alt: "",
    },
    [damaged]: { src: damaged, alt: "" },
  });
  expect((await reader.get(sound)).bytes).toEqual(bytes);
  expect(await count("media where widths is null")).toBe(0);
});
