import { env } from "cloudflare:workers";
import { beforeAll, expect, test, vi } from "vitest";
import { meter } from "../edge/meter.ts";
import { tally } from "../support/accounts.ts";
import { account, count, rows, travel, visitor } from "../support/site.ts";

let staff;
beforeAll(async () => {
  staff = await account("staff");
});

const add = (from, to) => staff.post("/api/admin/redirects", { from, to });
const missing = async (q) => (await staff.get(`/api/admin/missing-pages?q=${q}`)).json.items;
const publish = (slug) =>
  staff.post("/api/admin/content", { type: "article", title: slug, content: "Words.", status: "published" });

/** Where a request is sent on to, or else its status. */
async function answerAt(path, person = visitor()) {
  const { status, headers } = await person.get(path);
  return status === 301 ? headers.get("Location") : status;
}

test("every spelling of an old address goes to the new one, in one hop", async () => {
  expect((await add("https://old.example/Über-Uns/Team/?utm_source=x#top", "/founder")).status).toBe(201);
  for (const path of ["/über-uns/team", "/%C3%9Cber-uns/TEAM/", "/u\u0308ber-uns//team?ref=1"])
    expect(await answerAt(path)).toBe("/founder");
  expect((await add("/über-uns/team/", "/services")).json.error.fields.from).toMatch(/already/);
});

test("campaign tags go along, and nothing else of the query does", async () => {
  await add("spring", "https://www.site.test/services?utm_medium=print#all");
  await add("/partner", "partner.example/offer");
  expect(await answerAt("/spring?utm_source=ad&utm_medium=web&email=a")).toBe(
    "/services?utm_medium=print&utm_source=ad#all",
  );
  expect(await answerAt("/partner?gclid=1")).toBe("https://partner.example/offer?gclid=1");
});

test("a query can be part of the old address, even on the home page", async () => {
  await add("/?page_id=123", "/founder");
  await add("/view.php?id=5&lang=en", "/services");
  await add("/view.php", "/resources");
  for (const path of ["/?p=123", "/?page_id=123&preview=1", "/index.php?p=123"])
    expect(await answerAt(path)).toBe("/founder");
  expect(await answerAt("/?p=124")).toBe(200);
  expect(await answerAt("/view.php?lang=en&id=5")).toBe("/services");
  expect(await answerAt("/view.php?id=6")).toBe("/resources");
});

test("an address that the site answers at is refused, and a free one beside it is not", async () => {
  await publish("live-piece");
  const used = [
    "/",
    "/?x=1",
    "/Services/",
    "/admin/x",
    "/api/health",
    "/%61pi/x",
    "/robots.txt",
    "/favicon.ico",
    "/feed.xml",
  ];
  for (const from of [
    ...used,
    "/auth?p=1",
    "/blog",
    "/blog/Live-Piece",
    "/emergency/send",
    "/media/a.png",
    "/penetration-testing",
  ])
    expect((await add(from, "/somewhere")).json.error?.fields.from, from).toMatch(/site itself|is public/);
  for (const from of ["/blog/2019/live-piece", "/services/audits", "/resources/guide"])
    expect((await add(from, "/somewhere")).status, from).toBe(201);
});

test("a new address that is no web page is refused", async () => {
  for (const to of [
    "javascript:alert(1)",
    "//other.example",
    "/\\other.example",
    "/a\r\nSet-Cookie: a=b",
    "https://a:b@other.example",
  ])
    expect((await add("/bad-target", to)).json.error?.fields.to, to).toBeTruthy();
});

test("a page that comes to an old address takes it over", async () => {
  await add("/blog/later", "/services");
  expect(await answerAt("/blog/later")).toBe("/services");
  await publish("later");
  expect(await answerAt("/blog/later")).toBe(200);
  expect(await answerAt("/blog/later/")).toBe("/blog/later");
});

