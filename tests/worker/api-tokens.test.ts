import { beforeAll, expect, test } from "vitest";
import { enrol, resetToken, scriptOf, subjectsTo } from "../support/accounts.ts";
import { repliedLead } from "../support/inbox.ts";
import { succeeding, tablesHolding } from "../support/records.ts";
import { account, count, cron, enquiry, newEmail, password, rows, travel, visitor } from "../support/site.ts";

const wanted = { name: "Reports", scopes: ["leads:read"], password };
const statusOf = async (script) => (await script.get("/api/admin/enquiries")).status;

let owner;
beforeAll(async () => {
  owner = await account("owner");
  await succeeding(visitor().post("/api/enquiries", enquiry()));
});

test("a token is shown once, stored as a hash, announced, and lists leads until it is revoked", async () => {
  const maker = await account("staff");
  const script = await scriptOf(maker, ["leads:read"]);
  expect((await script.get("/api/admin/enquiries")).json.total).toBe(1);
  expect(await tablesHolding(script.token.toLowerCase())).toEqual([]);
  expect(await subjectsTo(maker.email)).toContain("An API token was made for your account");
  const listed = await maker.get("/api/admin/tokens");
  expect(listed.json.items).toMatchObject([
    { id: script.id, scopes: ["leads:read"], lastUsedAt: expect.any(String) },
  ]);
  expect(listed.text).not.toMatch(/cst_|hash/i);

  await succeeding(maker.delete(`/api/admin/tokens/${script.id}`));
  expect(await statusOf(script)).toBe(401);
});

test("making one needs the password, and a code if enrolled", async () => {
  const maker = await account("staff");
  const app = await enrol(maker);
  const make = (fields) => maker.post("/api/admin/tokens", { ...wanted, ...fields });
  for (const proof of [{ password: "not this one", code: app.next() }, {}, { code: app.wrong() }])
    expect((await make(proof)).status).toBe(403);
  expect(await count("api_tokens where user_id = ?", maker.id)).toBe(0);
  await succeeding(make({ code: app.next() }));
});

test("of three that race for the last place, two are told of the limit", async () => {
  const maker = await account("staff");
  await rows(
    `with recursive n(i) as (select 1 union all select i + 1 from n where i < 49)
     insert into api_tokens (id, created_at, user_id, name, scopes, token_hash, expires_at)
     select 'held' || i, 0, ?, 'Held', '[]', 'held' || i, ? from n`,
    maker.id,
    Date.now() + 3_600_000,
  );
  const answers = await Promise.all([1, 2, 3].map(() => maker.post("/api/admin/tokens", wanted)));
  expect(answers.flatMap(({ json }) => json.error?.message ?? [])).toEqual(
    Array(2).fill("You can have 50 API tokens. Revoke one first."),
  );
});

test.each([
  [{ scopes: [] }, 400, "at least one"],
  [{ scopes: ["everything"] }, 400, "leads:read"],
  [{ scopes: ["tokens:write"] }, 400, "must be one of"],
  [{ scopes: ["audit:read"] }, 403, "does not have audit:read"],
  [{ days: 366 }, 400, "365 days"],
])("staff who ask for %o are refused", async (fields, status, words) => {
  const answer = await (await account("staff")).post("/api/admin/tokens", { ...wanted, ...fields });
  expect([answer.status, answer.json.error.message]).toEqual([status, expect.stringContaining(words)]);
});

test("a repeat after a lost answer makes no second token, and says what to do", async () => {
  const maker = await account("staff");
  const make = () => maker.post("/api/admin/tokens", wanted, { "Idempotency-Key": maker.id });
  await succeeding(make());
  expect((await make()).json.error.message).toContain("Revoke it");
  expect(await count("api_tokens where user_id = ?", maker.id)).toBe(1);
});

test("it does no more than its maker can now", async () => {
  const maker = await account("staff");
  const script = await scriptOf(maker, ["leads:read", "site:read"]);
  const giveRole = (role) => succeeding(owner.patch(`/api/admin/people/${maker.id}`, { role }));
  expect(await statusOf(script.with({ REQUIRE_STAFF_MFA: "true" }))).toBe(403);
  await giveRole("editor");
  expect([await statusOf(script), (await script.get("/api/admin/pages")).status]).toEqual([403, 200]);
  await giveRole("owner");
  expect([await statusOf(script), (await script.get("/api/admin/audit")).status]).toEqual([200, 403]);
  await giveRole("member");
  await giveRole("staff");
  expect(await statusOf(script)).toBe(401);
});

