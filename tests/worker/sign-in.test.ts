import { decodeJwt, SignJWT, UnsecuredJWT } from "jose";
import { describe, expect, test } from "vitest";
import { logIn, whoIs } from "../support/accounts.ts";
import { account, count, newEmail, password, rows, travel, visitor } from "../support/site.ts";

const day = 24 * 60;

describe("set-up", () => {
  const owner = { token: "the set-up token", fullName: "First Owner", email: "owner@example.com", password };

  test("needs the token, a set token, and a password of twelve characters", async () => {
    expect((await visitor().post("/api/auth/setup", { ...owner, token: "guess" })).status).toBe(403);
    expect(
      (await visitor({ settings: { SETUP_TOKEN: "" } }).post("/api/auth/setup", owner)).json.error.message,
    ).toContain("SETUP_TOKEN");
    const { json } = await visitor().post("/api/auth/setup", { ...owner, password: "elevenchars" });
    expect(json.error.fields).toEqual({ password: "Password must be at least 12 characters" });
  });

  test("works once, with no mail, and evicts a stranger who registered the address first", async () => {
    const squatter = await account("member", { email: owner.email });
    const people = [1, 2].map(() => visitor({ settings: { MAIL_PROVIDER: undefined } }));
    const answers = await Promise.all(
      people.map((person) => person.post("/api/auth/setup", { ...owner, password: "another long password" })),
    );
    expect(answers.map(({ status }) => status).sort()).toEqual([201, 409]);
    expect(await whoIs(people[answers.findIndex(({ status }) => status === 201)])).toMatchObject({
      role: "owner",
    });
    expect(await whoIs(squatter)).toBeNull();
    expect((await logIn(visitor(), owner.email)).status).toBe(401);
    expect((await visitor().post("/api/auth/setup", { ...owner, email: newEmail() })).status).toBe(409);
    expect(await count("users where role = 'owner'")).toBe(1);
  });
});

describe("registering", () => {
  const form = (fields) => ({
    fullName: "Sample Member",
    email: newEmail(),
    password,
    confirmPassword: password,
    ...fields,
  });

  test("signs a member in with a locked-down cookie, whatever role was asked for", async () => {
    const person = visitor();
    const sent = form({ role: "owner" });
    const { status, headers } = await person.post("/api/auth/register", sent);
    expect(status).toBe(201);
    expect(headers.getSetCookie()[0]).toMatch(/^__Host-session=.*; Path=\/; HttpOnly; Secure; SameSite=Lax$/);
    expect(await whoIs(person)).toMatchObject({
      id: expect.any(String),
      email: sent.email,
      fullName: "Sample Member",
      role: "member",
    });
    const [{ hash }] = await rows(
      "select hash from passwords join users on id = user_id where email = ?",
      sent.email,
    );
    expect(hash).toMatch(/^scrypt\$32768\$8\$3\$/);
  });

  test("names what is wrong", async () => {
    const fields = async (change) =>
      (await visitor().post("/api/auth/register", form(change))).json.error.fields;
    expect(await fields({ fullName: "A", email: "x", password: "12345", confirmPassword: "12345" })).toEqual({
      fullName: "Full name is required",
      email: "Valid email is required",
      password: "Password must be at least 6 characters",
      confirmPassword: "Password must be at least 6 characters",
    });
    expect(await fields({ confirmPassword: "different" })).toEqual({
      confirmPassword: "Passwords do not match",
    });
    expect((await fields({ password: "x".repeat(257) })).password).toContain("at most 256");
    expect((await fields({ email: (await account()).email.toUpperCase() })).email).toContain(
      "already exists",
    );
  });
});

