import { beforeAll, expect, test } from "vitest";
import { subjectsTo } from "../support/accounts.ts";
import { askForPaper, gatedPaper } from "../support/marketing.ts";
import { contactOf, succeeding } from "../support/records.ts";
import { account, count, cron, mailTo, newEmail, rows, seed, travel, visitor } from "../support/site.ts";

let staff;
beforeAll(async () => {
  await seed();
  staff = await account("staff");
});

const open = (url) => visitor().get(url.replace(/^https:\/\/[^/]+/, ""));

test("its text is nowhere public, even if it once was, and no later save opens the gate unasked", async () => {
  const piece = {
    type: "whitepaper",
    title: "Numbats",
    status: "published",
    content: "A numbat opens this.\n\nThen a xenops.[^1]\n\n## Xenops habits\n\nMore.\n\n[^1]: xenops",
  };
  const paper = await gatedPaper(staff, { ...piece, gated: false });
  const everywhere = async () => {
    await cron();
    const paths = [
      paper.path,
      `${paper.path}.pdf`,
      "/whitepapers",
      "/resources",
      "/feed.xml",
      "/api/publications?type=whitepaper",
      `/api/publications/${paper.slug}?type=whitepaper`,
      "/api/search?q=numbat",
      "/api/search?q=xenop",
    ];
    const answers = [
      ...(await Promise.all(paths.map((path) => visitor().get(path)))),
      await visitor().post("/api/assistant/messages", { message: "What about the numbat?" }),
    ];
    return answers.map(({ text }) => text).join();
  };
  expect(await everywhere()).toMatch(/xenops/i);
  const route = `/api/admin/content/${paper.id}`;
  await succeeding(staff.put(route, { ...piece, gated: true, version: 1 }));
  await succeeding(staff.put(route, { ...piece, version: 2 }));
  await succeeding(
    staff.post(`${route}/revisions/${(await staff.get(`${route}/revisions`)).json.items.at(-1).id}/restore`, {
      version: 3,
    }),
  );
  expect(await everywhere()).toMatch(/^(?!.*(xenops|%PDF)).*A numbat opens this/is);
  expect((await open(`/${(await staff.get(route)).json.pdf.key}`)).status).not.toBe(200);
  expect(
    (await staff.put(route, { ...piece, type: "article", gated: true, version: 4 })).json.error.fields,
  ).toHaveProperty("gated");
});

test.each(["whitepaper", "article"])(
  "a scheduled gate on a live %s holds, though its new address has been taken",
  async (type) => {
    const slug = `taken-from-${type}`;
    const live = await gatedPaper(staff, { type, gated: false });
    const draft = { type: "whitepaper", title: "Later", slug, gated: true, content: "Opening.\n\nA xenops." };
    const publishAt = new Date(Date.now() + 60_000).toISOString();
    const route = `/api/admin/content/${live.id}`;
    await succeeding(staff.put(`${route}/draft`, { ...draft, status: "published", publishAt, version: 1 }));
    await gatedPaper(staff, { slug });
    travel(2);
    await cron();
    const { draft: kept, ...piece } = await succeeding(staff.get(route));
    expect(type === "article" ? kept : piece).toMatchObject({ title: "Later", gated: true });
    expect((await visitor().get(live.path)).text).not.toContain("xenops");
  },
);

test("the form gives the file at once and by mail, for a week, and makes neither a lead nor a subscriber", async () => {
  const [paper, other, email] = [await gatedPaper(staff), await gatedPaper(staff), newEmail()];
  expect((await askForPaper(paper, { consent: false })).status).toBe(400);
  const { status, json } = await askForPaper(paper, { email });
  expect([status, (await open(json.url)).text.slice(0, 4)]).toEqual([201, "%PDF"]);
  expect((await mailTo(email)).map(({ text }) => text.includes(json.url))).toEqual([true]);
  expect((await open(json.url.replace(paper.slug, other.slug))).status).toBe(403);

  const contact = await contactOf(email);
  expect([
    contact.stage,
    contact.subscribed_at,
    await count("leads"),
    await count("subscription_requests"),
  ]).toEqual([null, null, 0, 0]);
  expect((await staff.get(`/api/admin/contacts/${contact.id}/timeline`)).json.items).toContainEqual(
    expect.objectContaining({ kind: "paper", title: paper.title }),
  );
  travel(7 * 24 * 60 + 1);
  const late = await open(json.url);
  expect([late.status, late.headers.get("Refresh")]).toEqual([403, expect.stringContaining("#link-expired")]);
});

test("the newsletter's box only asks them to confirm, and it all works without scripts", async () => {
  const [paper, email, form] = [await gatedPaper(staff), newEmail(), new FormData()];
  for (const [name, value] of Object.entries({
    paperId: paper.id,
    name: "Sample Reader",
    email,
    consent: "on",
    newsletter: "on",
  }))
    form.set(name, value);
  const [url] = /[^"]+\.pdf\?token=[^"]+/.exec((await visitor().post("/whitepapers/access/send", form)).text);
  expect((await open(url)).status).toBe(200);
  expect((await subjectsTo(email)).join()).toContain("Confirm your subscription");
  expect((await contactOf(email)).subscribed_at).toBeNull();
});

test("a draft is given to no one, and one address gets five mails an hour at most", async () => {
  expect((await askForPaper(await gatedPaper(staff, { status: "draft" }))).status).toBe(404);
  const [paper, email] = [await gatedPaper(staff), newEmail()];
  for (let n = 0; n < 7; n++) await succeeding(askForPaper(paper, { email }));
  expect(await rows("select id from outbox where recipient = ?", email)).toHaveLength(5);
});
