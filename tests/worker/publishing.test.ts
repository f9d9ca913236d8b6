import { env } from "cloudflare:workers";
import { beforeAll, beforeEach, describe, expect, inject, test } from "vitest";
import { png } from "../support/images.ts";
import { account, count, rows, seed, travel, visitor } from "../support/site.ts";

let staff;
const reader = visitor();
beforeAll(() => seed());
beforeEach(async () => {
  staff = await account("staff");
});

const piece = (fields) => ({
  type: "article",
  title: "A title",
  content: "Some words.",
  status: "published",
  ...fields,
});
const create = async (fields) => (await staff.post("/api/admin/content", piece(fields))).json;
const revise = (saved, fields) =>
  staff.put(
    `/api/admin/content/${saved.id}`,
    piece({ type: saved.type, title: saved.title, slug: saved.slug, version: saved.version, ...fields }),
  );

/** Everywhere that a reader could come across a title. */
async function placesShowing(title, path) {
  const shelf = path.slice(0, path.lastIndexOf("/"));
  const neighbour = "/blog/cybersecurity-audit-guide";
  const places = {
    page: path,
    list: shelf,
    feed: "/feed.xml",
    sitemap: "/sitemap.xml",
    search: `/api/search?q=${title}`,
    related: neighbour,
  };
  const showing = [];
  for (const [name, url] of Object.entries(places)) {
    const { status, text } = await reader.get(url);
    if (status === 200 && text.includes(path)) showing.push(name);
  }
  return showing;
}
const everywhere = ["page", "list", "feed", "sitemap", "search", "related"];

describe("the samples", () => {
  test("are written in full", () => {
    const words = (type) =>
      inject("samples").flatMap((sample) => (sample.type === type ? sample.content.split(/\s+/).length : []));
    expect([words("article").length, words("whitepaper").length, words("case-study").length]).toEqual([
      4, 5, 5,
    ]);
    expect(Math.min(...words("article"))).toBeGreaterThan(1000);
    expect(Math.min(...words("whitepaper"))).toBeGreaterThan(1500);
  });

  test("are seeded once, so one that staff delete stays deleted", async () => {
    const [{ id }] = await rows("select id from publications where slug = 'ai-threat-intelligence'");
    expect((await reader.get("/blog/ai-threat-intelligence")).status).toBe(200);
    await staff.delete(`/api/admin/content/${id}`);
    await seed();
    expect((await reader.get("/blog/ai-threat-intelligence")).status).toBe(404);
  });
});

test("a draft appears nowhere; publishing and unpublishing show at once, through the cache", async () => {
  const draft = await create({ title: "Quokka", category: "Security Audit", status: "draft" });
  expect(await placesShowing("Quokka", draft.path)).toEqual([]);
  expect((await reader.get(`/api/publications/quokka?type=article`)).status).toBe(404);
  expect((await staff.get(`/api/admin/content/${draft.id}/preview`)).json.html).toContain("Some words.");

  const published = (await revise(draft, { category: "Security Audit" })).json;
  expect(await placesShowing("Quokka", draft.path)).toEqual(everywhere);
  await revise(published, { status: "draft" });
  expect(await placesShowing("Quokka", draft.path)).toEqual([]);
});

test("a scheduled piece becomes public when its time comes", async () => {
  const scheduled = await create({
    title: "Numbat",
    publishAt: new Date(Date.now() + 3_600_000).toISOString(),
  });
  expect(scheduled.state).toBe("scheduled");
  expect(await placesShowing("Numbat", scheduled.path)).toEqual([]);
  travel(61);
  expect(await placesShowing("Numbat", scheduled.path)).toEqual(expect.arrayContaining(["page", "search"]));
});

test("a cached article costs no D1 query, is the same for everyone, and is made again after a minute", async () => {
  const { path } = await create({ title: "Cached" });
  const first = await staff.get(path);
  const withoutD1 = await visitor({ settings: { DB: {} } }).get(`${path}?utm_source=newsletter`);
  expect([withoutD1.status, withoutD1.text]).toEqual([200, first.text]);
  expect(Object.fromEntries(withoutD1.headers)).toMatchObject({
    "cache-control": "no-cache",
    "x-content-type-options": "nosniff",
  });
  expect(first.text).not.toContain(staff.email);

  await rows("update publications set title = 'Changed elsewhere' where title = 'Cached'");
  expect((await reader.get(path)).text).toBe(first.text);
  travel(1.1);
  expect((await reader.get(path)).text).toContain("Changed elsewhere");
});

