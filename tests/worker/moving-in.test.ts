import { env } from "cloudflare:workers";
import { beforeAll, expect, test, vi } from "vitest";
import { meter } from "../edge/meter.ts";
import { account, count, cron, rows, standIn, travel, visitor } from "../support/site.ts";
import { localRun } from "../support/webhooks.ts";
import { comment, item, wxr } from "../support/wordpress.ts";

let staff;
beforeAll(async () => {
  staff = await account("staff");
});

const send = (file, query = "", person = staff) =>
  person.post(`/api/admin/content/import${query}`, file, { "Content-Type": "application/xml" });
const imported = async (...items) => (await send(wxr(items))).json;
const piece = async (slug) => (await rows("select * from publications where slug = ?", slug))[0];
const report = async (id) => (await staff.get(`/api/admin/imports/${id}`)).json;
const notes = async (id) => (await staff.get(`/api/admin/imports/${id}/notes`)).json.items;
const many = (from, length) => Array.from({ length }, (_, at) => item(from + at));

async function answerAt(path) {
  const { status, headers } = await visitor().get(path);
  return status === 301 ? headers.get("Location") : status;
}

test("a post becomes an article with its author, date and category, and its old addresses redirect", async () => {
  const mailBefore = await count("outbox");
  const post = {
    title: "Caf&eacute; <em>Wi-Fi</em>",
    name: "caf%c3%a9-wi-fi",
    excerpt: "<p>In short.</p>",
    more: comment,
  };
  const meta = [
    ["_wp_old_slug", "first-name"],
    ["_wp_old_slug", "second-name"],
  ];
  const { added, skipped, counts } = await imported(
    item(1, { ...post, meta, categories: ["Uncategorized", "R&amp;D", "News"] }),
  );
  expect({ added, skipped }).toEqual({ added: 1, skipped: [] });
  expect(counts).toEqual([
    { what: "Comments", count: 1 },
    { what: "Categories after a post's first", count: 1 },
  ]);
  expect(await piece("cafe-wi-fi")).toMatchObject({
    ...{ title: "Café Wi-Fi", author: "Rowan Sample", category: "R&D", summary: "In short." },
    published_at: Date.parse("2019-05-04T09:30:00Z"),
  });
  for (const path of ["/2019/05/caf%c3%a9-wi-fi/", "/?p=1", "/2019/05/first-name/", "/2019/05/second-name"])
    expect(await answerAt(path)).toBe("/blog/cafe-wi-fi");
  expect(await answerAt("/feed/")).toBe("/feed.xml");
  expect(await count("outbox")).toBe(mailBefore);

  await cron();
  expect((await visitor().get("/api/search?q=cafe")).text).toContain("/blog/cafe-wi-fi");
  const { id } = await piece("cafe-wi-fi");
  const [revision] = (await staff.get(`/api/admin/content/${id}/revisions`)).json.items;
  const restored = await staff.post(`/api/admin/content/${id}/revisions/${revision.id}/restore`, {
    version: 1,
  });
  expect(restored.json).toMatchObject({ content: "The text of post 1.", state: "published" });
});

test("only what was public is public, and nothing says where the rest is", async () => {
  const { added, skipped } = await imported(
    item(10, { status: "draft", gmt: "0000-00-00 00:00:00", name: "" }),
    item(11, { status: "pending" }),
    item(12, { status: "private" }),
    item(13, { password: "open sesame" }),
    item(14, { status: "future", gmt: "2999-01-01 09:00:00" }),
    item(15, { status: "a-plugins-own" }),
    item(16, { status: "trash" }),
    item(17, { type: "page", status: "private" }),
    item(18, { type: "page", password: "open sesame" }),
  );
  expect({ added, skipped }).toEqual({
    added: 8,
    skipped: [{ title: "Post 16", reason: expect.stringContaining("trash") }],
  });
  for (let id = 10; id <= 18; id++)
    expect(
      await Promise.all(
        [`/blog/post-${id}`, `/post-${id}`, `/2019/05/post-${id}`, `/?p=${id}`].map(answerAt),
      ),
    ).toEqual([404, 404, 404, 200]);
  expect(await piece("post-10")).toMatchObject({ status: "draft", published_at: null });
  expect(await piece("post-14")).toMatchObject({
    status: "published",
    published_at: Date.parse("2999-01-01T09:00:00Z"),
  });
});

