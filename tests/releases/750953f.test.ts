// The database that release 750953f filled, migrated and then used. backup.test.ts shows that a restore gives the same one.
import { applyD1Migrations } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { beforeAll, beforeEach, describe, expect, inject, test, vi } from "vitest";
import { unseal } from "#worker/platform/seal.ts";
import { siteSettings } from "#worker/platform/settings.ts";
import { appFor, logIn, verifiedMember, whoIs } from "../support/accounts.ts";
import { retired, rotating } from "../support/keys.ts";
import { dashboardOf, duplicatesOf, importing } from "../support/people.ts";
import { succeeding } from "../support/records.ts";
import { count, cron, lostMessages, mailTo, rows, visitor } from "../support/site.ts";
import { madeAt } from "./750953f/backup/manifest.json";
import known from "./750953f/known.json";

const { links, password } = known;
const at = (name) => `${name}@example.com`;
const [owner, client, renamed, mover, followed, successor] = Object.values(known.sessions).map((cookies) =>
  visitor({ cookies: new Map(cookies) }),
);
const post = (path, body) => succeeding(visitor().post(`/api${path}`, body));
const privacy = (what, name) => owner.post(`/api/admin/privacy/${what}`, { email: at(name) });

let minutes = 0;
beforeEach(() => void vi.setSystemTime(Date.parse(madeAt) + ++minutes * 60_000));

beforeAll(async () => {
  await env.DB.batch(inject("release").map(([sql, ...values]) => env.DB.prepare(sql).bind(...values)));
  await applyD1Migrations(env.DB, env.MIGRATIONS);
});

test("a webhook's address and its waiting events are as they were", async () => {
  const [{ sealed_url }] = await rows("select sealed_url from webhooks");
  expect(unseal(siteSettings(env), sealed_url)).toMatch(/\/webhook\/site$/);
  expect(
    await rows("delete from outbox where webhook_id is not null and status = 'waiting' returning id"),
  ).toHaveLength(11);
});

test("a password from that release matches in any Unicode form, and from then on as it was typed", async () => {
  const [{ hash }] = await rows("select hash from passwords limit 1");
  await rows(
    "insert into users (id, created_at, email, full_name, password_hash) values ('wide', 0, ?, 'Wide', ?)",
    at("wide"),
    hash,
  );
  const wide = password.replace(/[a-z]/, (letter) => String.fromCodePoint(letter.codePointAt(0) + 0xfee0));
  const status = async (typed) => (await logIn(visitor(), at("wide"), typed)).status;
  expect([await status(wide), await status(wide), await status(password)]).toEqual([200, 200, 401]);
  await rows("delete from users where id = 'wide'");
});

test("every session is still open, and every password and second factor still signs in", async () => {
  const names = ["owner", "client", "renamed-before", "mover-after", "followed-after", "handed-on"];
  for (const [index, person] of [owner, client, renamed, mover, followed, successor].entries())
    expect((await whoIs(person)).email).toBe(at(names[index]));
  for (const name of [...names.slice(1), "unverified"])
    await succeeding(logIn(visitor(), at(name), password));
  expect((await logIn(visitor(), at("owner"), password)).status).toBe(401);
  for (const code of [appFor(known.authenticator).code(), known.recoveryCodes[0]])
    await succeeding(logIn(visitor(), at("owner"), password, code));
  expect(await count("users where password_hash <> ''")).toBe(0);
});

test("signing in has moved the hashes and the recovery codes to their stronger forms, which still work", async () => {
  expect(await count("passwords where hash not like 'scrypt$32768$%'")).toBe(0);
  expect(await rows("select distinct form from recovery_codes")).toEqual([{ form: "stretched" }]);
  const signIn = () => logIn(visitor(), at("owner"), password, known.recoveryCodes[1]);
  expect([(await signIn()).status, (await signIn()).status]).toEqual([200, 401]);
});

test("a password that the earlier release sets while a deploy is replacing it is carried over", async () => {
  const [{ hash }] = await rows("select hash from passwords limit 1");
  const insert =
    "insert into users (id, created_at, email, full_name, password_hash) values ('late', 0, ?, 'Late', ?)";
  await rows(insert, at("late"), hash);
  await succeeding(logIn(visitor(), at("late"), password));
  await rows("update users set password_hash = ? where id = 'late'", hash.replace("$3$", "$1$"));
  expect((await logIn(visitor(), at("late"), password)).status).toBe(401);
  await rows("delete from users where id = 'late'");
});

test("a client has their records, and the lists have their totals", async () => {
  expect(await dashboardOf(client)).toEqual([1, 1, 1]);
  expect((await client.get("/api/assistant/conversations")).json.items).toHaveLength(1);
  const totals = {
    contacts: 8,
    enquiries: 5,
    consultations: 5,
    held: 1,
    invoices: 5,
    emergencies: 1,
    people: 7,
  };
  for (const [list, total] of Object.entries(totals))
    expect((await owner.get(`/api/admin/${list}`)).json.total, list).toBe(total);
  expect((await owner.get("/api/admin/contacts?q=mover")).json.total).toBe(1);
});