test("lists page as they grow", async () => {
  for (let n = 0; n < 9; n++) await create({ type: "case-study", title: `Paged ${n}` });
  expect((await reader.get("/case-studies")).text).toContain('href="/case-studies?page=2"');
  expect((await reader.get("/api/publications?type=case-study&page=2")).json).toMatchObject({
    total: 14,
    pages: 2,
    items: { length: 2 },
  });
  expect((await reader.get("/case-studies?page=2")).text).toContain(
    'rel="canonical" href="https://site.test/case-studies?page=2"',
  );
  for (const page of ["3", "0", "x"])
    expect((await reader.get(`/case-studies?page=${page}`)).status).toBe(404);
});

describe("addresses", () => {
  test("any title gets one that is its own and works", async () => {
    const titles = [
      "Безопасность",
      "安全",
      "!!!",
      "???",
      "Twin",
      "Twin",
      "Twin",
      "A/B.pdf 100%",
      "x".repeat(200),
    ];
    const pieces = await Promise.all(titles.map((title) => create({ title })));
    expect(new Set(pieces.map(({ path }) => path)).size).toBe(titles.length);
    for (const { path, title } of pieces) {
      expect(path).toMatch(/^\/blog\/[\w%-]+$/);
      expect((await reader.get(path)).text).toContain(`<title>${title} | `);
    }
  });

  test("an old one redirects with 301, for as long as the piece is public, and no other piece can take it", async () => {
    const first = await create({ type: "whitepaper", title: "Old name" });
    await reader.get(first.path);
    const second = (await revise(first, { slug: "Newer Name" })).json;
    const third = (await revise(second, { slug: "Новое" })).json;
    for (const [from, to] of [
      [first.path, third.path],
      [second.path, third.path],
      [`${first.path}.pdf`, `${third.path}.pdf`],
    ]) {
      const { status, headers } = await reader.get(from);
      expect([status, headers.get("Location")]).toEqual([301, to]);
    }
    expect(
      (await staff.post("/api/admin/content", piece({ type: "whitepaper", slug: "old-name" }))).status,
    ).toBe(409);
    await revise(third, { status: "draft" });
    expect((await reader.get(first.path)).status).toBe(404);
    expect((await reader.get(`${third.path}.pdf`)).status).toBe(404);
  });
});

describe("two editors", () => {
  test("saving at once: one gets a conflict, which leaves no revision or audit entry", async () => {
    const saved = await create({ title: "Contested" });
    const answers = await Promise.all(["Mine", "Theirs"].map((content) => revise(saved, { content })));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
    expect([
      await count("revisions where publication_id = ?", saved.id),
      await count("audit_log where subject_id = ?", saved.id),
    ]).toEqual([2, 2]);
  });

  test("can restore an earlier text, which keeps the address and stays public", async () => {
    const draft = await create({ title: "Restorable", content: "First text", status: "draft" });
    const { path, version } = (await revise(draft, { content: "Second text", slug: "restored-here" })).json;
    const { items } = (await staff.get(`/api/admin/content/${draft.id}/revisions`)).json;
    const restore = () =>
      staff.post(`/api/admin/content/${draft.id}/revisions/${items[1].id}/restore`, { version });
    expect((await restore()).json).toMatchObject({ version: 3, state: "published", path });
    expect((await reader.get(path)).text).toContain("First text");
    expect((await restore()).status).toBe(409);
  });
});