test("a loop is refused, however long or however spelt, and leaves nothing behind", async () => {
  for (let hop = 0; hop < 30; hop++) await add(`/hop-${hop}`, `/hop-${hop + 1}`);
  const before = [await count("redirects"), await count("audit_log")];
  for (const [from, to] of [
    ["/self", "/Self/"],
    ["/self", "/self?x=1#y"],
    ["/hop-30", "https://site.test/HOP-0/"],
  ])
    expect((await add(from, to)).json.error.fields.to).toMatch(/loop/);
  const [{ id }] = await rows("select id from redirects where key = '/hop-9'");
  const changed = await staff.put(`/api/admin/redirects/${id}`, { from: "/hop-9", to: "/hop-2", version: 1 });
  expect(changed.json.error.fields.to).toMatch(/loop/);
  expect([await count("redirects"), await count("audit_log")]).toEqual(before);
});

test("two saves at once cannot make a loop between them", async () => {
  expect(tally(await Promise.all([add("/race-a", "/race-b"), add("/race-b", "/race-a")]))).toEqual([
    201, 400,
  ]);
});

test("a redirect can be changed from its present version alone, and deleted", async () => {
  const path = `/api/admin/redirects/${(await add("/moving", "/services")).json.id}`;
  const change = { from: "/moving", to: "/founder", version: 1 };
  expect((await staff.put(path, change)).status).toBe(200);
  expect((await staff.put(path, change)).status).toBe(409);
  expect(await answerAt("/moving")).toBe("/founder");
  await staff.delete(path);
  expect(await answerAt("/moving")).toBe(404);
});

test("a page that exists asks nothing of the redirects, and the 404 page outlasts D1", async () => {
  const counted = meter(env.DB);
  for (const path of ["/", "/services/", "/blog?utm_source=x"])
    await visitor({ settings: { DB: counted.binding } }).get(path);
  expect(counted.calls.filter(({ sql }) => sql.includes("redirects"))).toEqual([]);

  vi.spyOn(console, "error").mockImplementation(() => undefined);
  const down = () => {
    throw new Error("D1_ERROR: Network connection lost.");
  };
  const DB = { prepare: down, batch: down, withSession: () => DB };
  for (const path of ["/no-such-page", "/no/such/page"]) {
    const { status, text } = await visitor({ settings: { DB } }).get(path);
    expect([status, text.includes("<h1")]).toEqual([404, true]);
  }
});

test("404s are listed by how common they are, until they are redirected or dismissed", async () => {
  for (const path of ["/lost-a", "/lost-b?email=ann", "/LOST-B", "/lost-c"]) await visitor().get(path);
  expect((await missing("lost-"))[0]).toMatchObject({ id: "/lost-b", requests: 2 });
  await add("/lost-b", "/services");
  await staff.post("/api/admin/missing-pages/dismiss", { id: "/lost-c" });
  await visitor().get("/lost-c");
  expect((await missing("lost-")).map(({ id }) => id)).toEqual(["/lost-a"]);
});

test("an address that may say who asked is not kept", async () => {
  for (const end of [
    "ann@example.com",
    "ann%40example.com",
    "07700900123",
    crypto.randomUUID(),
    "x&token=abc",
    "x".repeat(300),
  ])
    await visitor().get(`/private/${end}`);
  expect(await missing("private")).toEqual([]);
});

test("a flood of 404s neither grows the list nor pushes out a common one, and old ones lapse", async () => {
  for (let times = 0; times < 2; times++) await visitor().get("/common");
  await rows(`with recursive n(i) as (select 1 union all select i + 1 from n where i < 600)
    insert into missing_pages select '/scan-' || i, 1, ${Date.now()}, false from n`);
  await visitor().get("/one-more");
  expect([await count("missing_pages"), (await missing("common")).length]).toEqual([500, 1]);

  const spent = { TOOL_LIMIT: { limit: async () => ({ success: false }) } };
  expect(await answerAt("/past-the-rate", visitor({ settings: spent }))).toBe(404);
  expect(await missing("past-the-rate")).toEqual([]);

  travel(31 * 24 * 60);
  await visitor().get("/much-later");
  expect(await count("missing_pages")).toBe(1);
});
