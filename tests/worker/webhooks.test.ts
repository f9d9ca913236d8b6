import { env } from "cloudflare:workers";
import { beforeAll, beforeEach, describe, expect, test, vi } from "vitest";
import { spamTrapField } from "#contracts/lead-wording.ts";
import { targetProblem } from "#worker/platform/target.ts";
import {
  account,
  consultation,
  consume,
  count,
  cron,
  deliverAll,
  enquiry,
  lostMessages,
  rows,
  seed,
  standIn,
  travel,
  visitor,
} from "../support/site.ts";
import { addTarget, localRun } from "../support/webhooks.ts";

let owner;
beforeAll(async () => {
  await seed();
  owner = await account("owner", { settings: localRun });
});
beforeEach(async () => {
  await rows("delete from outbox");
  await rows("delete from webhooks");
});

const send = (path, body, headers) => visitor({ settings: localRun }).post(path, body, headers);
const log = async (query = "") => (await owner.get(`/api/admin/webhooks/deliveries${query}`)).json.items;
const retry = (id) => owner.post(`/api/admin/webhooks/deliveries/${id}/retry`);
const attention = async () => (await owner.get("/api/admin/attention")).json;

async function enquire(fields = {}) {
  const sent = enquiry(fields);
  const { json } = await send("/api/enquiries", sent);
  await deliverAll(localRun);
  return { ...sent, ...json };
}

describe("a new lead", () => {
  test("reaches each webhook once, signed with that webhook's own secret", async () => {
    const [first, second] = [await addTarget(owner), await addTarget(owner)];
    expect(first.secret).toMatch(/^whsec_[\w+/]{43}=$/);
    const sent = enquiry({ name: "李明 O'Brien", company: "Zoë & Co" });
    const key = { "Idempotency-Key": crypto.randomUUID() };
    const { id } = (await send("/api/enquiries", sent, key)).json;
    await send("/api/enquiries", sent, key);
    await Promise.all([deliverAll(localRun), deliverAll(localRun)]);

    const { name, company, email, message } = sent;
    const url = `http://localhost/admin/enquiries?open=${id}`;
    for (const target of [first, second]) {
      expect(await target.events()).toMatchObject([
        {
          type: "lead.created",
          timestamp: expect.stringMatching(/^\d{4}-.*Z$/),
          data: { id, kind: "enquiry", name, company, email, message, phone: null, url },
          text: `New enquiry from 李明 O'Brien (Zoë &amp; Co)\n${message}\n${url}`,
        },
      ]);
    }
    const [request] = await first.requests();
    expect(() => second.verify(request)).toThrow("signature");
    expect(await log()).toMatchObject([1, 2].map(() => ({ status: "sent", attempts: 1, canRetry: false })));
  });

  test("is announced whether it asks for a consultation or books one", async () => {
    const target = await addTarget(owner);
    const { startsAt } = (await visitor().get("/api/consultations/slots")).json.items[0];
    for (const fields of [{}, { startsAt }, { startsAt }]) {
      await send("/api/consultations", consultation(fields));
      await deliverAll(localRun);
    }
    // The third lost the slot, so it was never a lead.
    expect(await target.events()).toMatchObject([
      { data: { kind: "consultation", startsAt: null } },
      { data: { kind: "consultation", startsAt }, text: expect.stringContaining("Booked for") },
    ]);
  });

  test("that is held as spam is announced only when it is released", async () => {
    const target = await addTarget(owner);
    const { id } = await enquire({ [spamTrapField]: "filled" });
    expect(await target.events()).toEqual([]);
    await owner.post(`/api/admin/held/${id}/release`);
    await deliverAll(localRun);
    expect(await target.events()).toMatchObject([{ data: { id } }]);
  });

  test("is one batch and no other query, however many webhooks there are", async () => {
    const batchSizes = [];
    const batch = env.DB.batch.bind(env.DB);
    for (const added of [0, 10]) {
      for (let n = 0; n < added; n++) await addTarget(owner);
      const prepare = vi.fn((query) => env.DB.prepare(query));
      const DB = { prepare, batch: (statements) => batchSizes.push(statements.length) && batch(statements) };
      await visitor({ settings: { ...localRun, DB } }).post("/api/enquiries", enquiry());
      expect(prepare).toHaveBeenCalledTimes(batchSizes.at(-1));
    }
    expect(batchSizes).toEqual([batchSizes[0], batchSizes[0]]);
    expect(await log()).toHaveLength(10);
  });

  test("cannot mention, link or add a line in a chat, and is intact in the data", async () => {
    const target = await addTarget(owner);
    const name = "<!channel> @here <@U123>";
    const message = `<https://a.test|Pay>\nwww.b.test [here](tel:1) ${"😀".repeat(400)}`;
    await enquire({ name, message });
    const [{ text, data }] = await target.events();
    const [headline, quoted, ...rest] = text.split("\n");
    expect(headline).toBe("New enquiry from &lt;!channel&gt; [@]here &lt;[@]U123&gt;");
    expect(quoted).toMatch(
      /^&lt;https\[:]\/\/a\[\.]test\|Pay&gt; www\[\.]b\[\.]test \[here] \(tel:1\) 😀.*…$/,
    );
    expect(text.isWellFormed()).toBe(true);
    expect(rest).toEqual([data.url]);
    expect(data).toMatchObject({ name, message });
  });
});

