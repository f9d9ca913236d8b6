import { beforeAll, beforeEach, describe, expect, test } from "vitest";
import { spamTrapField } from "#contracts/lead-wording.ts";
import { freeSlot } from "../support/records.ts";
import {
  account,
  consultation,
  count,
  cron,
  deliverAll,
  enquiry,
  lostMessages,
  mailTo,
  newEmail,
  rows,
  seed,
  travel,
  visitor,
} from "../support/site.ts";

let staff;
beforeAll(async () => {
  await seed();
  staff = await account("staff", { settings: lostMessages });
});
beforeEach(async () => {
  for (const table of ["outbox", "local_mailbox", "throttles", "bookings", "leads", "contacts"])
    await rows(`delete from ${table}`);
});

async function send(body, { path = "/api/enquiries", settings } = {}) {
  const { json } = await visitor({ settings: { ...lostMessages, ...settings } }).post(path, body);
  const [{ contact_id: contactId }] = await rows("select contact_id from leads where id = ?", json.id);
  return { ...body, id: json.id, contactId };
}
const request = (fields) => send(consultation(fields), { path: "/api/consultations" });
const spam = (fields) => send(enquiry({ message: "Cheap backlinks for your website.", ...fields }));
const bulk = async (action, which, list = "enquiry") =>
  (await staff.post("/api/admin/leads/bulk", { list, action, ...which })).json;
const listed = async (list) => (await staff.get(`/api/admin/${list}`)).json.items.map(({ id }) => id);
const unanswered = async () => (await staff.get("/api/admin/attention")).json.unansweredLeads;
const stageOf = async ({ contactId }) => (await staff.get(`/api/admin/contacts/${contactId}`)).json.stage;

describe("past the hour's mails to the team", () => {
  const settings = { ...lostMessages, LEAD_MAILS_PER_HOUR: "3" };
  const arrive = (total) => Promise.all(Array.from({ length: total }, () => send(enquiry(), { settings })));
  const subjects = async () => (await mailTo("team@example.com")).map(({ subject }) => subject).reverse();
  const own = "New enquiry from Sample Visitor";

  test("each lead is counted in one digest, five minutes apart, and still gets its receipt", async () => {
    travel(0);
    await arrive(7);
    await send(consultation(), { path: "/api/consultations", settings });
    await Promise.all([cron(settings), cron(settings)]);
    await arrive(1);
    await cron(settings);
    expect(await subjects()).toEqual([own, own, own, "Digest: 5 more leads have arrived"]);
    const [{ text }] = await mailTo("team@example.com");
    expect(text).toContain("Enquiries: 4\nConsultation requests: 1");
    expect(text).not.toContain("Sample Visitor");

    for (const _ of [1, 2]) {
      travel(5);
      await cron(settings);
    }
    expect((await subjects()).slice(4)).toEqual(["Digest: 1 more lead has arrived"]);
    expect(await count("outbox where kind = 'lead.receipt' and status = 'sent'")).toBe(9);
  });

  test("a lead has its own mail again in the next hour", async () => {
    await arrive(4);
    travel(61);
    await arrive(1);
    expect(await subjects()).toEqual([own, own, own, own]);
  });

  test("no digest counts what staff have already cleared", async () => {
    await arrive(5);
    await bulk("close", { matching: {} });
    await cron(settings);
    expect(await subjects()).toEqual([]);
  });
});