test("an owner's token cannot do what an owner does inside another scope's routes", async () => {
  const script = await scriptOf(owner, ["site:read", "site:write", "privacy:write"]);
  const firm = await succeeding(script.get("/api/admin/site/firm"));
  expect((await script.put("/api/admin/site/firm", { ...firm, heldSpamDays: 1 })).status).toBe(403);
  expect((await script.post("/api/admin/privacy/export", { email: owner.email })).status).toBe(403);
});

test("a timeline leaves out what the token has no scope for", async () => {
  const { id } = await repliedLead(owner);
  const kinds = async (...scopes) =>
    (await succeeding((await scriptOf(owner, scopes)).get(`/api/admin/contacts/${id}/timeline`))).items.map(
      ({ kind }) => kind,
    );
  expect(await kinds("leads:read")).not.toContain("reply");
  expect(await kinds("leads:read", "inbox:read")).toContain("reply");
});

test("a wrong token is not rescued by a good cookie, and a token opens no session", async () => {
  expect(await statusOf(visitor({ cookies: owner.cookies, token: "cst_wrong" }))).toBe(401);
  const script = await scriptOf(owner, ["leads:read"]);
  expect((await script.get("/api/auth/session")).json.user).toBeNull();
});

test("it outlasts Log Out, but not a new password", async () => {
  const [leaver, changer] = [await account("staff"), await account("staff")];
  const [first, second] = [await scriptOf(leaver, ["leads:read"]), await scriptOf(changer, ["leads:read"])];
  await leaver.post("/api/auth/logout");
  expect(await statusOf(first)).toBe(200);
  await succeeding(visitor().post("/api/auth/reset", { token: await resetToken(leaver.email), password }));
  await succeeding(changer.post("/api/account/password", { password, newPassword: password }));
  expect([await statusOf(first), await statusOf(second)]).toEqual([401, 401]);
});

test("staff see and revoke their own, and owners everyone's", async () => {
  const [maker, other] = [await account("staff"), await account("staff")];
  const { id } = await scriptOf(maker, ["leads:read"]);
  expect((await other.get("/api/admin/tokens")).json.total).toBe(0);
  expect((await other.delete(`/api/admin/tokens/${id}`)).status).toBe(404);
  expect((await owner.get("/api/admin/tokens")).text).toContain(id);
  await succeeding(owner.delete(`/api/admin/tokens/${id}`));
});

test("the log names the token behind a change, after it is gone too", async () => {
  const script = await scriptOf(owner, ["leads:write"], { name: "Web shop" });
  await succeeding(script.post("/api/admin/leads", enquiry()));
  await succeeding(owner.delete(`/api/admin/tokens/${script.id}`));
  const { items } = await succeeding(owner.get(`/api/admin/audit?q=${script.id}`));
  expect(items.filter(({ tokenName }) => tokenName === "Web shop")).toMatchObject([{ actorId: owner.id }]);
});

test("it expires, and leaves the list a month later", async () => {
  const script = await scriptOf(owner, ["leads:read"], { days: 1 });
  travel(24 * 60 + 1);
  expect(await statusOf(script)).toBe(401);
  travel(30 * 24 * 60);
  await cron();
  expect(await count("api_tokens where id = ?", script.id)).toBe(0);
});

test("a merge's preview needs the scopes that read all that it shows", async () => {
  const owner = await account("owner");
  const lead = () =>
    succeeding(owner.post("/api/admin/leads", { name: "Sample", email: newEmail(), message: "Phoned." }));
  const path = `/api/admin/contacts/${(await lead()).contactId}/merge?otherId=${(await lead()).contactId}`;
  const asking = async (scopes) =>
    (await (await scriptOf(owner, ["addresses:write", ...scopes])).get(path)).status;
  expect(await asking(["leads:read"])).toBe(403);
  expect(await asking(["leads:read", "invoices:read", "registrants:read", "emergencies:read"])).toBe(200);
});
