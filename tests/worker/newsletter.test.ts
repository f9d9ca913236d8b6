import { env } from "cloudflare:workers";
import { beforeAll, beforeEach, describe, expect, test, vi } from "vitest";
import { brand } from "#content/brand.ts";
import {
  account,
  consume,
  count,
  cron,
  enquiry,
  lostMessages,
  mailTo,
  newEmail,
  resend,
  rows,
  stillAtWork,
  travel,
  visitor,
} from "../support/site.ts";

let staff;
beforeAll(async () => {
  staff = await account("staff", { settings: lostMessages });
});
beforeEach(async () => {
  for (const table of ["outbox", "throttles", "mail_turn", "leads", "contacts"])
    await rows(`delete from ${table}`);
});

const reader = () => visitor({ settings: lostMessages });
const subscribe = (email) => reader().post("/api/newsletter/subscriptions", { email });
const confirm = (token) => reader().post("/api/newsletter/confirm", { token });
const linkIn = (mail) => new URL(/https:\S+token=\S+/.exec(mail.text)[0]);
const tokenIn = (mail) => linkIn(mail).searchParams.get("token");
const stateOf = async (email) =>
  (await staff.get(`/api/admin/contacts?q=${email}`)).json.items[0].subscription;

async function requested(email = newEmail()) {
  await subscribe(email);
  return { email, token: tokenIn((await mailTo(email))[0]) };
}

const importAttested = (emails) =>
  staff.post("/api/admin/contacts/import?attest=true", `Email\n${emails.join("\n")}`, {
    "Content-Type": "text/csv",
  });

async function subscribers(total) {
  const emails = Array.from({ length: total }, () => newEmail("reader"));
  expect((await importAttested(emails)).json.subscribed).toBe(total);
  return emails.sort();
}

const issues = "/api/admin/newsletter/issues";
async function draft(text = {}) {
  const { json } = await staff.post(issues, { subject: "This month", content: "Patch **now**.", ...text });
  return `${issues}/${json.id}`;
}
async function sentIssue(text) {
  const issue = await draft(text);
  expect((await staff.post(`${issue}/send`)).status).toBe(202);
  return issue;
}
const read = async (issue) => (await staff.get(issue)).json;

/** At the lowest rate a run has time for one request, however many messages woke it. */
function nextTurn(settings, wakings = [""]) {
  travel(0.2);
  return consume(wakings, { ...settings, MAIL_RATE: "0.1" }, "consultancy-outbox-bulk");
}

async function finish(issue, settings) {
  for (let turns = 0; (await read(issue)).state === "sending"; turns++) {
    expect(turns).toBeLessThan(400);
    await nextTurn(settings, ["", ""]);
  }
}

const reached = async (provider) => (await provider.state()).accepted.map((mail) => mail.to[0]).sort();

/** As RFC 8058 has a mail client do it: from its own site, with no cookie. */
function oneClick(mail) {
  const { pathname, search } = new URL(mail.headers["List-Unsubscribe"].slice(1, -1));
  return reader().post(pathname + search, mail.headers["List-Unsubscribe-Post"], {
    "Content-Type": "application/x-www-form-urlencoded",
    Origin: "https://mail.example.net",
  });
}

/** The link that an earlier issue gave each subscriber. */
async function earlierCopies() {
  const provider = resend();
  await finish(await sentIssue(), provider.settings);
  return new Map((await provider.state()).accepted.map((mail) => [mail.to[0], mail]));
}