describe("marking as spam", () => {
  test("takes what matches, with its contacts and its unsent mail, and leaves the rest", async () => {
    const [first, kept, last] = [await spam(), await spam(), await spam()];
    const [real, later] = [await send(enquiry()), await spam()];
    expect(await bulk("spam", { matching: { q: "backlinks" }, upTo: real.id, except: [kept.id] })).toEqual({
      changed: 2,
      next: null,
    });
    expect(await listed("held")).toEqual([last.id, first.id]);
    expect(await listed("contacts")).toEqual([later, real, kept].map(({ contactId }) => contactId));
    expect(await unanswered()).toBe(3);
    await deliverAll();
    expect([await count("local_mailbox"), await mailTo(first.email)]).toEqual([6, []]);
    expect(await rows("select action, details from audit_log where action like '%spam'")).toEqual([
      { action: "leads.marked_as_spam", details: '{"leads":2}' },
    ]);
  });

  test("keeps a contact that was there before, or has any other record", async () => {
    const [imported, noted, earlier] = [newEmail(), await spam(), await send(enquiry())];
    await rows(
      "insert into contacts (id, created_at, email, search_key) values (?, 1, ?, '')",
      crypto.randomUUID(),
      imported,
    );
    await staff.post(`/api/admin/contacts/${noted.contactId}/entries`, {
      kind: "note",
      text: "Is this real?",
    });
    const [onImported] = [await spam({ email: imported }), await spam({ email: earlier.email })];
    expect((await bulk("spam", { matching: { q: "backlinks" } })).changed).toBe(3);
    expect([await count("contacts"), await stageOf(onImported), await stageOf(earlier)]).toEqual([
      3,
      null,
      "new",
    ]);
    expect(await mailTo(imported)).toEqual([]);
  });

  test("by a filter passes over leads that staff have worked, which can still be ticked", async () => {
    const [called, won] = [await spam(), await spam()];
    await staff.post(`/api/admin/contacts/${called.contactId}/entries`, { kind: "call", text: "Spoke." });
    await staff.patch(`/api/admin/contacts/${won.contactId}`, { stage: "won" });
    expect((await bulk("spam", { matching: {} })).changed).toBe(0);
    expect((await bulk("spam", { ids: [called.id] })).changed).toBe(1);
  });

  test("goes through more than one request can take, each lead once", async () => {
    await spam();
    await rows(
      `with recursive n(i) as (select 1 union all select i + 1 from n where i < 1200)
       insert into leads (id, created_at, kind, contact_id, name, email, search_key, source, message)
       select substr(id, 1, 28) || printf('%08x', i), created_at, kind, contact_id, name, email, '', source, message from n, leads`,
    );
    const first = await bulk("spam", { matching: {} });
    const second = await bulk("spam", { matching: {}, upTo: first.next });
    expect([first.changed, second]).toEqual([1000, { changed: 201, next: null }]);
    expect([await unanswered(), await count("contacts")]).toEqual([0, 0]);
  });
});

describe("closing", () => {
  test("ends the wait without counting as a reply, and withdraws unsent mail", async () => {
    const [closed, other] = [await spam(), await spam()];
    const second = await send(enquiry({ email: other.email }));
    const which = { ids: [closed.id, other.id] };
    expect([(await bulk("close", which)).changed, (await bulk("close", which)).changed]).toEqual([2, 0]);
    expect([await unanswered(), await stageOf(closed), await stageOf(second)]).toEqual([1, "lost", "new"]);
    expect([await count("leads where answered_at is not null"), await mailTo(closed.email)]).toEqual([0, []]);
  });

  test("cancels consultation requests, but neither it nor spam touches a booked time or another list", async () => {
    await request();
    await request({ startsAt: await freeSlot() });
    await spam();
    expect((await bulk("close", { matching: {} }, "consultation")).changed).toBe(1);
    expect(await rows("select status from leads order by id")).toEqual([
      { status: "cancelled" },
      { status: "pending" },
      { status: null },
    ]);
    expect((await bulk("spam", { matching: {} }, "consultation")).changed).toBe(1);
    expect(await unanswered()).toBe(1);
  });
});

test("held leads are deleted together, and an ordinary lead named among them is not", async () => {
  const [held, real] = [await spam({ [spamTrapField]: "filled" }), await send(enquiry())];
  expect((await bulk("delete", { ids: [held.id, real.id] }, "held")).changed).toBe(1);
  expect([await listed("held"), await listed("enquiries")]).toEqual([[], [real.id]]);
});

test.each([
  ["no leads named", "spam", {}],
  ["an unknown filter", "spam", { matching: { company: "Sample" } }],
  ["deleting from an open list", "delete", { matching: {} }],
])("a bulk change with %s is refused", async (_, action, which) => {
  await spam();
  expect((await bulk(action, which)).error.code).toBe("invalid");
  expect(await unanswered()).toBe(1);
});

// Last, since a month ends the session.
test("marking as spam can be undone for 30 days however old the lead, with no second round of mail", async () => {
  const [undone, left] = [await spam(), await spam()];
  await rows("update leads set created_at = created_at - 100 * 86400000");
  await bulk("spam", { ids: [undone.id, left.id] });
  await cron(lostMessages);
  expect((await staff.post(`/api/admin/held/${undone.id}/release`)).status).toBe(200);
  expect([await listed("enquiries"), await unanswered()]).toEqual([[undone.id], 1]);
  const keptAfter = async (days) => {
    travel(days * 24 * 60);
    await cron(lostMessages);
    return count("leads");
  };
  expect([await keptAfter(29), await keptAfter(2)]).toEqual([2, 1]);
  expect(await count("outbox where status = 'waiting'")).toBe(0);
});