describe("a delivery that fails", () => {
  test("backs off, then arrives with the same id and body and a fresh signature", async () => {
    const target = await addTarget(owner);
    await target.answer({ status: 500 });
    travel(0);
    await enquire();
    await deliverAll(localRun);
    expect(await log()).toMatchObject([
      { status: "waiting", attempts: 1, lastError: "The target answered 500." },
    ]);

    await target.answer({ status: 204, body: "" });
    travel(30);
    await deliverAll(localRun);
    const [first, second, ...more] = await target.requests();
    expect([second.body, second.headers["webhook-id"], more]).toEqual([
      first.body,
      first.headers["webhook-id"],
      [],
    ]);
    expect(target.verify(second).type).toBe("lead.created");
    expect(await log()).toMatchObject([{ status: "sent", attempts: 2, lastError: null }]);
  });

  test.each([
    ["seconds", () => "600"],
    ["a date", () => new Date(Date.now() + 600_000).toUTCString()],
  ])("obeys Retry-After given as %s", async (_, value) => {
    const target = await addTarget(owner);
    await target.answer({ status: 429, headers: { "Retry-After": value() } });
    await enquire();
    const callsAfter = async (minutes) => {
      travel(minutes);
      await deliverAll(localRun);
      return (await target.requests()).length;
    };
    expect([await callsAfter(9), await callsAfter(2)]).toEqual([1, 2]);
  });

  test("is not sent on to where a redirect points, and goes when an owner retries it", async () => {
    const [target, elsewhere] = [await addTarget(owner), standIn("webhook")];
    await target.answer({ status: 307, headers: { Location: `${elsewhere.url}/hook` } });
    await enquire();
    const [row] = await log("?q=redirect");
    expect(row).toMatchObject({ status: "failed", canRetry: true });
    expect(await elsewhere.state()).toEqual([]);

    await target.answer({});
    expect((await retry(row.id)).status).toBe(202);
    await deliverAll(localRun);
    expect(await target.events()).toHaveLength(2);
    expect((await retry(row.id)).json.error.message).toBe("This webhook has already been sent.");
  });

  test("is for owners to see and retry, and is never taken for mail", async () => {
    await (await addTarget(owner)).answer({ status: 410 });
    const { id } = await enquire();
    const [{ contact_id: contactId }] = await rows("select contact_id from leads where id = ?", id);
    const [row] = await log();
    expect(await count("outbox where id = ? and contact_id = ?", row.id, contactId)).toBe(1);
    expect(await attention()).toMatchObject({ troubledWebhooks: 1, troubledDeliveries: 0 });
    expect((await owner.get("/api/admin/deliveries")).json.items).toEqual([]);
    expect((await owner.post(`/api/admin/deliveries/${row.id}/retry`)).status).toBe(404);
    const timeline = (await owner.get(`/api/admin/contacts/${contactId}/timeline`)).json.items;
    expect(timeline.map(({ kind }) => kind).sort()).toEqual(["enquiry", "mail"]);
  });

  test("because its queue message was lost is found by the sweep", async () => {
    const target = await addTarget(owner);
    await send("/api/enquiries", enquiry());
    const sendBatch = vi.fn();
    await cron({ ...localRun, WEBHOOKS: { sendBatch } });
    await consume(
      sendBatch.mock.calls[0][0].map(({ body }) => body.id),
      localRun,
      "consultancy-outbox-webhooks",
    );
    expect(await target.events()).toHaveLength(1);
  });
});