describe("subscribing", () => {
  test("takes a confirmation, which a scanner's visit does not give", async () => {
    const email = "sales+eu@example.com";
    expect((await subscribe(" Sales+EU@Example.COM ")).status).toBe(202);
    const [mail] = await mailTo(email);
    const { pathname, search } = linkIn(mail);
    expect((await reader().get(pathname + search)).status).toBe(200);
    expect(await stateOf("sales")).toBe("awaiting");

    for (const _ of [1, 2]) expect((await confirm(tokenIn(mail))).status).toBe(200);
    expect(await stateOf("sales")).toBe("subscribed");
    expect(JSON.stringify(await rows("select * from outbox"))).not.toContain(tokenIn(mail));
  });

  test("answers the same for a subscriber as for a stranger, and mails only the stranger", async () => {
    const [known] = await subscribers(1);
    const stranger = newEmail();
    const [first, second] = [await subscribe(known), await subscribe(stranger)];
    expect([first.status, first.text]).toEqual([second.status, second.text]);
    expect(await rows("select recipient from outbox")).toEqual([{ recipient: stranger }]);
  });

  test("sends one mail for a double click, and three at most while their links last", async () => {
    const email = newEmail();
    await Promise.all([subscribe(email), subscribe(email)]);
    expect(await count("outbox")).toBe(1);
    for (const _ of [1, 2, 3, 4]) {
      travel(11);
      await subscribe(email);
    }
    expect(await count("outbox")).toBe(3);
  });

  test("refuses a link that is over three days old or was cut short", async () => {
    const { token } = await requested();
    expect((await confirm(token.slice(0, -1))).json.error.message).toContain("not valid");
    travel(3 * 24 * 60 + 1);
    await stillAtWork();
    expect((await confirm(token)).json.error.message).toContain("over 3 days old");
    expect(await count("contacts where subscribed_at is not null")).toBe(0);
    await cron(lostMessages);
    expect(await count("subscription_requests")).toBe(0);
  });

  test("works without scripts, and gives back a mistyped address", async () => {
    const post = (email) =>
      reader().post("/newsletter/subscribe", `email=${email}`, {
        "Content-Type": "application/x-www-form-urlencoded",
      });
    expect(await post("no-at-sign")).toMatchObject({
      status: 400,
      text: expect.stringContaining('value="no-at-sign"'),
    });
    expect(await post("plain@example.com")).toMatchObject({
      status: 200,
      text: expect.stringContaining("Check your inbox"),
    });
    expect(await mailTo("plain@example.com")).toHaveLength(1);
  });
});

describe("unsubscribing", () => {
  test("takes one click from any site, but not a scanner's visit", async () => {
    const [email] = await subscribers(1);
    const mail = (await earlierCopies()).get(email);
    for (const link of [linkIn(mail), new URL(mail.headers["List-Unsubscribe"].slice(1, -1))])
      expect((await reader().get(link.pathname + link.search)).status).toBeLessThan(400);
    expect(await stateOf(email)).toBe("subscribed");
    for (const _ of [1, 2]) expect((await oneClick(mail)).status).toBe(200);
    expect(await stateOf(email)).toBe("unsubscribed");
  });

  test("is undone by a new confirmation, and not by an import or an old link", async () => {
    const { email, token } = await requested();
    await confirm(token);
    expect((await reader().post(`/api/newsletter/unsubscribe?token=${token}`)).status).toBe(400);
    await oneClick((await earlierCopies()).get(email));

    expect((await confirm(token)).status).toBe(400);
    expect((await importAttested([email])).json).toMatchObject({ subscribed: 0, keptUnsubscribed: 1 });
    expect(await stateOf(email)).toBe("unsubscribed");
    await confirm((await requested(email)).token);
    expect(await stateOf(email)).toBe("subscribed");
  });
});

