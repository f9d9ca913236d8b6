import { beforeAll, expect, test, vi } from "vitest";
import { spamTrapField } from "#contracts/lead-wording.ts";
import { contactOf, contactPath, freeSlot, sendEveryForm, succeeding } from "../support/records.ts";
import {
  account,
  consultation,
  count,
  enquiry,
  mailTo,
  newEmail,
  rows,
  seed,
  stillAtWork,
  travel,
  visitor,
} from "../support/site.ts";

let staff;
beforeAll(async () => {
  await seed();
  staff = await account("staff");
});

async function newLead(fields) {
  const body = enquiry(fields);
  const { id } = await succeeding(visitor().post("/api/enquiries", body));
  return { id, email: body.email, path: await contactPath(body.email) };
}
const home = (query = "") => succeeding(staff.get(`/api/admin/home${query}`));
const isWaiting = async ({ path }) => (await staff.get(path)).json.unanswered > 0;
const barOf = (bars, label) => bars.find((bar) => bar.label === label)?.total ?? 0;

test("a contact's timeline has every form, note and mail, newest first, and no mailed link", async () => {
  const email = newEmail();
  await sendEveryForm(visitor(), email, "timeline");
  const path = await contactPath(email);
  await succeeding(staff.post(`${path}/entries`, { kind: "note", text: "Met at a conference." }));
  const { json, text } = await staff.get(`${path}/timeline`);
  expect(json.items.map(({ kind }) => kind).filter((kind) => kind !== "mail")).toEqual([
    "note",
    "suggestion",
    "registration",
    "consultation",
    "enquiry",
  ]);
  expect(json.items[0]).toMatchObject({ author: "Sample staff", text: "Met at a conference." });
  expect(json.items.map(({ title }) => title)).toContain("Your consultation is booked");
  expect(text).not.toContain("token=");
});

test("a long timeline pages through every table without a gap or a repeat", async () => {
  const lead = await newLead();
  for (let n = 0; n < 55; n++) {
    await succeeding(staff.post(`${lead.path}/entries`, { kind: "note", text: `Note ${n}` }));
    if (n % 10 === 0) await newLead({ email: lead.email });
  }
  const first = (await staff.get(`${lead.path}/timeline`)).json;
  const second = (await staff.get(`${lead.path}/timeline?cursor=${first.next}`)).json;
  expect(second.next).toBeNull();
  expect(new Set([...first.items, ...second.items].map(({ id }) => id)).size).toBe(first.total);
  expect(first.total).toBe(55 + 7 + 3);
});

test("a reply goes once, as text, with Reply-To set to its writer, and answers the lead", async () => {
  const lead = await newLead();
  const reply = { subject: "Scope\r\nBcc: other@example.com", text: "<b>Tuesday</b> suits us." };
  const send = () =>
    succeeding(staff.post(`${lead.path}/replies`, reply, { "Idempotency-Key": "one reply" }));
  expect(await send()).toEqual(await send());
  const replies = (await mailTo(lead.email)).filter(({ text }) => text.includes("Tuesday"));
  expect(replies).toMatchObject([{ replyTo: staff.email, subject: expect.not.stringMatching(/[\r\n]/) }]);
  expect(replies[0].html).toContain("&lt;b&gt;Tuesday");
  expect((await staff.get(lead.path)).json).toMatchObject({ stage: "contacted", unanswered: 0 });
  expect((await staff.get(`${lead.path}/timeline`)).json.items[0]).toMatchObject({
    kind: "reply",
    status: "sent",
  });
});

test.each([
  ["note", true],
  ["call", false],
  ["outside-reply", false],
])("after a %s, that the lead still waits is %s", async (kind, waits) => {
  const lead = await newLead();
  await succeeding(staff.post(`${lead.path}/entries`, { kind, text: "Done." }));
  expect(await isWaiting(lead)).toBe(waits);
});

test("lists and exports filter by stage, assignee and service", async () => {
  const [lead, other] = [await newLead(), consultation({ service: "red-teaming" })];
  await succeeding(visitor().post("/api/consultations", other));
  await succeeding(staff.patch(lead.path, { stage: "proposal", assigneeId: staff.id }));
  const emails = async (list) => (await staff.get(`/api/admin/${list}`)).json.items.map(({ email }) => email);
  for (const list of ["contacts?stage=proposal", `enquiries?assignee=${staff.id}`])
    expect(await emails(list)).toEqual([lead.email]);
  for (const list of ["contacts", "consultations"])
    expect(await emails(`${list}?service=red-teaming`)).toEqual([other.email]);
  expect(await emails("contacts?assignee=none")).not.toContain(lead.email);
  expect((await staff.get("/api/admin/contacts.csv?stage=proposal")).text.trim().split("\n")).toHaveLength(2);
  expect((await staff.get("/api/admin/contacts?stage=nonsense")).status).toBe(400);
});

