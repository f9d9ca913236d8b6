import { env } from "cloudflare:workers";
import { createHash } from "node:crypto";
import { beforeAll, describe, expect, test } from "vitest";
import {
  addPage,
  changeFirm,
  changePage,
  databaseDown,
  elsewhere,
  filesDown,
  htmlAt,
  ownFirm,
  ownMenus,
  savedCopy,
} from "../support/own-site.ts";
import { succeeding } from "../support/records.ts";
import { account, count, cron, enquiry, mailTo, rows, seed, travel, visitor } from "../support/site.ts";

let owner;
let staff;
beforeAll(async () => {
  await seed();
  [owner, staff] = [await account("owner"), await account("staff")];
});

const route = "/api/admin/site/firm";
const claims = async () => (await staff.get("/api/admin/site/placeholders")).json.items;
const ask = async (message) => (await visitor().post("/api/assistant/messages", { message })).json.response;

describe("the placeholder firm", () => {
  test("is served from its files, even while D1 is down", async () => {
    const { status, text } = await elsewhere(databaseDown).get("/");
    expect(status).toBe(200);
    expect(text).toContain("Keelward");
    expect(text).toContain("sample content");
  });

  test("has each of its claims on the checklist, with where to change it", async () => {
    expect(await claims()).toEqual(
      expect.arrayContaining([
        { claim: "The name Keelward Security", where: "The firm", editAt: "/admin/firm" },
        { claim: "200+ Satisfied clients", where: "Home page", editAt: "/admin/pages/home" },
        { claim: "Robin Placeholder", where: "Profile", editAt: "/admin/proof?open=founder" },
        expect.objectContaining({ claim: "ISO 27001 Certified" }),
        expect.objectContaining({ where: "Case Study" }),
        expect.objectContaining({ where: "Webinar" }),
      ]),
    );
  });

  test("loses a claim from the checklist, and the footer's note with the last, once the public cannot see it", async () => {
    await succeeding(staff.delete("/api/admin/pages/founder"));
    expect((await claims()).map(({ claim }) => claim)).not.toContain("Robin Placeholder");
    expect(await htmlAt("/services")).toContain("sample content");
    await succeeding(
      changePage(staff, "home", {
        blocks: [{ type: "hero", facts: [{ value: "9", label: "Years" }] }, { type: "form" }],
      }),
    );
    expect(new Set((await claims()).map(({ where }) => where))).toEqual(
      new Set(["The firm", "Case Study", "Webinar"]),
    );
    expect(await htmlAt("/services")).not.toContain("sample content");
  });
});

