import { env } from "cloudflare:workers";
import Papa from "papaparse";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { verifiedMember } from "../support/accounts.ts";
import { invitationIn, readCalendar } from "../support/calendar.ts";
import {
  account,
  consume,
  count,
  cron,
  lostMessages,
  mailTo,
  newEmail,
  resend,
  rows,
  seed,
  travel,
  visitor,
} from "../support/site.ts";

const hour = 3_600_000;
const joinUrl = "https://meet.example.com/room?pwd=a&b=c";
const inHours = (hours) => new Date(Date.now() + hours * hour).toISOString();
const anyone = () => visitor({ settings: lostMessages });

let staff;
beforeEach(async () => {
  // Afresh, because a cron that runs in the future ends every session.
  staff = await account("staff", { settings: lostMessages });
  for (const table of ["outbox", "throttles", "webinar_registrations", "webinars"])
    await rows(`delete from ${table}`);
});

const details = (fields) => ({
  title: "Backups that restore",
  description: "How to prove it.",
  presenter: "Sample Presenter",
  startsAt: inHours(72),
  minutes: 60,
  joinUrl,
  published: true,
  ...fields,
});
const admin = (webinar, rest = "") => `/api/admin/webinars/${webinar.id}${rest}`;

async function create(fields) {
  const { status, json } = await staff.post("/api/admin/webinars", details(fields));
  expect(status).toBe(201);
  return json;
}

async function revise(webinar, fields) {
  return staff.put(admin(webinar), { ...(await staff.get(admin(webinar))).json, ...fields });
}

async function register(webinar, fields, { person = anyone(), headers } = {}) {
  const sent = { name: "Sample Visitor", email: newEmail(), company: "Acme", jobTitle: "CISO", ...fields };
  return { ...sent, ...(await person.post(`/api/webinars/${webinar.id}/registrations`, sent, headers)) };
}

async function runCronAt(instant) {
  vi.setSystemTime(new Date(instant));
  await cron(lostMessages);
}

const subjectsTo = async (email) =>
  (await mailTo(email)).map(({ subject }) => subject.split(":")[0]).reverse();
const tokenIn = (mail) => /token=(\S+)/.exec(mail.text)[1];
const cancelBy = (token) => anyone().post("/api/webinar-registration/cancel", { token });
const listed = async () => (await anyone().get("/api/webinars")).json.items;

describe("the samples", () => {
  beforeEach(() => rows("delete from site_setup where step = 'sample-webinars'"));

  test("are two upcoming and three recorded, all illustrative and unwatched", async () => {
    await seed();
    const items = await listed();
    const live = items.filter(({ kind }) => kind === "live");
    expect(live.map(({ minutes }) => minutes).sort()).toEqual([60, 75]);
    expect(items).toMatchObject(Array(5).fill({ illustrative: true, views: 0 }));
    const { text } = await anyone().get(items.find(({ kind }) => kind === "recorded").path);
    expect(text).toContain("No video is attached");
    expect(text).toContain("(illustrative)");
  });

  test("are unpublished on a deployed site", async () => {
    await seed(true);
    expect(await listed()).toEqual([]);
    expect((await staff.get("/api/admin/webinars")).json.total).toBe(5);
  });
});