describe("an issue", () => {
  test("goes to confirmed subscribers only, with whole links, the postal address and no new header", async () => {
    const [email] = await subscribers(1);
    await subscribe(newEmail());
    const provider = resend();
    const content = "Read [our guide](/blog) for $& less.\n\n<script>alert(1)</script>";
    await finish(await sentIssue({ subject: "News\r\nBcc: other@example.com", content }), provider.settings);

    const { accepted } = await provider.state();
    expect(accepted).toMatchObject([{ to: [email], subject: "News Bcc: other@example.com" }]);
    const [{ html, text, headers }] = accepted;
    expect(headers["List-Unsubscribe-Post"]).toBe("List-Unsubscribe=One-Click");
    for (const part of [html, text])
      for (const piece of [
        "https://site.test/blog",
        brand.postalAddress[0],
        "/newsletter/unsubscribe?token=",
      ])
        expect(part).toContain(piece);
    expect(html).toContain("&lt;script&gt;");
  });

  test("can be tested on its author alone, and stays a draft", async () => {
    const provider = resend();
    await subscribers(2);
    const issue = await draft();
    await staff.with(provider.settings).post(`${issue}/test`);
    expect((await provider.state()).accepted).toMatchObject([
      { to: [staff.email], subject: "[Test] This month" },
    ]);
    expect(await read(issue)).toMatchObject({ state: "draft", progress: { total: 0 } });
  });

  test("is sent once when Send is pressed twice, and is then fixed", async () => {
    await subscribers(3);
    const issue = await draft();
    const answers = await Promise.all([1, 2].map(() => staff.post(`${issue}/send`)));
    expect(answers.map(({ status }) => status).sort()).toEqual([202, 409]);
    expect(await count("outbox")).toBe(3);
    expect((await staff.put(issue, { subject: "New", content: "New", version: 1 })).status).toBe(409);
    expect((await staff.delete(issue)).status).toBe(409);
  });

  test("is not overwritten by an editor who has not seen the last save", async () => {
    const issue = await draft();
    const save = (content) => staff.put(issue, { subject: "This month", content, version: 1 });
    await save("First");
    expect((await save("Second")).json.error.message).toContain("Someone else");
    expect((await read(issue)).content).toBe("First");
  });

  test("stays a draft, with the reason, when there is no subscriber or no Resend key", async () => {
    const issue = await draft();
    expect((await staff.post(`${issue}/send`)).json.error.message).toContain("no confirmed subscribers");
    await subscribers(1);
    vi.spyOn(console, "error").mockImplementation(() => {});
    const { json } = await staff.with({ MAIL_PROVIDER: "cloudflare" }).post(`${issue}/send`);
    expect(json.error.message).toContain("RESEND_API_KEY is not set");
    expect([(await read(issue)).state, await count("outbox")]).toEqual(["draft", 0]);
  });

  test.each([
    ["accepts", undefined, "sent", null],
    [
      "refuses",
      { status: 403, name: "validation_error" },
      "failed",
      expect.stringContaining("403 validation_error"),
    ],
    ["delays", { status: 503 }, "waiting", expect.stringContaining("503")],
  ])("has a test that says so when the provider %s it", async (_, always, status, reason) => {
    const provider = resend();
    await provider.set("fault", { always });
    const answer = await staff.with(provider.settings).post(`${await draft()}/test`);
    expect([answer.status, answer.json]).toEqual([202, { to: staff.email, status, reason }]);
  });

  test("can be stopped part-way", async () => {
    await subscribers(200);
    const issue = await sentIssue();
    const provider = resend();
    await nextTurn(provider.settings);
    await staff.post(`${issue}/stop`);
    await nextTurn(provider.settings);
    expect(await reached(provider)).toHaveLength(100);
    expect(await read(issue)).toMatchObject({ state: "stopped", progress: { sent: 100, cancelled: 100 } });
    expect((await staff.post(`${issue}/stop`)).status).toBe(409);
  });

  test("that a wrong key failed says so, and a retry repeats no copy that was accepted before", async () => {
    const emails = await subscribers(200);
    const issue = await sentIssue();
    const provider = resend();
    await provider.set("fault", { always: { status: 500, afterAccepting: true } });
    await nextTurn(provider.settings);
    await provider.set("fault", {});
    await finish(issue, { ...provider.settings, RESEND_API_KEY: "wrong" });
    expect(await read(issue)).toMatchObject({
      state: "failed",
      progress: { failed: 200 },
      problem: expect.stringContaining("401"),
    });

    const send = vi.fn();
    await staff.with({ BULK: { send } }).post(`${issue}/retry`);
    expect(send).toHaveBeenCalledOnce();
    await finish(issue, provider.settings);
    expect(await reached(provider)).toEqual(emails);
    expect(await read(issue)).toMatchObject({ state: "sent", problem: null });
  });

  test("reaches the rest of a batch in which the provider refuses one address", async () => {
    const [refused, ...rest] = await subscribers(5);
    const provider = resend();
    await provider.set("invalid", [refused]);
    const issue = await sentIssue();
    await finish(issue, provider.settings);
    expect(await reached(provider)).toEqual(rest);
    expect((await read(issue)).progress).toMatchObject({ sent: 4, failed: 1 });
  });
});