test("a page becomes a block page, and never takes the place of one of ours", async () => {
  const { added, changed } = await imported(
    item(20, {
      type: "page",
      name: "team",
      title: "Our team",
      link: "https://old.example/about/team/",
      parent: 9,
    }),
    item(21, { type: "page", name: "services", content: "Our old services." }),
    item(22, { type: "page", name: "admin" }),
  );
  expect(added).toBe(3);
  expect(await answerAt("/about/team/")).toBe("/team");
  expect((await visitor().get("/team")).text).toMatch(/<h1[^>]*>Our team.*The text of post 20/s);
  expect((await visitor().get("/services")).text).not.toContain("Our old services");
  expect(changed.map(({ reason }) => reason).join()).toMatch(/draft at \/services-2.*draft at \/admin-2/);
  expect(await count("pages where slug = 'services-2' and instr(draft, 'Our old services')")).toBe(1);
});

test("links among the posts follow them, also to a slug that had to change", async () => {
  await staff.post("/api/admin/content", {
    type: "article",
    title: "Post 31",
    content: "Ours.",
    status: "published",
  });
  const links = ["http://www.old.example/2019/05/post-31/", "/?p=31", "/services/", "/uploads/report.pdf"];
  const { changed } = await imported(
    item(30, { content: links.map((href) => `<a href="${href}">x</a>`).join(" ") }),
    item(31),
  );
  expect((await piece("post-30")).content).toBe(
    "[x](/blog/post-31-2) [x](/blog/post-31-2) [x](/services/) [x](https://old.example/uploads/report.pdf)",
  );
  expect((await piece("post-31")).content).toBe("Ours.");
  expect(changed.map(({ reason }) => reason).join()).toMatch(/report\.pdf.*post-31-2/);
});

test("a preview stores nothing, and says what the import then does and reports", async () => {
  const file = wxr([
    item(40, { content: 'Ask us. [contact-form-7 id="1"]' }),
    item(41, { content: "" }),
    item(42, { type: "portfolio" }),
    item(43, { type: "nav_menu_item" }),
    item(44, { type: "flamingo_inbound", title: "Ann Visitor" }),
  ]);
  const before = [await count("publications"), await count("site_imports")];
  const preview = (await send(file, "?preview=true")).json;
  expect([await count("publications"), await count("site_imports")]).toEqual(before);

  const { json, text } = await send(file);
  expect({ ...json, id: null }).toEqual(preview);
  expect(text).not.toContain("Ann Visitor");
  expect(await report(json.id)).toMatchObject({
    state: "finished",
    total: 2,
    done: 2,
    added: 1,
    counts: json.counts,
  });
  expect((await notes(json.id)).map(({ title, reason }) => `${title}: ${reason}`).sort()).toEqual([
    "Post 40: Left out: the shortcode [contact-form-7].",
    "Post 41: It has no text.",
    "Post 42: Its type is “portfolio”. Only posts and pages are imported.",
  ]);
});

test("a file that is cut short or too large stores nothing", async () => {
  const file = wxr(many(50, 3));
  expect((await send(file.slice(0, -200))).json.error.message).toMatch(/cut short/);
  expect(
    (await staff.post("/api/admin/content/import", file, { "Content-Length": "200000000" })).status,
  ).toBe(413);
  expect(await piece("post-50")).toBeUndefined();
});

test("a second import adds nothing, even of a post that was renamed there or deleted here", async () => {
  await imported(item(60), item(61), item(62, { type: "page" }));
  await staff.delete(`/api/admin/content/${(await piece("post-61")).id}`);
  const { added, skipped } = await imported(
    item(60, { name: "renamed" }),
    item(61),
    item(62, { type: "page" }),
  );
  expect([added, skipped.length]).toEqual([0, 3]);
});

test("two imports at once add each post once", async () => {
  const before = await count("publications");
  const answers = await Promise.all([1, 2].map(() => imported(...many(1000, 300))));
  expect([answers[0].added + answers[1].added, (await count("publications")) - before]).toEqual([300, 300]);
});