test("only staff can be assigned, and one who leaves the staff leaves their contacts unassigned", async () => {
  const [lead, member, leaver, owner] = [
    await newLead(),
    await account(),
    await account("staff"),
    await account("owner"),
  ];
  expect((await staff.patch(lead.path, { assigneeId: member.id })).status).toBe(400);
  await succeeding(staff.patch(lead.path, { assigneeId: leaver.id }));
  await succeeding(owner.delete(`/api/admin/people/${leaver.id}`));
  expect((await contactOf(lead.email)).assignee_id).toBeNull();
});

test("a lost contact who writes again is new, and a won one stays won", async () => {
  for (const [stage, after] of [
    ["lost", "new"],
    ["won", "won"],
  ]) {
    const lead = await newLead();
    await succeeding(staff.patch(lead.path, { stage }));
    expect(await isWaiting(lead)).toBe(false);
    await newLead({ email: lead.email });
    expect((await staff.get(lead.path)).json).toMatchObject({ stage: after, unanswered: 1 });
  }
});

test("a lead added by hand is a contact at once, and no one is mailed", async () => {
  const email = newEmail();
  const { contactId } = await succeeding(
    staff.post("/api/admin/leads", { name: "Sample Caller", email, message: "Phoned.", source: "Referral" }),
  );
  expect((await staff.get(`/api/admin/contacts/${contactId}`)).json).toMatchObject({ email, stage: "new" });
  expect(await count("outbox where contact_id = ?", contactId)).toBe(0);
});

test.each([
  [{ utmSource: "LinkedIn", referrer: "https://www.example.org/" }, "linkedin"],
  [{ referrer: "https://www.example.org/page" }, "example.org"],
  [{ landingPage: "/siem" }, "Direct"],
  ["nonsense", "Not recorded"],
])("a lead with the origin %j counts under %s", async (origin, source) => {
  const { id } = await newLead({ origin });
  expect((await staff.get(`/api/admin/leads/${id}`)).json.source).toBe(source);
});

test("the home screen has the oldest unanswered first, due follow-ups, and today's bookings in the reader's zone", async () => {
  await rows("update leads set needs_reply = 0");
  const [older, newer] = [await newLead(), await newLead()];
  await succeeding(staff.patch(newer.path, { followUpOn: "2020-01-01" }));
  await succeeding(staff.patch(older.path, { followUpOn: "2999-01-01" }));
  const startsAt = await freeSlot();
  const booked = await succeeding(visitor().post("/api/consultations", consultation({ startsAt })));
  const { unanswered, followUps, consultations } = await home();
  expect(unanswered.map(({ id }) => id)).toEqual([older.id, newer.id]);
  expect(followUps).toMatchObject([{ email: newer.email }]);
  expect(consultations).toEqual([]);

  // Before dawn in London, when it is still the evening before in Los Angeles.
  vi.setSystemTime(`${startsAt.slice(0, 10)}T02:00:00Z`);
  const colleague = await account("staff");
  const today = async (zone) =>
    (await colleague.get(`/api/admin/home?timeZone=${zone}`)).json.consultations.map(({ id }) => id);
  expect(await today("Europe/London")).toContain(booked.id);
  expect(await today("America/Los_Angeles")).toEqual([]);
});

test("time to first reply counts the first answer alone", async () => {
  const lead = await newLead();
  const before = (await home()).charts.replies;
  for (const minutes of [300, 2000]) {
    travel(minutes);
    await stillAtWork();
    await succeeding(staff.post(`${lead.path}/entries`, { kind: "call", text: "Spoke." }));
  }
  const gained = (await home()).charts.replies.map(({ label, total }) => total - barOf(before, label));
  expect(gained).toEqual([0, 0, 1, 0, 0]);
});

test("the running totals equal a real count, after holds, releases and erasures", async () => {
  const trapped = () => succeeding(visitor().post("/api/enquiries", enquiry({ [spamTrapField]: "filled" })));
  const [released, deleted] = [await trapped(), await trapped(), await trapped()];
  await succeeding(staff.post(`/api/admin/held/${released.id}/release`));
  await succeeding(staff.delete(`/api/admin/held/${deleted.id}`));
  await succeeding(staff.post("/api/admin/privacy/erasure", { email: (await newLead()).email }));

  const open = "leads where held_reason is null";
  const real = {
    contacts: "contacts",
    enquiries: `${open} and kind = 'enquiry'`,
    consultations: `${open} and kind = 'consultation'`,
  };
  for (const [list, from] of Object.entries(real))
    expect((await staff.get(`/api/admin/${list}`)).json.total).toBe(await count(from));
  expect((await staff.get("/api/admin/attention")).json).toMatchObject({
    heldLeads: 1,
    unansweredLeads: await count(`${open} and needs_reply`),
  });
  const { weeks, sources, services } = (await home()).charts;
  for (const bars of [weeks, sources, services])
    expect(bars.reduce((sum, { total }) => sum + total, 0)).toBe(await count(open));
});
