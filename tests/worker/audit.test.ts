import Papa from "papaparse";
import { v7 } from "uuid";
import { beforeAll, describe, expect, test } from "vitest";
import { dayIn } from "#contracts/days.ts";
import { logIn } from "../support/accounts.ts";
import { succeeding, tablesHolding } from "../support/records.ts";
import {
  account,
  count,
  cron,
  deliverAll,
  enquiry,
  password,
  rows,
  travel,
  visitor,
} from "../support/site.ts";
import { addTarget, localRun } from "../support/webhooks.ts";

let owner;
beforeAll(async () => {
  owner = await account("owner");
});
const entries = async (query) =>
  (await succeeding(owner.get(`/api/admin/audit?${new URLSearchParams(query)}`))).items;

async function entryFrom(daysAgo, action, actorId = owner.id) {
  const msecs = Date.now() - daysAgo * 86_400_000;
  const insert =
    "insert into audit_log (id, created_at, action, actor_id, address, details) values (?, ?, ?, ?, '192.0.2.1', '{\"n\":1}')";
  const id = v7({ msecs });
  await rows(insert, id, msecs, action, actorId);
  return id;
}

test("a failed sign-in names its source and the account, and nothing that was typed", async () => {
  const [person, guesser] = [await account("staff"), visitor()];
  await logIn(guesser, person.email, "a-wrong-guess");
  await logIn(guesser, "no-such-person@example.com", "a-wrong-guess");
  expect(await entries({ q: guesser.address })).toMatchObject([
    { action: "sign_in.failed", subjectId: null, details: { reason: "no such account" } },
    { description: "Sign-in failed", actorId: null, subjectId: person.id, address: guesser.address },
  ]);
  expect([await tablesHolding("no-such-person"), await tablesHolding("a-wrong-guess")]).toEqual([[], []]);
});

test("a refusal names who was refused and the route, but not its address", async () => {
  const editor = await account("editor");
  await editor.get("/api/admin/contacts/an-id?q=someone");
  await editor.post("/api/account/totp", { password: "not this one" });
  expect(await entries({ kind: "failures", person: editor.id })).toMatchObject([
    { action: "proof.failed" },
    { action: "access.refused", address: editor.address, details: { route: "GET /api/admin/contacts/:id" } },
  ]);
});

test("it is filtered by kind and day, and an export holds what the filters leave and is itself logged", async () => {
  const id = await entryFrom(10, "contacts.exported");
  const day = (ago) => dayIn("Europe/London", new Date(Date.now() - ago * 86_400_000));
  const filters = { kind: "exports", from: day(11), to: day(9) };
  expect(await entries(filters)).toMatchObject([{ id }]);
  for (const other of [{ kind: "access" }, { from: day(8) }, { to: day(12) }])
    expect(await entries({ ...filters, ...other })).toEqual([]);

  const { text } = await owner.get(`/api/admin/audit.csv?${new URLSearchParams(filters)}`);
  expect(Papa.parse(text.trim(), { header: true }).data).toMatchObject([
    { Id: id, Actor: "Sample owner", Address: "192.0.2.1" },
  ]);
  expect((await entries({ kind: "exports" }))[0]).toMatchObject({
    action: "audit.exported",
    address: owner.address,
  });
});

test("a webhook takes either the log or the leads", async () => {
  const [forLog, forLeads] = [await addTarget(owner, { takes: "audit" }), await addTarget(owner)];
  const guesser = visitor();
  await logIn(guesser, owner.email, "a wrong guess");
  await succeeding(visitor({ settings: localRun }).post("/api/enquiries", enquiry()));
  await deliverAll(localRun);
  const events = await forLog.events();
  expect(events.map(({ type, data }) => `${type} ${data.action}`).sort()).toEqual([
    "audit.logged sign_in.failed",
    "audit.logged webhook.added",
    "audit.logged webhook.added",
  ]);
  expect(events.map(({ data }) => data.address)).toContain(guesser.address);
  expect((await forLeads.events()).map(({ type }) => type)).toEqual([
    expect.stringMatching(/^(lead|enquiry)/),
  ]);
  for (const { id } of [forLog, forLeads])
    await succeeding(owner.with(localRun).delete(`/api/admin/webhooks/${id}`));
  expect((await forLog.events()).at(-1)).toMatchObject({
    type: "webhook.deleted",
    data: { actorId: owner.id },
  });
});

test.each([
  "update audit_log set action = 'nothing.happened' where id = ?",
  "update audit_log set actor_id = null where id = ?",
  "update audit_log set created_at = 0 where id = ?",
  "update audit_log set details = null where id = ?",
  "update audit_log set address = null where id = ?",
  "update audit_log set contact_id = 'someone' where id = ?",
  "delete from audit_log where id = ?",
  "insert or replace into audit_log (id, created_at, action) values (?, 0, 'nothing.happened')",
])("the database refuses: %s", async (statement) => {
  await expect(rows(statement, await entryFrom(89, "sign_in.failed"))).rejects.toThrow("append_only");
});

test("after 90 days a failure goes and a change loses only its address", async () => {
  const ids = [
    await entryFrom(91, "sign_in.failed"),
    await entryFrom(91, "role.changed"),
    await entryFrom(89, "access.refused"),
  ];
  await cron();
  expect(
    await rows("select action, address from audit_log where id in (?, ?, ?) order by created_at", ...ids),
  ).toEqual([
    { action: "role.changed", address: null },
    { action: "access.refused", address: "192.0.2.1" },
  ]);
  await expect(rows("delete from audit_log where id = ?", ids[1])).rejects.toThrow("append_only");
});

test("a member's network addresses are in their export and go with their account, but a colleague's stay", async () => {
  for (const [role, left] of [
    ["member", 0],
    ["staff", 2],
  ]) {
    const person = await account(role);
    await logIn(person, person.email, "a wrong guess");
    expect((await person.get("/api/account/export")).text).toContain(person.address);
    await succeeding(person.delete("/api/account", { password }));
    expect(await count("audit_log where address = ? and action <> 'person.removed'", person.address)).toBe(
      left,
    );
  }
  expect(await count("audit_log where action = 'person.removed' and address is not null")).toBe(1);
});

describe("a flood of failures", () => {
  const fail = (address) => visitor({ address, token: "cst_wrong" }).get("/api/admin/enquiries");
  const logged = () => count("audit_log where action in ('token.refused', 'failures.unlogged')");

  test("from one network is logged 50 times an hour, and then once as a flood", async () => {
    const before = await logged();
    await Promise.all(Array.from({ length: 80 }, () => fail("203.0.113.9")));
    expect(await logged()).toBe(before + 51);
    travel(61);
    await fail("203.0.113.9");
    expect(await logged()).toBe(before + 52);
  });

  test("from many stops at the day's share, and hides no attempt on a colleague's account", async () => {
    await rows("delete from throttles");
    await fail();
    // The day's counter is the one that lasts longest.
    await rows("update throttles set used = 1998 where resets_at = (select max(resets_at) from throttles)");
    const before = await logged();
    for (let n = 0; n < 20; n++) await fail();
    expect([await logged(), await count("throttles")]).toEqual([before + 3, 5]);
    const guesser = visitor();
    await logIn(guesser, owner.email, "a wrong guess");
    expect(await entries({ q: guesser.address })).toMatchObject([{ action: "sign_in.failed" }]);
  });
});
