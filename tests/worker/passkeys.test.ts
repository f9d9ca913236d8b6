import { afterEach, describe, expect, test } from "vitest";
import {
  enrol,
  logIn,
  resetToken,
  scriptOf,
  subjectsTo,
  tally,
  verifiedMember,
  whoIs,
} from "../support/accounts.ts";
import { addPasskey, newPasskey } from "../support/passkeys.ts";
import { succeeding } from "../support/records.ts";
import { account, count, password, rows, travel, visitor } from "../support/site.ts";

const strict = { REQUIRE_STAFF_MFA: "true" };
const adminStatus = async (person) => (await person.get("/api/admin/enquiries")).status;

test("a passkey is a whole sign-in, and meets the rule that staff have a second factor", async () => {
  const person = await account("staff");
  const { logIn: byPasskey, recoveryCodes } = await addPasskey(person);
  expect(recoveryCodes).toHaveLength(10);
  const browser = visitor({ settings: strict });
  expect((await succeeding(byPasskey(browser))).user).toMatchObject({ email: person.email, outstanding: [] });
  expect(await adminStatus(browser)).toBe(200);
  expect(await subjectsTo(person.email)).toContain("A passkey was added to your account");
});

test("it needs no code where there is an app as well", async () => {
  const person = await account("staff");
  const passkey = await addPasskey(person, { password, code: (await enrol(person)).next() });
  expect(passkey.recoveryCodes).toBeUndefined();
  await succeeding(passkey.logIn(visitor()));
});

test("with one, neither the password nor a reset opens the account", async () => {
  const person = await verifiedMember();
  const { recoveryCodes } = await addPasskey(person);
  expect((await logIn(visitor(), person.email)).json.error.fields.code).toContain("passkey");
  const reset = await visitor().post("/api/auth/reset", { token: await resetToken(person.email), password });
  expect(reset.json.user).toBeNull();
  await succeeding(logIn(visitor(), person.email, password, recoveryCodes[0]));
});

test.each([
  ["without user verification", { verified: false }],
  ["for another site", { origin: "https://site.test.evil.example" }],
])("one that answers %s is refused, to add and to sign in", async (_, quirks) => {
  const person = await account("staff");
  const { body } = await newPasskey(person, { password }, quirks);
  expect((await person.post("/api/account/passkeys", body)).status).toBe(400);
  expect((await (await addPasskey(person)).logIn(visitor(), quirks)).status).toBe(401);
  expect(await count("audit_log where action = 'sign_in.failed' and subject_id = ?", person.id)).toBe(1);
});

test("an answer works once, for ten minutes, and for its own purpose alone", async () => {
  const person = await account("staff");
  const key = await addPasskey(person);
  const present = (passkey) => visitor().post("/api/auth/passkey", { passkey });
  // As one that syncs, whose counter cannot give a replay away.
  const answer = await key.assertion({ counter: 0 });
  expect(tally(await Promise.all([present(answer), present(answer), present(answer)]))).toEqual([
    200, 401, 401,
  ]);

  expect((await present((await key.proof()).passkey)).status).toBe(401);
  const asProof = { password, passkey: await key.assertion() };
  expect((await person.post("/api/account/recovery-codes", asProof)).status).toBe(403);

  const late = await key.assertion();
  travel(11);
  expect((await present(late)).status).toBe(401);
});

test("a counter that goes back, as a clone's would, is refused", async () => {
  const key = await addPasskey(await account("staff"));
  await succeeding(key.logIn(visitor(), { counter: 5 }));
  expect((await key.logIn(visitor(), { counter: 5 })).status).toBe(401);
});

test("adding one needs a confirmed address, the password, and the session that gave it", async () => {
  const options = (person, proof) => person.post("/api/account/passkeys/options", proof);
  expect((await options(await account(), { password })).status).toBe(403);
  const [person, other] = [await account("staff"), await account("staff")];
  expect((await options(person, { password: "not this one" })).status).toBe(403);
  expect((await other.post("/api/account/passkeys", (await newPasskey(person)).body)).status).toBe(400);
});

test("someone else's passkey proves nothing, and cannot be renamed or removed", async () => {
  const [person, other] = [await account("staff"), await account("staff")];
  const [own, theirs] = [await addPasskey(person), await addPasskey(other)];
  expect((await person.post("/api/account/recovery-codes", await theirs.proof(person))).status).toBe(403);
  const path = `/api/account/passkeys/${theirs.id}`;
  expect(
    tally([await person.patch(path, { name: "Mine" }), await person.delete(path, await own.proof())]),
  ).toEqual([404, 404]);
});