test("every booking's and registration's link opens, and so does the calendar feed", async () => {
  for (const name of Object.keys(known.contacts)) {
    await succeeding(visitor().get(`/api/booking?token=${links[name].booking}`));
    await succeeding(visitor().get(`/api/webinar-registration?token=${links[name].registration}`));
  }
  const feed = await visitor().get(`/api/booking/calendar.ics?token=${links.feed}`);
  expect(feed.text.match(/BEGIN:VEVENT/g)).toHaveLength(5);
});

describe("an address that staff had corrected", () => {
  test("is a former one, whose mail is in the person's export", async () => {
    expect((await privacy("summary", "mistyped")).json).toMatchObject({
      held: [],
      others: [{ contactId: known.contacts.mistyped }],
    });
    const subjects = (await privacy("export", "retyped")).json.outbox.records.map(({ subject }) => subject);
    expect(subjects).toEqual(expect.arrayContaining(["We have your message", "Your consultation is booked"]));
    expect(await dashboardOf(await verifiedMember({ email: at("retyped") }))).toEqual([1, 1, 1]);
  });
});

describe("records whose owner the old data cannot name", () => {
  test("are shown to no account, be it the one that left or one that came after", async () => {
    for (const account of [
      renamed,
      mover,
      followed,
      successor,
      await verifiedMember({ email: at("mover-before") }),
    ]) {
      expect(await dashboardOf(account)).toEqual([0, 0, 0]);
      expect((await account.get("/api/account/export")).text).not.toContain("A note on");
    }
  });

  test.each([
    ["renamed-before", "renamed-before", renamed, 1],
    ["mover-before", "mover-after", mover, 2],
    ["handed-on", "followed-after", followed, 2],
  ])(
    "of %s are listed for staff, whose merge gives them to %s",
    async (name, holder, account, candidates) => {
      const pairs = await duplicatesOf(owner, known.contacts[name]);
      expect(pairs).toHaveLength(candidates);
      const { other } = pairs.find(({ other }) => other.email === at(holder));
      await succeeding(
        owner.post(`/api/admin/contacts/${known.contacts[name]}/merge`, { otherId: other.id }),
      );
      expect(await dashboardOf(account)).toEqual([1, 1, 1]);
      expect(await dashboardOf(successor)).toEqual([0, 0, 0]);
    },
  );
});

test("consent, and an erased address, stand", async () => {
  expect(await importing(owner, at("erased"), at("reader"))).toMatchObject({ added: 0, skippedTotal: 1 });
  await post("/newsletter/confirm", { token: links.subscribe });
  await post(`/newsletter/unsubscribe?token=${links.unsubscribe}`);
  const standing = async (name) =>
    (await owner.get(`/api/admin/contacts?q=${at(name)}`)).json.items[0].subscription;
  expect([await standing("awaiting"), await standing("reader")]).toEqual(["subscribed", "unsubscribed"]);
});

test("every link that works once still does", async () => {
  await succeeding(visitor().get(`/api/auth/reset?token=${links.reset}`));
  await post("/auth/verify", { token: links.verify });
  await post("/auth/invitation", { token: links.invitation, fullName: "Sample Colleague", password });
  expect(await post("/emergencies/acknowledge", { token: links.acknowledge })).toMatchObject({ yours: true });
  await succeeding(client.post("/api/account/email/confirm", { token: links.newEmail }));
  expect(await dashboardOf(client)).toEqual([1, 1, 1]);
});

test("a waiting reminder goes when it is due, with a link that works, and is erased with its booking", async () => {
  const [{ due_at, form_id }] = await rows(
    "select * from outbox where kind = 'booking.reminder' and recipient = ?",
    at("retyped"),
  );
  const now = Date.now();
  vi.setSystemTime(due_at);
  const [reminder] = await mailTo(at("retyped"));
  expect(reminder.subject).toMatch(/^Reminder/);
  expect(
    (await succeeding(visitor().get(`/api/booking?token=${/token=(\S+)/.exec(reminder.text)[1]}`))).id,
  ).toBe(form_id);
  vi.setSystemTime(now);
  await succeeding(privacy("erasure", "retyped"));
  expect(await count("outbox where form_id = ? and status <> 'cancelled'", form_id)).toBe(0);
});

test("through a rotation, sessions, links, sealed values and the erased address all stand", async () => {
  async function expectWhole(keys) {
    const settings = { ...lostMessages, ...keys };
    vi.setSystemTime(Date.now() + 60_000);
    await succeeding(logIn(visitor({ settings }), at("owner"), password, appFor(known.authenticator).code()));
    expect(await importing(owner.with(settings), at("erased"))).toMatchObject({ added: 0, skippedTotal: 1 });
    const [{ sealed_url }] = await rows("select sealed_url from webhooks");
    expect(unseal(siteSettings({ ...env, ...keys }), sealed_url)).toMatch(/\/webhook\/site$/);
  }
  await expectWhole(rotating);
  expect((await whoIs(renamed.with(rotating))).email).toBe(at("renamed-before"));
  await succeeding(visitor({ settings: rotating }).get(`/api/booking?token=${links["handed-on"].booking}`));
  for (const _ of [1, 2]) await cron({ ...lostMessages, ...rotating });
  await expectWhole(retired);
  expect((await whoIs(renamed.with(retired))).email).toBe(at("renamed-before"));
});
