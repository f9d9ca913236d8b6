import { describe, expect, test } from "vitest";
import { enrol, logIn, tally, verifiedMember, whoIs } from "../support/accounts.ts";
import { succeeding } from "../support/records.ts";
import { account, count, mailTo, newEmail, password, rows, travel, visitor } from "../support/site.ts";

const firefox = "Mozilla/5.0 (Windows NT 10.0; Win64; x64; rv:140.0) Gecko/20100101 Firefox/140.0";

async function elsewhere({ email }, userAgent = firefox) {
  const browser = visitor({ cf: { city: "Leeds", country: "GB" } });
  await succeeding(browser.post("/api/auth/login", { email, password }, { "User-Agent": userAgent }));
  return browser;
}
const sessionsOf = async (person) => (await succeeding(person.get("/api/account/sessions"))).items;
const notices = async ({ email }) =>
  (await mailTo(email)).filter(({ subject }) => /new device/.test(subject));

describe("the list of sessions", () => {
  test("gives each one's device, place and last use, and its owner ends one or all with their password", async () => {
    const person = await account();
    const [first, second] = [await elsewhere(person), await elsewhere(person)];
    travel(30);
    await whoIs(first);
    const [own, used] = await sessionsOf(person);
    expect(own.current).toBe(true);
    expect(used).toMatchObject({
      device: "Firefox on Windows",
      place: "Leeds, United Kingdom",
      lastUsedAt: new Date().toISOString(),
    });

    const end = (path, password) => person.delete(`/api/account/sessions${path}`, { password });
    expect((await end(`/${used.id}`, "not this one")).status).toBe(403);
    await succeeding(end(`/${used.id}`, password));
    expect([await whoIs(first), (await whoIs(second)).id]).toEqual([null, person.id]);
    await succeeding(end("", password));
    expect([await whoIs(second), (await whoIs(person)).id]).toEqual([null, person.id]);
  });

  test("lets an owner, and no other account, end someone else's", async () => {
    const [owner, colleague, stranger] = [await account("owner"), await account("staff"), await account()];
    const path = `/api/admin/people/${colleague.id}/sessions`;
    const [{ id }] = (await succeeding(owner.get(path))).items;
    expect((await stranger.delete(`/api/account/sessions/${id}`, { password })).status).toBe(404);
    await succeeding(owner.delete(path));
    expect(await whoIs(colleague)).toBeNull();
    expect(await count("audit_log where action = 'sessions.revoked' and subject_id = ?", colleague.id)).toBe(
      1,
    );
  });
});

test("signing in again ends the session that the browser had", async () => {
  const person = await account();
  const copied = visitor({ cookies: new Map(person.cookies) });
  await succeeding(logIn(person, person.email));
  expect([await whoIs(copied), (await sessionsOf(person)).length]).toEqual([null, 1]);
});

test("new recovery codes end the other sessions", async () => {
  const [person, other] = [await verifiedMember(), visitor()];
  const app = await enrol(person);
  await succeeding(logIn(other, person.email, password, app.recoveryCodes[0]));
  await succeeding(person.post("/api/account/recovery-codes", { password, code: app.next() }));
  expect([await whoIs(other), (await whoIs(person)).id]).toEqual([null, person.id]);
});

test("the team's sessions end after eight idle hours, however often an unattended screen asks", async () => {
  const [member, working, away] = [await account(), await account("staff"), await account("editor")];
  travel(7 * 60);
  await whoIs(working);
  await succeeding(away.get("/api/admin/pages", { Unattended: "true" }));
  travel(61);
  expect((await Promise.all([member, working, away].map(whoIs))).map(Boolean)).toEqual([true, true, false]);
});

test("a new device is announced once, in words that its sender cannot choose", async () => {
  const person = await account();
  await succeeding(logIn(person, person.email));
  expect(await notices(person)).toEqual([]);
  await succeeding(logIn(await elsewhere(person), person.email));
  expect(await notices(person)).toMatchObject([
    { text: expect.stringMatching(/Firefox on Windows.*Leeds/s) },
  ]);
  await elsewhere(person, "Call-us-on-0800/1.0 (now)");
  expect((await notices(person))[0].text).toContain("An unknown program");
});

describe("a password", () => {
  const hashOf = async ({ id }) => (await rows("select hash from passwords where user_id = ?", id))[0].hash;

  test.each([
    ["password1234", "common"],
    ["Wilhelmina Quaresma 1", "your name"],
    ["NorthgateQuill2027!", "the firm's"],
  ])("such as %s is refused from the team", async (newPassword, reason) => {
    const person = await account("owner");
    const firm = await succeeding(person.get("/api/admin/site/firm"));
    await succeeding(person.put("/api/admin/site/firm", { ...firm, name: "Northgate Quill" }));
    await succeeding(person.patch("/api/account", { fullName: "Wilhelmina Quaresma" }));
    const { json } = await person.post("/api/account/password", { password, newPassword });
    expect(json.error.fields.newPassword).toContain(reason);
  });

  test("that is common is taken from a member, with a warning, and must be changed if they are promoted", async () => {
    const [browser, email, common] = [visitor(), newEmail(), "password1234"];
    const { user } = await succeeding(
      browser.post("/api/auth/register", {
        fullName: "Sample Member",
        email,
        password: common,
        confirmPassword: common,
      }),
    );
    expect(user).toMatchObject({ easyToGuess: true, outstanding: [] });
    await rows("update users set role = 'staff' where id = ?", user.id);
    expect((await browser.get("/api/admin/enquiries")).json.error.message).toContain("harder to guess");
  });

  test("is hashed again at today's cost as it is used, by two sign-ins at once too", async () => {
    const person = await account();
    expect(
      tally(await Promise.all([logIn(visitor(), person.email), logIn(visitor(), person.email)])),
    ).toEqual([200, 200]);
    expect(await hashOf(person)).toMatch(/^scrypt\$32768\$8\$3\$/);
    await succeeding(logIn(visitor(), person.email));
  });
});