describe("registering", () => {
  test("mails an invitation and the join link, and repeats none of the visitor's text", async () => {
    const webinar = await create({
      title: "Keys; locks, and\\ <b>doors</b>",
      startsAt: "2099-01-15T20:00:00Z",
    });
    const { email, status } = await register(webinar, {
      name: "<a href=https://evil.example>evil</a>",
      company: "evil",
      jobTitle: "evil",
      timeZone: "Pacific/Auckland",
    });
    expect(status).toBe(201);
    const [mail] = await mailTo(email);
    expect(mail.text).toContain(joinUrl);
    expect(mail.text).toContain("When: January 16th, 2099 at 09:00 (Pacific/Auckland)");
    expect(mail.html).not.toContain("<b>");
    expect(JSON.stringify(mail)).not.toContain("evil");
    expect(invitationIn(mail)).toMatchObject({
      summary: webinar.title,
      start: "2099-01-15T20:00:00.000Z",
      end: "2099-01-15T21:00:00.000Z",
      location: joinUrl,
      attendees: [`mailto:${email}`],
    });
  });

  test("is the only way to learn the join link", async () => {
    const webinar = await create();
    const { email, text } = await register(webinar);
    const [mail] = await mailTo(email);
    const file = `/api/webinars/${webinar.id}/calendar.ics`;
    const link = `/api/webinar-registration?token=${tokenIn(mail)}`;
    for (const path of [
      "/api/webinars",
      "/webinars",
      "/resources",
      webinar.path,
      `/api${webinar.path}`,
      file,
      link,
    ]) {
      const page = await anyone().get(path);
      expect(page.text, path).toContain(webinar.title);
      expect(page.text.replaceAll("\r\n ", "") + text, path).not.toContain("meet.example");
    }
    const [downloaded] = readCalendar((await anyone().get(file)).text).events;
    expect(downloaded.uid).toBe(invitationIn(mail).uid);
    expect(downloaded.sequence).toBeLessThan(invitationIn(mail).sequence);
  });

  test("ten times at once, in any letter case, is one registration, and no more mail than the cap", async () => {
    const webinar = await create();
    const answers = await Promise.all(
      Array.from({ length: 10 }, (_, n) =>
        register(webinar, { email: n % 2 ? " Sales+EU@Example.COM " : "sales+eu@example.com" }),
      ),
    );
    expect(answers).toMatchObject(Array(10).fill({ status: 201, json: { id: answers[0].json.id } }));
    expect(await count("webinar_registrations")).toBe(1);
    expect(await subjectsTo("sales+eu@example.com")).toEqual(Array(3).fill("You are registered"));
  });

  test("with a used Idempotency-Key and another body is refused", async () => {
    const webinar = await create();
    const headers = { "Idempotency-Key": crypto.randomUUID() };
    const { email, json } = await register(webinar, {}, { headers });
    expect((await register(webinar, { email }, { headers })).json).toEqual(json);
    expect((await register(webinar, {}, { headers })).status).toBe(409);
    expect(await count("webinar_registrations")).toBe(1);
  });

  test("keeps the account and the contact, and a later sender cannot take it over", async () => {
    const webinar = await create();
    const [first, second] = [await account(), await account()];
    const { email } = await register(webinar, {}, { person: first.with(lostMessages) });
    await register(webinar, { email, name: "Someone Else" }, { person: second.with(lostMessages) });
    expect(
      await rows(
        "select user_id, r.name, c.email from webinar_registrations r join contacts c on c.id = contact_id",
      ),
    ).toEqual([{ user_id: first.id, name: "Sample Visitor", email }]);
  });

  test("with a registered address shows a stranger nothing of that registration", async () => {
    const webinar = await create();
    const { email } = await register(webinar);
    const [{ id }] = await rows("select id from webinar_registrations");
    // Having an account under that address proves nothing until it is verified.
    const stranger = (await account("member", { email })).with(lostMessages);
    const { json } = await register(webinar, { email }, { person: stranger });
    expect(json).toEqual({ id: expect.not.stringContaining(id.slice(0, 8)) });
    expect((await stranger.get("/api/account/registrations")).json.items).toEqual([]);
    expect((await stranger.post(`/api/account/registrations/${id}/cancel`)).status).toBe(404);
  });

  test("with a verified address takes it back from another account that got there first", async () => {
    const webinar = await create();
    const [stranger, holder] = [await account(), await verifiedMember()];
    const { email } = holder;
    await register(webinar, { email, name: "Someone Else" }, { person: stranger.with(lostMessages) });
    await register(webinar, { email }, { person: holder.with(lostMessages) });
    expect((await stranger.get("/api/account/registrations")).json.items).toEqual([]);
    expect((await holder.get("/api/account/registrations")).json.items).toMatchObject([{ joinUrl }]);
    expect(await rows("select name from webinar_registrations")).toEqual([{ name: "Sample Visitor" }]);
  });

  test("names what is wrong with each field", async () => {
    const webinar = await create();
    const faults = async (fields) => (await register(webinar, fields)).json.error.fields;
    expect(await faults({ name: "A", email: "a@", company: " ", jobTitle: "B" })).toEqual({
      name: "Name is required",
      email: "Valid email is required",
      company: "Company name is required",
      jobTitle: "Job title is required",
    });
    expect((await faults({ reminderDate: "2020-01-01" })).reminderDate).toContain("in the past");
    expect((await faults({ reminderDate: "2099-01-01" })).reminderDate).toContain("after the webinar");
  });

  test("is open until the end, and refused for a past, cancelled or unpublished webinar", async () => {
    const cancelled = await create();
    await staff.post(admin(cancelled, "/cancel"));
    for (const [webinar, status, words] of [
      [await create({ startsAt: inHours(-2) }), 409, "already taken place"],
      [cancelled, 409, "has been cancelled"],
      [await create({ published: false }), 404, "webinar"],
    ]) {
      expect(await register(webinar)).toMatchObject({
        status,
        json: { error: { message: expect.stringContaining(words) } },
      });
    }
    expect([await count("outbox"), await listed()]).toEqual([0, []]);
    const [mail] = await mailTo((await register(await create({ startsAt: inHours(-0.5) }))).email);
    expect(mail.text).toContain(joinUrl);
    expect(mail.text).not.toContain("remind");
  });
});