test("several are named apart, and removing one ends it and every other session", async () => {
  const [person, elsewhere] = [await account("staff"), visitor()];
  const first = await addPasskey(person);
  const second = await addPasskey(person, await first.proof());
  await succeeding(person.patch(`/api/account/passkeys/${second.id}`, { name: "A phone" }));
  expect((await person.get("/api/account/passkeys")).json.items.map(({ name }) => name)).toEqual([
    "A laptop",
    "A phone",
  ]);

  await succeeding(first.logIn(elsewhere));
  await succeeding(person.delete(`/api/account/passkeys/${first.id}`, await second.proof()));
  expect(await whoIs(elsewhere)).toBeNull();
  expect((await first.logIn(visitor())).json.error.message).toContain("removed");
  expect((await person.get("/api/account")).json.recoveryCodesLeft).toBe(10);

  await succeeding(person.delete(`/api/account/passkeys/${second.id}`, await second.proof()));
  expect((await person.get("/api/account")).json.recoveryCodesLeft).toBe(0);
  expect((await succeeding(logIn(visitor(), person.email))).user.enrolled).toBe(false);
});

test("a sign-in with one of the last recovery codes brings more, with which the lost factor is replaced", async () => {
  const [person, recovering] = [await account("staff"), visitor()];
  const [last, ninth, ...others] = (await addPasskey(person)).recoveryCodes;
  const signIn = (code) => succeeding(logIn(recovering, person.email, password, code));
  for (const code of others) expect(await signIn(code)).not.toHaveProperty("recoveryCodes");
  const { recoveryCodes } = await signIn(ninth);
  expect((await recovering.get("/api/account")).json.recoveryCodesLeft).toBe(11);
  expect((await subjectsTo(person.email)).join()).toContain("More recovery codes");
  expect((await recovering.post("/api/account/passkeys/options", { password })).status).toBe(403);
  await signIn(last);
  await addPasskey(recovering, { password, code: recoveryCodes[0] });
});

test("staff who have one may drop their app, and keep their recovery codes", async () => {
  const person = await account("staff", { settings: strict });
  const passkey = await addPasskey(person, { password, code: (await enrol(person)).next() });
  expect(await succeeding(person.delete("/api/account/totp", await passkey.proof()))).toEqual({
    enrolled: true,
  });
  expect((await person.get("/api/account")).json.recoveryCodesLeft).toBe(10);
  expect(await adminStatus(person)).toBe(200);
});

describe("where an owner requires them", () => {
  afterEach(() => rows("delete from access_policy"));
  async function require() {
    const owner = await account("owner");
    const proof = await (await addPasskey(owner)).proof();
    await succeeding(owner.put("/api/admin/access-policy", { passkeysRequired: true, ...proof }));
    return owner;
  }

  test("they must first use one themselves", async () => {
    const owner = await account("owner");
    expect((await owner.put("/api/admin/access-policy", { passkeysRequired: true, password })).status).toBe(
      409,
    );
  });

  test("the team and its tokens wait until each has one, and members are not asked", async () => {
    const person = await account("staff");
    const script = await scriptOf(person, ["leads:read"]);
    expect(await adminStatus(await require())).toBe(200);
    expect([await adminStatus(person), await adminStatus(script)]).toEqual([403, 403]);
    expect(await subjectsTo(person.email)).toContain("The admin area now needs a passkey");
    expect((await whoIs(await account())).outstanding).toEqual([]);
    await addPasskey(person);
    expect([await adminStatus(person), await adminStatus(script)]).toEqual([200, 200]);
  });

  test("a phished password and code are no way round, and a recovery code leads only to a new passkey", async () => {
    const [person, phished, recovering] = [await account("staff"), visitor(), visitor()];
    const app = await enrol(person);
    await addPasskey(person, { password, code: app.next() });
    await succeeding(logIn(phished, person.email, password, app.next()));
    await require();

    expect(await adminStatus(phished)).toBe(403);
    for (const path of ["passkeys/options", "recovery-codes"])
      expect((await phished.post(`/api/account/${path}`, { password, code: app.next() })).status).toBe(403);
    expect((await logIn(visitor(), person.email, password, app.next())).status).toBe(401);

    await succeeding(logIn(recovering, person.email, password, app.recoveryCodes[0]));
    expect(await adminStatus(recovering)).toBe(403);
    await addPasskey(recovering, { password, code: app.recoveryCodes[1] });
    expect(await adminStatus(recovering)).toBe(200);
  });
});