describe("Markdown", () => {
  test("keeps raw HTML and script links as text, in the page and the feed", async () => {
    const content = [
      "<script>alert(1)</script> <img src=x onerror=alert(1)>",
      "[a](javascript:alert(1)) [b](JaVa&#83;cript:alert(1)) ![c](data:image/svg+xml,x) <vbscript:x> [ok](/services)",
      "| L | R |\n|:--|--:|\n| 1 | 2 |",
    ].join("\n\n");
    const { path } = await create({ title: "</title><script>alert(2)</script> ]]> \u0008", content });
    const { html } = (await reader.get(`/api/publications/${path.split("/").at(-1)}?type=article`)).json;
    expect(html).toContain("&lt;script&gt;alert(1)");
    expect(html).toContain("[a](javascript:alert(1))");
    expect(html.match(/(href|src|style)="[^"]*"/g)).toEqual(['href="/services"']);
    expect((await reader.get(path)).text).not.toContain("<script>alert");
    const feed = (await reader.get("/feed.xml")).text;
    expect(feed.replace(/<!\[CDATA\[.*?\]\]>/gs, "")).not.toContain("<script");
    expect(feed).not.toContain("\u0008");
  });

  test("may be 500 kB, and is refused clearly past that", async () => {
    const content = "word ".repeat(102_400);
    const { path, readMinutes } = await create({ title: "Long", content });
    expect([(await reader.get(path)).status, readMinutes]).toEqual([200, 465]);
    expect((await create({ content: `${content}!` })).error.fields).toEqual({
      content: "Content must be at most 500 kB",
    });
    expect((await create({ content: content.repeat(7) })).error.code).toBe("too_large");
  });

  test.each(["javascript:alert(1)", "http://plain.example/a.png", "//host/a.png"])(
    "%s is no featured image",
    async (imageUrl) => {
      expect(Object.keys((await create({ imageUrl })).error.fields)).toEqual(["imageUrl"]);
    },
  );
});

describe("an upload", () => {
  const padded = (start, size) => {
    const bytes = new Uint8Array(size);
    bytes.set(
      typeof start === "string" ? Uint8Array.from(start, (character) => character.charCodeAt(0)) : start,
    );
    return bytes;
  };
  const upload = (bytes, type = "image/png") =>
    staff.post("/api/admin/images", bytes, { "Content-Type": type });

  test.each(["<svg xmlns='http://www.w3.org/2000/svg'/>", "<html>", "GIF89a", ""])(
    "of %j is no image",
    async (text) => {
      expect((await upload(padded(text, text.length))).json.error.message).toContain("not a PNG");
    },
  );

  test("may be 10 MB for an image and 25 MB for a PDF", async () => {
    const MB = 1024 * 1024;
    expect((await upload(padded(png(), 10 * MB))).status).toBe(201);
    expect((await upload(padded(png(), 10 * MB + 1))).json.error.message).toContain("10 MB");
    const { id } = await create({ type: "whitepaper" });
    expect((await staff.put(`/api/admin/content/${id}/pdf`, padded("%PDF-1.7", 25 * MB + 1))).status).toBe(
      413,
    );
    expect((await staff.put(`/api/admin/content/${id}/pdf`, png())).json.error.message).toBe(
      "That file is not a PDF.",
    );
  });
});

describe("a whitepaper's PDF", () => {
  const shownFile = async (slug) => (await reader.get(`/api/publications/${slug}?type=whitepaper`)).json.file;
  const stored = async (id) => (await env.FILES.list({ prefix: `whitepapers/${id}/` })).objects.length;

  test("is real, has the size and pages shown, follows the text, and is counted", async () => {
    const paper = await create({
      type: "whitepaper",
      title: "Counted",
      content: "A paragraph of some length.\n\n".repeat(120),
    });
    const { bytes, text, headers } = await reader.get(`${paper.path}.pdf`);
    expect([text.slice(0, 5), headers.get("Content-Type")]).toEqual(["%PDF-", "application/pdf"]);
    expect(await shownFile("counted")).toEqual({
      bytes: bytes.length,
      pages: text.match(/\/Type \/Page\b/g).length,
    });
    await reader.send("HEAD", `${paper.path}.pdf`);

    const shorter = (await revise(paper, { content: "Brief." })).json;
    expect(shorter.pdf.pages).toBeLessThan(paper.pdf.pages);
    expect([shorter.downloads, await stored(paper.id)]).toEqual([1, 1]);
  });

  test("reports characters that its font lacks", async () => {
    expect(
      (await create({ type: "whitepaper", content: "Zoë, Безопасность and 安全" })).pdf.missingCharacters,
    ).toEqual(["安", "全"]);
  });

  test("can be staff's own, which outlasts an edit until they remove it", async () => {
    const own = await reader.get("/whitepapers/zero-trust-mid-sized-organisation.pdf");
    const paper = await create({ type: "whitepaper", title: "Own file" });
    await staff.put(`/api/admin/content/${paper.id}/pdf`, own.bytes);
    await revise(paper, { content: "Edited." });
    expect(await shownFile("own-file")).toEqual(await shownFile("zero-trust-mid-sized-organisation"));
    expect((await staff.delete(`/api/admin/content/${paper.id}/pdf`)).json.pdf).toMatchObject({
      uploaded: false,
      pages: paper.pdf.pages,
    });
    await staff.delete(`/api/admin/content/${paper.id}`);
    expect(await stored(paper.id)).toBe(0);
  });
});