describe("the firm's record", () => {
  test("reaches pages, feeds, mail and the assistant at once", async () => {
    const paths = [
      "/",
      "/emergency",
      "/privacy-policy",
      "/siem",
      "/blog",
      "/auth",
      "/feed.xml",
      "/.well-known/security.txt",
    ];
    await Promise.all(paths.map(htmlAt));
    await cron();
    await succeeding(changeFirm(staff, ownFirm));
    expect((await staff.get(route)).json).toMatchObject({
      shortName: ownFirm.name,
      legalName: "Keelward Security Ltd",
    });
    expect((await claims()).map(({ claim }) => claim)).toContain(
      "The legal name Keelward Security Ltd, which an owner can change",
    );
    await succeeding(changeFirm(owner, { hours: "Weekdays from 8 to 6." }));

    const sent = enquiry();
    await succeeding(visitor().post("/api/enquiries", sent));
    const [mail] = await mailTo(sent.email);
    const answer = await ask("What is your phone number?");
    const search = (await visitor().get("/api/search?q=contact")).text;
    for (const text of [...(await Promise.all(paths.map(htmlAt))), mail.text, answer, search]) {
      expect(text).not.toMatch(/Keelward|7946 ?0123|(hello|privacy|security)@example\.com|Example Street/);
      expect(text).toMatch(/Tarn|tarn\.test/);
    }
    expect(answer).toContain("Weekdays from 8 to 6.");
  });

  test("a second rename carries the names that repeated the first, and leaves those that were typed", async () => {
    const namesAfter = async (who, changes) => {
      await succeeding(changeFirm(who, changes));
      const { shortName, legalName } = (await owner.get(route)).json;
      return [shortName, legalName];
    };
    await namesAfter(owner, { name: "Tran", shortName: "Tran", legalName: "Tran" });
    expect(await namesAfter(owner, { name: "Tarn" })).toEqual(["Tarn", "Tarn"]);
    expect(await namesAfter(staff, { name: "Fell" })).toEqual(["Fell", "Tarn"]);
    expect(await namesAfter(owner, { name: "Fell Risk", shortName: "FR" })).toEqual(["FR", "Tarn"]);
    expect(await namesAfter(owner, { name: "Scar", shortName: "Fell Risk" })).toEqual(["Fell Risk", "Tarn"]);
    await namesAfter(owner, { name: ownFirm.name, shortName: ownFirm.name, legalName: ownFirm.name });
  });

  test("takes back what it gave, and refuses a version that is out of date without a trace", async () => {
    const given = (await staff.get(route)).json;
    expect((await staff.put(route, given)).json).toEqual({ ...given, version: given.version + 1 });
    const entries = await count("audit_log");
    expect((await staff.put(route, { ...given, name: "Late" })).status).toBe(409);
    expect(await count("audit_log")).toBe(entries);
  });

  test("of two saves at once keeps one, in D1 and in its copy alike", async () => {
    const given = (await staff.get(route)).json;
    const answers = await Promise.all(
      ["One", "Two"].map((tagline) => staff.put(route, { ...given, tagline })),
    );
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
    expect((await savedCopy()).firm.tagline).toBe((await staff.get(route)).json.tagline);
  });

  test.each([
    [{ accentOnLight: "#ffcc00" }, /On light ground .* contrast of 1\.\d, and text needs 4\.5.* #[\da-f]{6}/],
    [{ accent: "#003366" }, /On dark ground/],
    [{ accent: "red;}body{display:none" }, /a colour such as/],
    [{ phone: "call us" }, /a number to dial/],
    [{ timeZone: "Mars/Olympus" }, /Time zone/],
    [{ social: [{ network: "X", url: "javascript:alert(1)" }] }, /a web address/],
    [{ offices: [] }, /at least one address/],
    [{ logo: "https://example.org/logo.png" }, /from the library/],
  ])("refuses %j", async (change, message) => {
    const { status, json } = await changeFirm(owner, change);
    expect([status, json.error.message]).toEqual([400, expect.stringMatching(message)]);
  });

  test.each(["/auth", "/admin"])("sends %s the screens' stylesheet too, with its integrity", async (path) => {
    const sheets = async (at) =>
      (await visitor().get(at)).text.match(/<link rel="stylesheet"[^>]+ integrity=/g);
    expect(await sheets(path)).toHaveLength((await sheets("/")).length + 1);
  });

  test("sends its accents in a stylesheet that matches its integrity", async () => {
    await succeeding(changeFirm(staff, { accent: "#FFB86B", accentOnLight: "#8a4500" }));
    const html = await htmlAt("/");
    const tags = html.match(/<link rel="stylesheet"[^>]*>|<script[^>]* src=[^>]*>/g);
    expect(tags.filter((tag) => !tag.includes('integrity="sha384-'))).toEqual([]);
    const [, href, digest] = /href="(\/colours\/[^"]+)" integrity="sha384-([^"]+)"/.exec(html);
    const css = await htmlAt(href);
    expect(css).toContain("--brand-accent:#ffb86b");
    expect(createHash("sha384").update(css).digest("base64")).toBe(digest);
  });

  test("stays text in pages, JSON-LD, the feed and mail", async () => {
    const name = '</script><i>[x](//y) & "Co"\r\nBcc: z ]]>';
    const before = (await owner.get(route)).json;
    await succeeding(
      changeFirm(owner, { name, shortName: name, legalName: name, blurb: name, registration: name }),
    );
    const sent = enquiry();
    await succeeding(visitor().post("/api/enquiries", sent));
    const [mail] = await mailTo(sent.email);
    const { html } = (await rows("select * from local_mailbox where id = ?", mail.id))[0];
    const policy = await htmlAt("/privacy-policy");
    for (const text of [await htmlAt("/"), policy, html]) expect(text).not.toMatch(/<i>|href="\/\/y"/);
    const [, data] = /ld\+json">(.*?)<\/script>/.exec(policy);
    expect(JSON.parse(data)["@graph"][0].name).toBe(name.replace("\r\n", " "));
    expect((await htmlAt("/feed.xml")).replace(/<!\[CDATA\[.*?]]>/gs, "")).not.toMatch(/<i>|]]>/);
    await succeeding(changeFirm(owner, { ...before, version: before.version + 1 }));
  });
});

describe("the legal entity and the periods", () => {
  test.each([{ legalName: "Other Ltd" }, { governingLaw: "Scotland" }, { idleLeadMonths: 60 }])(
    "%j is for an owner alone",
    async (change) => {
      expect((await changeFirm(staff, change)).status).toBe(403);
      expect((await changeFirm(owner, change)).status).toBe(200);
    },
  );

  test("a reset, which would change them, is for an owner too", async () => {
    const { version } = (await staff.get(route)).json;
    expect((await staff.delete(route, { version })).status).toBe(403);
  });

  test("a shorter period says what it would delete, and deletes that once it is confirmed", async () => {
    for (const days of [3, 12, 20]) {
      const { id } = await succeeding(visitor().post("/api/enquiries", enquiry()));
      await rows(
        "update leads set held_reason = 'trap', created_at = ? where id = ?",
        Date.now() - days * 86_400_000,
        id,
      );
    }
    const held = () => count("leads where held_reason is not null");
    const shorter = { ...(await owner.get(route)).json, heldSpamDays: 10 };
    expect((await owner.post(`${route}/losses`, shorter)).json.losses).toEqual([
      { period: "heldSpamDays", count: 2 },
    ]);
    const { status, json } = await owner.put(route, shorter);
    expect([status, json.error.message]).toEqual([
      409,
      expect.stringContaining("2 of the messages held as spam"),
    ]);
    await cron();
    expect(await held()).toBe(3);

    await succeeding(owner.put(route, { ...shorter, confirmDeletion: true }));
    await cron();
    expect(await held()).toBe(1);
    expect(await htmlAt("/privacy-policy")).toMatch(/suspected spam<\/td>\s*<td>10 days/);
  });
});