describe("reminders", () => {
  test("go once each: on the picked day in the visitor's zone, a day before and an hour before", async () => {
    const webinar = await create({ startsAt: "2099-01-20T14:00:00Z" });
    const { email } = await register(webinar, { reminderDate: "2099-01-15", timeZone: "Pacific/Auckland" });
    expect((await mailTo(email))[0].text).toContain("remind you on January 15th, 2099 at 09:00");
    const reminders = async () => (await subjectsTo(email)).length - 1;
    for (const [sent, due] of ["2099-01-14T20:00Z", "2099-01-19T14:00Z", "2099-01-20T13:00Z"].entries()) {
      await runCronAt(Date.parse(due) - 60_000);
      expect(await reminders()).toBe(sent);
      await Promise.all([runCronAt(due), runCronAt(due)]);
      expect(await reminders()).toBe(sent + 1);
    }
    await runCronAt("2099-01-20T14:30Z");
    expect(await reminders()).toBe(3);
    expect((await mailTo(email))[0].text).toContain(joinUrl);
  });

  test("follow a move, and one that was missed is not sent after the start", async () => {
    const webinar = await create();
    const { email } = await register(webinar);
    await mailTo(email);
    const startsAt = Date.parse((await revise(webinar, { startsAt: inHours(200) })).json.startsAt);
    await runCronAt(Date.parse(webinar.startsAt) - hour);
    expect(await subjectsTo(email)).toEqual(["You are registered", "Updated"]);
    await runCronAt(startsAt - 24 * hour);
    await runCronAt(startsAt + 60_000);
    expect(await subjectsTo(email)).toEqual(["You are registered", "Updated", "Reminder"]);
  });
});

describe("a registrant's link", () => {
  test("changes nothing when opened, cancels once, and lets them register again", async () => {
    const webinar = await create();
    const { email } = await register(webinar);
    const token = tokenIn((await mailTo(email))[0]);
    const isCancelled = async () =>
      (await anyone().get(`/api/webinar-registration?token=${token}`)).json.cancelled;
    expect((await anyone().get(`/webinar-registration?token=${token}`)).status).toBe(200);
    expect([await isCancelled(), await isCancelled()]).toEqual([false, false]);
    expect((await cancelBy(`${token}x`)).status).toBe(400);

    expect(await Promise.all([cancelBy(token), cancelBy(token)])).toMatchObject([
      { status: 200 },
      { status: 200 },
    ]);
    expect(await isCancelled()).toBe(true);
    await revise(webinar, { minutes: 90 });
    await runCronAt(Date.parse(webinar.startsAt) - hour);
    expect(await subjectsTo(email)).toEqual(["You are registered", "Registration cancelled"]);

    await register(webinar, { email });
    expect((await mailTo(email)).map(invitationIn).reverse()).toMatchObject([
      { method: "REQUEST", sequence: 1 },
      { method: "CANCEL", sequence: 2 },
      { method: "REQUEST", sequence: 4 },
    ]);
  });

  test("used over and over sends three mails of each kind in a day", async () => {
    const webinar = await create({ startsAt: inHours(100) });
    const { email } = await register(webinar);
    const token = tokenIn((await mailTo(email))[0]);
    for (let round = 0; round < 5; round++) {
      expect((await cancelBy(token)).status).toBe(200);
      expect((await register(webinar, { email })).status).toBe(201);
      await mailTo(email);
    }
    expect(await subjectsTo(email)).toEqual(
      Array(3).fill(["You are registered", "Registration cancelled"]).flat(),
    );
    vi.setSystemTime(Date.now() + 25 * hour);
    await register(webinar, { email });
    expect(await subjectsTo(email)).toHaveLength(7);
  });
});