test("an import that was cut off says so, and the next adds the rest in few queries", async () => {
  vi.spyOn(console, "error").mockImplementation(() => undefined);
  const file = wxr(many(2000, 300));
  await rows(
    `create trigger cut_off before insert on publications when new.slug = 'post-2299' begin select raise(abort, 'down'); end`,
  );
  expect((await send(file)).status).toBe(500);
  await rows("drop trigger cut_off");
  travel(2);
  const [{ id }] = (await staff.get("/api/admin/imports")).json.items;
  expect(await report(id)).toMatchObject({ state: "cut-off", done: 250, total: 300 });

  const counted = meter(env.DB);
  expect((await send(file, "", staff.with({ DB: counted.binding }))).json.added).toBe(50);
  expect(counted.calls.length).toBeLessThan(30);
});

/** Its images are on the stand-in, which only a local run may fetch from. */
async function withImages(items) {
  const old = standIn("old-site");
  const person = await account("staff", { settings: localRun });
  const { json } = await send(
    wxr(
      items((name) => `${old.url}/uploads/${name}`, old.url),
      old.url,
    ),
    "",
    person,
  );
  return {
    old,
    id: json.id,
    person,
    report: async () => (await person.get(`/api/admin/imports/${json.id}`)).json,
  };
}

test("images are copied once each, and take their place in what staff have edited since", async () => {
  const { old, person, report } = await withImages((at, site) => [
    item(
      70,
      { content: `<img src="${at("rack-32x24.png")}" alt="A rack">`, meta: [["_thumbnail_id", "73"]] },
      site,
    ),
    item(
      71,
      { type: "page", content: `<img src="${at("rack.png")}"><img src="${at("cover.png?w=1&amp;h=(2)")}">` },
      site,
    ),
    item(72, { type: "attachment", url: at("rack.png") }, site),
    item(
      73,
      { type: "attachment", url: at("moved.png"), meta: [["_wp_attachment_image_alt", "The cover"]] },
      site,
    ),
  ]);
  const { id, title, content } = await piece("post-70");
  const edited = {
    type: "article",
    title,
    content: `${content}\n\nNot yet public.`,
    status: "draft",
    version: 1,
  };
  expect((await person.put(`/api/admin/content/${id}/draft`, edited)).status).toBe(200);

  await Promise.all([cron(localRun), person.post("/api/admin/imports/copy-images")]);
  expect((await report()).images).toEqual({ waiting: 0, copied: 3, failed: 0 });
  expect((await old.state()).filter((name) => name === "rack.png")).toHaveLength(1);
  const after = (await person.get(`/api/admin/content/${id}`)).json;
  const [, copy] = /^!\[A rack\]\((\/media\/\S+)\)$/.exec(after.content);
  expect(after).toMatchObject({ imageUrl: expect.stringMatching(/^\/media\//), imageAlt: "The cover" });
  expect(after.draft.content).toBe(`![A rack](${copy})\n\nNot yet public.`);
  expect(await answerAt(copy)).toBe(200);
  expect(await answerAt(new URL(`${old.url}/uploads/rack.png`).pathname)).toBe(copy);
  const page = (await visitor({ settings: localRun }).get("/post-71")).text;
  expect([page.includes(copy), page.includes(old.url)]).toEqual([true, false]);
});

test("an image that cannot be copied is reported with the cause, and can be tried again", async () => {
  const names = ["gone.png", "page.png", "huge.png", "circle.png"];
  const failing = await withImages((at, site) => [
    item(80, { content: names.map((name) => `<img src="${at(name)}">`).join("") }, site),
  ]);
  await cron(localRun);
  const reasons = (await notes(failing.id)).map(({ reason }) => reason).join("\n");
  for (const cause of [/gone.*404/, /page.*not a PNG/, /huge.*10 MB/, /circle.*more than 5/])
    expect(reasons).toMatch(cause);

  const { old, id, person, report } = await withImages((at, site) => [
    item(81, { content: `<img src="${at("rack.png")}">` }, site),
  ]);
  await old.set("down", true);
  for (let run = 0; run < 4; run++) {
    await cron(localRun);
    travel(4);
  }
  expect([(await report()).images.failed, (await old.state()).length]).toEqual([1, 3]);
  await old.set("down", false);
  await person.post(`/api/admin/imports/${id}/retry-images`);
  await cron(localRun);
  expect([(await report()).images.copied, await notes(id)]).toEqual([1, []]);
});