describe("the menus", () => {
  test("are as staff save them, less any link to a page that is not public, until they are reset", async () => {
    const draft = await addPage(staff, { slug: "secret-launch", status: "draft" });
    const main = [
      { title: "Launch", href: "secret-launch" },
      { title: "Status", href: "status.tarn.test" },
    ];
    await succeeding(
      staff.put("/api/admin/site/menus", { ...ownMenus, main, footerNote: "Made in Berlin", version: 0 }),
    );
    const html = await htmlAt("/");
    expect(html).toContain('href="https://status.tarn.test"');
    expect(html).toContain("Made in Berlin.");
    expect(html).not.toMatch(/secret-launch|Under attack/);
    await succeeding(changePage(staff, draft.id, {}));
    expect(await htmlAt("/")).toContain('href="/secret-launch"');
    await succeeding(staff.delete("/api/admin/site/menus", { version: 1 }));
    expect(await htmlAt("/")).toContain("Under attack");
  });

  test("fold behind the button on the screens that their labels would overrun", async () => {
    const rowWith = async (...titles) => {
      const { version } = (await staff.get("/api/admin/site/menus")).json;
      const main = titles.map((title) => ({ title, href: "/blog" }));
      const offer = [{ title: "Book a Free Consultation", href: "/consultation" }];
      await succeeding(staff.put("/api/admin/site/menus", { ...ownMenus, version, main, offer }));
      return /<header[^>]* data-row="(\w+)"/.exec(await htmlAt("/"))?.[1];
    };
    expect(await rowWith("Team")).toBe("lg");
    expect(await rowWith(...Array(3).fill("Meet Our Own Founder"))).toBe("xl");
    await succeeding(changeFirm(staff, { shortName: "Tarn and Fell Assurance Partners" }));
    expect(await rowWith(...Array(4).fill("Meet Our Own Founder"))).toBeUndefined();
    await succeeding(changeFirm(staff, { shortName: "Tarn" }));
  });
});

describe("when storage fails", () => {
  test("the emergency page has the saved number with D1 down and nothing cached", async () => {
    await succeeding(changeFirm(staff, { emergencyPhone: "+49 (0)30 23125 999" }));
    for (const settings of [databaseDown, filesDown]) {
      const { status, text } = await elsewhere(settings).get("/emergency");
      expect(status).toBe(200);
      expect(text).toContain('href="tel:+493023125999"');
      expect(text).not.toContain("7946");
    }
  });

  test("with neither D1 nor R2, it fails rather than show the placeholder's", async () => {
    const { status, text } = await elsewhere({ ...databaseDown, ...filesDown }).get("/emergency");
    expect(status).toBeGreaterThanOrEqual(500);
    expect(text).not.toContain("7946");
  });

  test("cached pages outlast their minute, and an edit, while D1 is down", async () => {
    const paths = ["/", "/blog", "/blog/cybersecurity-audit-guide"];
    await Promise.all(paths.map(htmlAt));
    await succeeding(changeFirm(staff, { tagline: "Changed" }));
    travel(30);
    for (const path of paths)
      expect((await visitor({ settings: databaseDown }).get(path)).status, path).toBe(200);
  });

  test("a save stands if its copy cannot be written, and the cron makes the copy good", async () => {
    await succeeding(changeFirm(staff.with(filesDown), { tagline: "Saved in D1 alone" }));
    expect((await savedCopy()).firm.tagline).not.toBe("Saved in D1 alone");
    await cron();
    expect((await savedCopy()).firm.tagline).toBe("Saved in D1 alone");
    await env.FILES.delete("site.json");
    await cron();
    expect((await savedCopy()).firm.name).toBe(ownFirm.name);
  });
});

test("another location shows an edit after a minute: on the emergency page at once, on others after one visit", async () => {
  const far = elsewhere();
  const shows = async (path) => (await far.get(path)).text.includes("23125 777");
  await Promise.all(["/", "/emergency"].map(shows));
  await succeeding(changeFirm(staff, { phone: "+49 30 23125 777" }));
  expect([await shows("/"), await shows("/emergency")]).toEqual([false, false]);
  travel(1.1);
  expect([await shows("/"), await shows("/"), await shows("/emergency")]).toEqual([false, true, true]);
});

test("a reset goes back to the files", async () => {
  await succeeding(owner.delete(route, { version: (await owner.get(route)).json.version }));
  expect(await htmlAt("/services")).toContain("Keelward");
});