describe("the test button", () => {
  const press = async ({ id }) => (await owner.post(`/api/admin/webhooks/${id}/test`)).json;

  test("sends a signed event to that webhook alone", async () => {
    const [target, other] = [await addTarget(owner), await addTarget(owner)];
    expect(await press(target)).toEqual({ delivered: true, reason: null });
    expect(await target.events()).toMatchObject([{ type: "webhook.test" }]);
    expect(await other.events()).toEqual([]);
    expect(await log()).toMatchObject([{ type: "webhook.test", status: "sent" }]);
  });

  test.each([
    [{ status: 404, body: "no_service" }, "The target answered 404 (no_service)."],
    [{ status: 404, body: "Cannot POST /secret/path" }, "The target answered 404."],
    [{ hangUp: true }, "The target could not be reached, or closed the connection."],
    [{ silent: true }, "The target did not answer within 15 seconds."],
  ])("reports %o as: %s", async (answer, reason) => {
    const target = await addTarget(owner);
    await target.answer(answer);
    const timeout = AbortSignal.timeout.bind(AbortSignal);
    if (answer.silent) vi.spyOn(AbortSignal, "timeout").mockImplementation(() => timeout(50));
    expect(await press(target)).toEqual({ delivered: false, reason });
    expect(await log()).toMatchObject([{ status: "failed", lastError: reason, canRetry: false }]);
    expect((await attention()).troubledWebhooks).toBe(0);
  });
});

describe("managing webhooks", () => {
  const deployed = () => owner.with(lostMessages);

  test("keeps the address and the secret out of the database, the answers and the log", async () => {
    const logged = ["log", "warn", "error"].map((level) => vi.spyOn(console, level));
    const target = await addTarget(owner, { name: "Sales channel" });
    await target.answer({ hangUp: true });
    await enquire();
    const list = (await owner.get("/api/admin/webhooks")).json;
    expect(list.items).toMatchObject([{ name: "Sales channel", host: new URL(target.url).host }]);
    const stored = await Promise.all(
      ["webhooks", "outbox", "audit_log"].map((table) => rows(`select * from ${table}`)),
    );
    const everything = JSON.stringify([list, await log(), stored, logged.map((spy) => spy.mock.calls)]);
    for (const secret of [target.secret.slice(6), new URL(target.url).pathname])
      expect(everything).not.toContain(secret);
  });

  test.each([
    ["nothing", () => undefined, "required"],
    ["words", () => "our Slack", "web address"],
    ["another scheme", (url) => url.replace("http", "ftp"), "web address"],
    ["a password", (url) => url.replace("//", "//me:secret@"), "password"],
    ["loopback", (url) => url, "local run"],
    ["loopback over https", (url) => url.replace("http", "https"), "local run"],
    ["loopback written as one number", (url) => url.replace("127.0.0.1", "2130706433"), "local run"],
    ["plain http", () => "http://site.test/hook", "https://"],
    ["too much", (url) => url + "x".repeat(2000), "at most"],
  ])("on a deployed site refuses %s as a URL", async (_, make, reason) => {
    const { status, json } = await deployed().post("/api/admin/webhooks", {
      url: make(standIn("webhook").url),
    });
    expect([status, json.error.fields.url]).toEqual([400, expect.stringContaining(reason)]);
    expect(await count("webhooks")).toBe(0);
  });

  // The addresses are those reserved for documentation, and are only judged: no request is made.
  test.each(["192.0.2.1", "3221225985", "0xc0.0.2.1", "[2001:db8::1]", "intranet", "wiki.example.internal."])(
    "the host %s is not a public name",
    (host) => {
      expect(targetProblem({ SITE_URL: "https://site.test" }, `https://${host}/hook`)).toContain(
        "public host name",
      );
    },
  );

  test("on a deployed site takes an https URL", async () => {
    const { status, json } = await deployed().post("/api/admin/webhooks", { url: "https://site.test/hook" });
    expect([status, Object.keys(json)]).toEqual([201, ["id", "secret"]]);
  });

  test("on a deployed site does not post to a loopback target left from a local run", async () => {
    const target = await addTarget(owner);
    const { json } = await deployed().post(`/api/admin/webhooks/${target.id}/test`);
    expect(json).toEqual({ delivered: false, reason: expect.stringContaining("local run") });
    expect(await target.requests()).toEqual([]);
  });

  test("stops at ten, even when they are added at once", async () => {
    const audited = () => count("audit_log where action = 'webhook.added'");
    const before = await audited();
    const added = await Promise.all(Array.from({ length: 12 }, () => addTarget(owner)));
    expect(added.filter(({ error }) => error?.code === "conflict")).toHaveLength(2);
    expect([await count("webhooks"), (await audited()) - before]).toEqual([10, 10]);
  });

  test("deleting one withdraws what it had yet to get, and leaves the others", async () => {
    const [gone, kept] = [await addTarget(owner), await addTarget(owner)];
    await send("/api/enquiries", enquiry());
    const remove = async () => (await owner.delete(`/api/admin/webhooks/${gone.id}`)).status;
    expect([await remove(), await remove()]).toEqual([200, 404]);
    await enquire();
    expect([(await gone.events()).length, (await kept.events()).length]).toEqual([0, 2]);
    expect((await log()).map(({ webhookId }) => webhookId)).toEqual([kept.id, kept.id]);
  });
});
