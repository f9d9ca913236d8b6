import { beforeAll, describe, expect, test } from "vitest";
import { png } from "../support/images.ts";
import { contactPath, invoice, succeeding } from "../support/records.ts";
import { account, count, cron, enquiry, newEmail, rows, seed, travel, visitor } from "../support/site.ts";
import { localRun } from "../support/webhooks.ts";

let owner;
beforeAll(async () => {
  await seed();
  owner = await account("owner");
});

const newKey = () => ({ "Idempotency-Key": crypto.randomUUID() });
const post = (path, body, key) => owner.post(`/api/admin${path}`, body, key);
const put = (path, body, key) => owner.put(`/api/admin${path}`, body, key);
const get = async (path) => (await owner.get(`/api/admin${path}`)).json;
const inMinutes = (minutes) => new Date(Date.now() + minutes * 60_000).toISOString();

const article = (fields) => ({
  ...{ type: "article", title: crypto.randomUUID(), content: "Live words.", status: "published" },
  ...fields,
});
const webinar = (fields) => ({
  ...{ title: "A talk", description: "About things.", presenter: "Sample Presenter" },
  ...{ startsAt: "2999-01-01T09:00:00Z", minutes: 30, published: true, ...fields },
});

describe("a create with an Idempotency-Key", () => {
  const creates = {
    "/content": (n) => article({ title: `Piece ${n}` }),
    "/webinars": (n) => webinar({ title: `Talk ${n}` }),
    "/newsletter/issues": (n) => ({ subject: `Issue ${n}`, content: "Words." }),
    "/invoices": (n) => invoice({ number: `K-${n}`, email: "client@example.com" }),
    "/blocked-times": (n) => ({ startsAt: "2999-01-01T09:00:00Z", endsAt: `2999-01-0${n}T10:00:00Z` }),
    "/webhooks": (n) => ({ url: `https://hooks.example/${n}` }),
    "/leads": (n) => ({ name: "Sample Caller", email: "caller@example.com", message: `Call ${n}` }),
    "/invitations": (n) => ({ email: `colleague-${n}@example.com`, role: "staff" }),
    "/images": (colour) => png({ colour }),
  };

  test.each(Object.entries(creates))(
    "%s: a repeat changes nothing, and other content is told of the record",
    async (path, body) => {
      const key = newKey();
      const send = (n) => owner.with(localRun).post(`/api/admin${path}`, body(n), key);
      const first = await succeeding(send(1));
      const entries = await count("audit_log");
      expect(await send(1)).toMatchObject({ status: 201, json: first });
      expect(await send(2)).toMatchObject({
        status: 409,
        json: { error: { savedId: first.id ?? first.url } },
      });
      expect(await count("audit_log")).toBe(entries);
    },
  );

  test("a public form never tells of the record", async () => {
    const key = newKey();
    await succeeding(visitor().post("/api/enquiries", enquiry(), key));
    const { status, json } = await visitor().post("/api/enquiries", enquiry(), key);
    expect([status, json.error.savedId, json.error.keyUsed]).toEqual([409, undefined, true]);
  });
});

describe("an edit", () => {
  test.each([
    ["/content", article()],
    ["/webinars", webinar()],
    ["/newsletter/issues", { subject: "An issue", content: "Words." }],
  ])("%s: a keyed repeat is no conflict, and an unkeyed one is", async (path, body) => {
    const { id, version } = await succeeding(post(path, body));
    const key = newKey();
    await succeeding(put(`${path}/${id}`, { ...body, version }, key));
    expect((await succeeding(put(`${path}/${id}`, { ...body, version }, key))).version).toBe(version + 1);
    expect((await put(`${path}/${id}`, { ...body, version })).status).toBe(409);
  });

  test("of an invoice changes only the fields that it names", async () => {
    const fields = invoice({ email: newEmail(), paymentUrl: "https://pay.example/1", status: "paid" });
    const { id } = await succeeding(post("/invoices", fields));
    await succeeding(owner.patch(`/api/admin/invoices/${id}`, { description: "An audit" }));
    const stored = async () => (await get(`/invoices?q=${fields.email}`)).items[0];
    expect(await stored()).toMatchObject({ ...fields, description: "An audit" });
    await succeeding(owner.patch(`/api/admin/invoices/${id}`, { paymentUrl: "" }));
    expect(await stored()).toMatchObject({ paymentUrl: null, description: "An audit" });
  });

  test("of the hours conflicts with `ifVersion`, and never without it", async () => {
    const hours = await get("/availability");
    await succeeding(put("/availability", { ...hours, daysAhead: 50, ifVersion: hours.version }));
    expect((await put("/availability", { ...hours, ifVersion: hours.version })).status).toBe(409);
    expect((await get("/availability")).daysAhead).toBe(50);
    await succeeding(put("/availability", hours));
  });

  test("of who is on call leaves alone anyone it does not name, and leaves someone", async () => {
    const [one, two] = [await account("staff"), await account("staff")];
    const change = (onCall) => owner.patch("/api/admin/on-call", { onCall });
    await succeeding(change({ [one.id]: true }));
    const { items } = await succeeding(change({ [two.id]: true, [owner.id]: false }));
    expect(
      items
        .filter(({ onCall }) => onCall)
        .map(({ id }) => id)
        .sort(),
    ).toEqual([one.id, two.id].sort());
    expect((await change({ [one.id]: false, [two.id]: false })).status).toBe(400);
  });

  test("that blanks a recording takes it off the On-demand list", async () => {
    const { id, path } = await succeeding(post("/webinars", webinar({ startsAt: "2020-01-01T09:00:00Z" })));
    await succeeding(put(`/webinars/${id}/recording`, { notes: "Attached by mistake." }));
    expect((await put(`/webinars/${id}/recording`, { url: "https://video.example" })).status).toBe(400);
    await succeeding(put(`/webinars/${id}/recording`, { recordingUrl: "", notes: "" }));
    expect((await visitor().get("/api/webinars")).text).not.toContain(id);
    expect((await visitor().get(path)).text).not.toContain("by mistake");
  });
});