describe("staff", () => {
  test("move and then cancel: one UID, a rising SEQUENCE, and the method in file and MIME type", async () => {
    const webinar = await create();
    const { email } = await register(webinar);
    const startsAt = "2099-03-01T10:00:00.000Z";
    await mailTo(email);
    await revise(webinar, { description: "This is in no calendar, so no one is told." });
    await revise(webinar, { startsAt });
    await mailTo(email);
    await staff.post(admin(webinar, "/cancel"));
    await mailTo(email);
    await runCronAt("2099-03-01T09:00Z");
    const sent = (await mailTo(email)).map(invitationIn).reverse();
    const { uid } = sent[0];
    const by = (method) => ({ uid, method, contentType: expect.stringContaining(`method=${method}`) });
    expect(sent).toMatchObject([
      { ...by("REQUEST"), sequence: 1 },
      { ...by("REQUEST"), sequence: 2, start: startsAt },
      { ...by("CANCEL"), sequence: 3, status: "CANCELLED" },
    ]);
  });

  test("withdraw an unsent notice by changing the plan again, for that webinar alone", async () => {
    const [webinar, other] = [await create(), await create()];
    const [{ email }, bystander] = [await register(webinar), await register(other)];
    await revise(webinar, { minutes: 30 });
    await revise(webinar, { minutes: 45 });
    expect(await mailTo(email)).toMatchObject([{ text: expect.stringContaining("45 minutes") }]);
    expect(await subjectsTo(bystander.email)).toEqual(["You are registered"]);
  });

  test("cannot overwrite each other, strand registrants or save nonsense", async () => {
    const webinar = await create();
    await register(webinar);
    const edits = await Promise.all(
      ["A", "B"].map((title) => staff.put(admin(webinar), { ...webinar, title })),
    );
    expect(edits.map(({ status }) => status).sort()).toEqual([200, 409]);
    for (const fields of [
      { published: false },
      { startsAt: inHours(-5) },
      { minutes: 0 },
      { joinUrl: "javascript:alert(1)" },
    ]) {
      expect(Object.keys((await revise(webinar, fields)).json.error.fields)).toEqual(Object.keys(fields));
    }
    expect((await staff.put(admin(webinar, "/recording"), { notes: "Too soon." })).status).toBe(409);
    expect((await staff.get(admin(webinar))).json.version).toBe(2);
  });

  test("get a working address of its own for any title, listed in the sitemap", async () => {
    const paths = [];
    for (const title of ["Безопасность", "安全", "!!!", "Twin", "Twin"])
      paths.push((await create({ title })).path);
    const draft = await create({ title: "Draft", published: false });
    expect(new Set(paths).size).toBe(5);
    const sitemap = (await anyone().get("/sitemap.xml")).text;
    for (const path of paths) {
      expect((await anyone().get(path)).status, path).toBe(200);
      expect(sitemap).toContain(`${path}</loc>`);
    }
    expect(sitemap).not.toContain(draft.path);
    expect((await anyone().get(draft.path)).status).toBe(404);
  });

  test("attach a recording, which goes on demand, counts views and is mailed once", async () => {
    const webinar = await create({ startsAt: inHours(-0.5) });
    const { email } = await register(webinar);
    await mailTo(email);
    const view = () => anyone().post(`/api/webinars/${webinar.id}/views`);
    const announce = async () => (await staff.post(admin(webinar, "/recording/mail"))).status;
    expect([(await view()).status, await announce()]).toEqual([404, 409]);

    await staff.put(admin(webinar, "/recording"), { recordingUrl: "https://vimeo.com/123" });
    await Promise.all([view(), view(), view()]);
    expect(await listed()).toMatchObject([{ kind: "recorded", views: 3 }]);
    expect(await subjectsTo(email)).toEqual(["You are registered"]);
    expect([await announce(), await announce()]).toEqual([200, 409]);
    await cron(lostMessages);
    expect(await subjectsTo(email)).toEqual(["You are registered", "Recording"]);
  });

  const youTube = "https://www.youtube-nocookie.com/embed/abcDEF_-123?autoplay=1";
  test.each([
    ["https://www.youtube.com/watch?v=abcDEF_-123&t=4", youTube],
    ["https://youtu.be/abcDEF_-123?si=x", youTube],
    ["https://youtube.com/live/abcDEF_-123", youTube],
    ["https://vimeo.com/123/abc9", "https://player.vimeo.com/video/123?autoplay=1&dnt=1&h=abc9"],
    ["https://www.youtube.com/playlist?list=PL1", undefined],
    ["https://youtube.com.example.com/watch?v=abcDEF_-123", undefined],
  ])("paste %s, and the embed is %s", async (recordingUrl, embed) => {
    const webinar = await create({ startsAt: inHours(-5) });
    await staff.put(admin(webinar, "/recording"), { recordingUrl });
    const { json } = await anyone().get(`/api${webinar.path}`);
    expect([json.recordingUrl, json.player?.url]).toEqual([recordingUrl, embed]);
  });

  test("export one webinar's registrants as text", async () => {
    const webinar = await create({ startsAt: "2099-01-20T14:00:00Z" });
    await register(await create());
    await register(webinar, { name: "Zoë O'Brien, 李明", company: "=1+1", reminderDate: "2099-01-15" });
    const { text } = await staff.get(admin(webinar, "/registrations.csv"));
    expect(Papa.parse(text, { header: true, skipEmptyLines: true }).data).toMatchObject([
      { Name: "Zoë O'Brien, 李明", Company: "'=1+1", "Reminder Date": "2099-01-15", Status: "registered" },
    ]);
  });
});