describe("a large send", () => {
  /** A database that is lost once the provider has the batch, as when the Worker dies there. */
  const dyingDatabase = {
    batch: (statements) => env.DB.batch(statements),
    prepare(query) {
      if (query.includes('"sent_at" = ?')) throw new Error("The Worker has died");
      return env.DB.prepare(query);
    },
  };

  test("reaches each of 5,000 exactly once, through 429s, 500s and a crash halfway", async () => {
    const emails = await subscribers(5000);
    const issue = await sentIssue();
    const provider = resend();
    const faults = [{ status: 429, retryAfter: 2 }, { status: 500 }, { status: 500, afterAccepting: true }];
    const cycle = faults.flatMap((fault) => [null, null, fault]);
    await provider.set("fault", { cycle });
    while ((await read(issue)).progress.sent < 2500) await nextTurn(provider.settings, ["", ""]);

    await provider.set("fault", {});
    vi.spyOn(console, "error").mockImplementation(() => {});
    travel(1);
    await nextTurn({ ...provider.settings, DB: dyingDatabase });
    expect(await count("outbox where status = 'waiting' and leased_until is not null")).toBe(100);
    expect((await reached(provider)).length).toBeGreaterThan((await read(issue)).progress.sent);

    // The queue's messages are gone too, so it is the cron that starts the lane again.
    const send = vi.fn();
    travel(2);
    await cron({ ...lostMessages, BULK: { send } });
    expect(send).toHaveBeenCalledOnce();
    await provider.set("fault", { cycle });
    await finish(issue, provider.settings);

    expect(await reached(provider)).toEqual(emails);
    expect((await provider.state()).calls).toBeGreaterThan(70);
    expect((await read(issue)).progress).toEqual({
      total: 5000,
      sent: 5000,
      waiting: 0,
      failed: 0,
      cancelled: 0,
    });
  }, 180_000);

  test("sends nothing more to someone who unsubscribes part-way", async () => {
    const emails = await subscribers(200);
    const links = await earlierCopies();
    const issue = await sentIssue();
    const provider = resend();
    await nextTurn(provider.settings);
    const early = await reached(provider);
    const leaver = emails.find((email) => !early.includes(email));
    await oneClick(links.get(leaver));
    await finish(issue, provider.settings);
    expect(await reached(provider)).toEqual(emails.filter((email) => email !== leaver));
    expect((await read(issue)).progress).toMatchObject({ sent: 199, cancelled: 1 });
  });

  test.each([
    ["had not", false],
    ["had", true],
  ])(
    "reaches the others once when one leaves a failed batch that the provider %s accepted",
    async (_, afterAccepting) => {
      const [leaver, ...rest] = await subscribers(3);
      const links = await earlierCopies();
      const issue = await sentIssue();
      const provider = resend();
      await provider.set("fault", { always: { status: 500, afterAccepting } });
      await nextTurn(provider.settings);
      await provider.set("fault", {});
      await oneClick(links.get(leaver));
      await finish(issue, provider.settings);
      expect(await reached(provider)).toEqual(afterAccepting ? [leaver, ...rest] : rest);
      expect((await read(issue)).state).toBe("sent");
    },
  );

  test("makes no request until Retry-After is over, while a lead's mail goes at once", async () => {
    await subscribers(300);
    await sentIssue();
    const provider = resend();
    await provider.set("fault", { always: { status: 429, retryAfter: 30 } });
    await nextTurn(provider.settings);
    await provider.set("fault", {});
    await nextTurn(provider.settings);
    expect((await provider.state()).calls).toBe(1);

    const lead = enquiry();
    const sendBatch = vi.fn();
    await visitor({ settings: { OUTBOX: { sendBatch } } }).post("/api/enquiries", lead);
    await consume(
      sendBatch.mock.calls[0][0].map(({ body }) => body.id),
      provider.settings,
    );
    expect(await reached(provider)).toEqual([lead.email, "team@example.com"]);

    travel(0.5);
    await nextTurn(provider.settings);
    expect(await reached(provider)).toHaveLength(102);
  });

  test("puts nothing on the queue that other mail uses, and lets later bulk mail go first", async () => {
    await subscribers(300);
    const sendBatch = vi.fn();
    const settings = { ...lostMessages, OUTBOX: { sendBatch } };
    await staff.with(settings).post(`${await draft()}/send`);
    await cron(settings);
    expect([await count("outbox"), sendBatch.mock.calls]).toEqual([300, []]);

    const provider = resend();
    travel(1);
    await sentIssue({ subject: "Later" });
    await nextTurn(provider.settings);
    expect((await provider.state()).accepted[0].subject).toBe("Later");
  });

  // Last, so that the real queue's consumer cannot take another test's rows.
  test("is carried to the end by the real queue, through more requests than one run makes", async () => {
    await subscribers(2600);
    const issue = await draft({ subject: "By queue" });
    await staff.with({}).post(`${issue}/send`);
    await expect.poll(async () => (await read(issue)).state, { timeout: 50_000, interval: 500 }).toBe("sent");
    expect(await count("local_mailbox where subject = 'By queue'")).toBe(2600);
  });
});