test("a reply answers only the leads that its writer had seen", async () => {
  const email = newEmail();
  const seen = await succeeding(visitor().post("/api/enquiries", enquiry({ email })));
  const later = await succeeding(
    visitor().post("/api/enquiries", enquiry({ email, message: "And another thing." })),
  );
  const reply = { subject: "Hello", text: "Thank you.", upToLeadId: seen.id };
  await succeeding(owner.post(`${await contactPath(email)}/replies`, reply));
  expect(await rows("select id from leads where email = ? and needs_reply", email)).toEqual([
    { id: later.id },
  ]);
});

describe("a live piece's draft", () => {
  async function withDraft(fields, live = {}) {
    const piece = await succeeding(post("/content", article(live)));
    const draft = { ...piece, content: "Draft words.", status: "draft", ...fields };
    return succeeding(put(`/content/${piece.id}/draft`, draft));
  }
  const page = async ({ path }) => (await visitor().get(path)).text;

  test("is seen in the preview alone, until it is published", async () => {
    const piece = await withDraft({ title: "A new title" });
    expect(await page(piece)).toContain("Live words.");
    expect(await get(`/content/${piece.id}/preview`)).toMatchObject({ title: "A new title" });
    const published = { ...piece.draft, version: piece.version, status: "published" };
    expect((await succeeding(put(`/content/${piece.id}`, published))).draft).toBeNull();
    expect(await page(piece)).toContain("Draft words.");
  });

  test("goes live when it is due, with the piece's first date, and the page stays up until then", async () => {
    const piece = await withDraft({ status: "published", publishAt: inMinutes(30) });
    await cron();
    expect(await page(piece)).toContain("Live words.");
    travel(31);
    await cron();
    expect(await page(piece)).toContain("Draft words.");
    expect(await get(`/content/${piece.id}`)).toMatchObject({ draft: null, publishedAt: piece.publishedAt });
  });

  test("goes live at its old address if another piece has taken the new one", async () => {
    const piece = await withDraft({ status: "published", publishAt: inMinutes(30), slug: "wanted" });
    await succeeding(post("/content", article({ slug: "wanted" })));
    travel(31);
    await cron();
    expect(await page(piece)).toContain("Draft words.");
  });

  test("never goes live once it is discarded, or the piece is unpublished", async () => {
    const scheduled = { status: "published", publishAt: inMinutes(30) };
    const [discarded, unpublished] = [await withDraft(scheduled), await withDraft(scheduled)];
    await succeeding(
      owner.delete(`/api/admin/content/${discarded.id}/draft`, { version: discarded.version }),
    );
    await succeeding(put(`/content/${unpublished.id}`, { ...unpublished, status: "draft" }));
    travel(31);
    await cron();
    expect(await page(discarded)).toContain("Live words.");
    expect((await visitor().get(unpublished.path)).status).toBe(404);
    expect((await get(`/content/${discarded.id}/revisions`)).total).toBe(2);
  });

  test("leaves a whitepaper's PDF as it is", async () => {
    const { pdf, id } = await succeeding(post("/content", article({ type: "whitepaper" })));
    const draft = article({ type: "whitepaper", status: "draft", version: 1 });
    expect((await succeeding(put(`/content/${id}/draft`, draft))).pdf).toEqual(pdf);
  });

  test("is refused for a piece that is not live, and for a time that has passed", async () => {
    const { id } = await succeeding(post("/content", article({ status: "draft" })));
    expect((await put(`/content/${id}/draft`, article({ status: "draft", version: 1 }))).status).toBe(409);
    const live = await succeeding(post("/content", article()));
    const late = await put(`/content/${live.id}/draft`, { ...live, publishAt: inMinutes(-1) });
    expect(late.json.error.fields.publishAt).toContain("future");
  });
});