describe("a change to a large webinar", () => {
  async function withRegistrants(total) {
    const webinar = await create();
    await register(webinar);
    await rows(
      `with recursive copies(n) as (select 2 union all select n + 1 from copies where n < ?)
       insert into webinar_registrations
         (id, created_at, webinar_id, contact_id, name, email, search_key, company, job_title, changes, told_sequence)
       select id || n, created_at, webinar_id, contact_id, name, n || email, '', company, job_title, 1, 0
       from copies, webinar_registrations`,
      total,
    );
    await rows("delete from outbox");
    return webinar;
  }
  const wakeBulk = (settings) => consume([""], settings, "consultancy-outbox-bulk");
  const waiting = () => count("outbox where status = 'waiting'");

  test("is written a page at a time, once for each registrant, by runs that overlap", async () => {
    await revise(await withRegistrants(330), { minutes: 90 });
    expect(await waiting()).toBe(300);
    await Promise.all([cron(lostMessages), cron(lostMessages)]);
    expect(
      await rows("select count(*) as mails, count(distinct recipient) as people, lane from outbox"),
    ).toEqual([{ mails: 330, people: 330, lane: "bulk" }]);
  });

  test("is carried to the end by the bulk queue, with no help from the cron", async () => {
    const webinar = await withRegistrants(30);
    await staff.with({ BULK: env.BULK }).post(admin(webinar, "/cancel"));
    await expect.poll(() => count("outbox where status = 'sent'")).toBe(30);
  });

  test("reaches each once at a provider that answers 429 and 500, and waits when asked to", async () => {
    const provider = resend();
    await revise(await withRegistrants(12), { minutes: 90 });
    travel(0);
    await provider.set("fault", { always: { status: 429, name: "rate_limit_exceeded", retryAfter: 120 } });
    await wakeBulk(provider.settings);
    travel(1);
    await wakeBulk(provider.settings);
    expect((await provider.state()).calls).toBe(1);

    await provider.set("fault", {
      cycle: [null, { status: 500, afterAccepting: true }, null, { status: 500 }, null],
    });
    for (let run = 0; run < 60 && (await waiting()) > 0; run++) {
      travel(2);
      await Promise.all([wakeBulk(provider.settings), wakeBulk(provider.settings)]);
    }
    const reached = (await provider.state()).accepted.flatMap(({ to }) => to);
    expect([await waiting(), reached.length, new Set(reached).size]).toEqual([0, 12, 12]);
  });
});

test("a topic suggestion is checked, stored, mailed to the team and reviewed", async () => {
  const suggest = (fields) =>
    anyone().post("/api/topic-suggestions", { name: "Zoë", email: newEmail(), ...fields });
  expect((await suggest({ topic: "SBOM", description: "Too short." })).json.error.fields).toEqual({
    topic: "Topic title is required",
    description: "Please provide a brief description of your topic idea",
  });
  const description = "What to ask <b>suppliers</b> for.";
  const { id } = (await suggest({ topic: "Supplier risk", description })).json;
  const [mail] = await mailTo("team@example.com");
  expect(mail.text).toContain(description);
  expect(mail.html).not.toContain("<b>");
  await staff.patch(`/api/admin/topic-suggestions/${id}`, { status: "shortlisted" });
  expect((await staff.get("/api/admin/topic-suggestions?q=supplier")).json.items).toMatchObject([
    { id, description, status: "shortlisted" },
  ]);
});