describe("a session", () => {
  const withToken = (token) => visitor({ cookies: new Map([["__Host-session", token]]) });
  const status = async (person) => (await person.get("/api/admin/contacts")).status;

  test("cannot be forged", async () => {
    const staff = await account("staff");
    const token = staff.cookies.get("__Host-session");
    const claims = decodeJwt(token);
    const otherKey = await new SignJWT(claims)
      .setProtectedHeader({ alg: "HS256" })
      .sign(new TextEncoder().encode("x".repeat(40)));
    const forgeries = [
      otherKey,
      new UnsecuredJWT(claims).encode(),
      token.slice(0, -4),
      "garbage",
      staff.cookies.get("__Host-device"),
    ];
    expect(await status(withToken(token))).toBe(200);
    for (const forgery of forgeries) expect(await status(withToken(forgery))).toBe(401);
  });

  test("of a member expires after a week unused, is renewed by use, and ends after 30 days", async () => {
    const [idle, busy] = [await account(), await account()];
    const status = async (person) => (await person.get("/api/account")).status;
    for (const _ of [1, 2, 3, 4]) {
      travel(6 * day);
      expect(await status(busy)).toBe(200);
    }
    expect(await status(idle)).toBe(401);
    travel(6.5 * day);
    expect(await status(busy)).toBe(401);
  });

  test("ends on every device at Log Out, even for someone who kept the cookie", async () => {
    const laptop = await account("staff");
    const phone = visitor();
    await logIn(phone, laptop.email);
    const kept = withToken(laptop.cookies.get("__Host-session"));
    await laptop.post("/api/auth/logout");
    expect(await Promise.all([laptop, phone, kept].map(status))).toEqual([401, 401, 401]);
  });

  test("loses a role on the next request", async () => {
    const staff = await account("staff");
    await rows("update users set role = 'member' where id = ?", staff.id);
    expect(await status(staff)).toBe(403);
  });
});

describe("signing in", () => {
  const guesses = (count, attempt) =>
    Promise.all(Array.from({ length: count }, async (_, n) => (await attempt(n)).status));

  test("fails alike for a wrong password and an unknown address", async () => {
    const [wrong, unknown] = [
      await logIn(visitor(), (await account()).email, "not this"),
      await logIn(visitor(), newEmail()),
    ];
    expect([wrong.status, wrong.json]).toEqual([401, unknown.json]);
  });

  test("allows one address eight guesses, even in parallel, and does not lock the account", async () => {
    const { email } = await account();
    const stranger = visitor();
    expect(
      (await guesses(30, () => logIn(stranger, email, "a guess"))).filter((status) => status === 401),
    ).toHaveLength(8);
    const refused = await logIn(stranger, email);
    expect([refused.status, Number(refused.headers.get("Retry-After")) > 0]).toEqual([429, true]);
    expect((await logIn(visitor(), email)).status).toBe(200);
  });

  test("under guessing from many addresses shuts strangers out for a while, but never the owner", async () => {
    const owner = await account();
    await logIn(owner, owner.email);
    await owner.post("/api/auth/logout");
    expect(
      (await guesses(24, () => logIn(visitor(), owner.email, "a guess"))).filter((status) => status === 429),
    ).toHaveLength(4);
    expect((await logIn(visitor(), owner.email)).status).toBe(429);
    expect((await logIn(visitor({ cookies: owner.cookies }), owner.email)).status).toBe(200);
    expect((await logIn(visitor({ address: owner.address }), owner.email)).status).toBe(200);
    travel(16);
    expect((await logIn(visitor(), owner.email)).status).toBe(200);
  });

  test("stops one network from trying many accounts, wherever in its IPv6 range it is", async () => {
    const statuses = await guesses(62, (n) =>
      logIn(visitor({ address: `2001:db8:ffff:1::${n + 1}` }), newEmail(), "a guess"),
    );
    expect(statuses.filter((status) => status === 429)).toHaveLength(2);
  });

  test("is never throttled by its own successes", async () => {
    const { email, address } = await account();
    for (let n = 0; n < 10; n++) expect((await logIn(visitor({ address }), email)).status).toBe(200);
  });
});
