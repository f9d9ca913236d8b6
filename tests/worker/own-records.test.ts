import { beforeAll, expect, inject, test } from "vitest";
import { resetToken, verifiedMember } from "../support/accounts.ts";
import { clientRoutes } from "../support/clients.ts";
import { freeSlot, invoice, sendEveryForm, succeeding } from "../support/records.ts";
import { account, consultation, mailTo, newEmail, password, rows, seed, visitor } from "../support/site.ts";

let staff;
beforeAll(async () => {
  await seed();
  await rows("update webinars set join_url = 'https://meet.example.com/room'");
  staff = await account("staff");
});

const lists = [
  "/api/account/consultations",
  "/api/account/registrations",
  "/api/account/invoices",
  "/api/assistant/conversations",
];
const totals = (person) => Promise.all(lists.map(async (path) => (await person.get(path)).json.total));
const everything = (person) => Promise.all(lists.map(async (path) => (await person.get(path)).json));

async function clientRecords(person, email, mark) {
  const ids = await sendEveryForm(person, email, mark);
  return {
    ...ids,
    invoice: (await succeeding(staff.post("/api/admin/invoices", invoice({ email, description: mark })))).id,
  };
}

test("a member sees their own records, and moves and cancels them", async () => {
  const member = await verifiedMember();
  const ids = await clientRecords(member, member.email, "own");
  expect(await totals(member)).toEqual([1, 1, 1, 1]);

  const startsAt = await freeSlot();
  const booking = `/api/account/consultations/${ids.consultation}`;
  expect(await succeeding(member.post(`${booking}/move`, { startsAt }))).toMatchObject({
    startsAt,
    status: "pending",
  });
  expect(await succeeding(member.post(`${booking}/cancel`))).toMatchObject({
    status: "cancelled",
    canChange: false,
  });

  const registration = async () => (await member.get("/api/account/registrations")).json.items[0];
  expect(await registration()).toMatchObject({ attending: true, joinUrl: "https://meet.example.com/room" });
  await succeeding(member.post(`/api/account/registrations/${ids.registration}/cancel`));
  expect(await registration()).toMatchObject({ cancelled: true, joinUrl: null });
});

test("no member route reads or changes another member's record, given its id", async () => {
  const [victim, other] = [await verifiedMember(), await verifiedMember()];
  const ids = await clientRecords(victim, victim.email, "private-matter");
  const before = await everything(victim);
  const body = {
    startsAt: await freeSlot(),
    message: "What did I say?",
    conversationId: ids.conversation,
    name: "Mine",
  };
  const routes = inject("apiRoutes").filter(
    ([, path]) => /^\/api\/(account|assistant)/.test(path) && !clientRoutes.test(path),
  );
  expect(routes.length).toBeGreaterThan(15);

  for (const [method, route] of routes) {
    for (const path of new Set(Object.values(ids).map((id) => route.replace(/0{8}-[\d-]+/, id)))) {
      const { status, text } = await other.send(
        method,
        path,
        method === "GET" ? undefined : { ...body, password: path === route ? undefined : password },
      );
      expect(text, path).not.toMatch(new RegExp(`private-matter|${victim.email}`));
      if (path !== route) expect([method, route, status]).toEqual([method, route, 404]);
    }
  }
  await succeeding(other.delete("/api/account", { password }));
  expect(await everything(victim)).toEqual(before);
});

test("a form that one account sends under another's address stays with its sender", async () => {
  const [holder, sender] = [await verifiedMember(), await verifiedMember()];
  await succeeding(
    sender.post("/api/consultations", consultation({ email: holder.email, message: "for-the-sender" })),
  );
  expect([(await totals(holder))[0], (await totals(sender))[0]]).toEqual([0, 1]);
  expect((await holder.get("/api/account/export")).text).not.toContain("for-the-sender");
});

test("registering a stranger's address reveals and erases nothing of theirs, and a reset takes it back", async () => {
  const email = newEmail();
  const ids = await clientRecords(visitor(), email, "strangers-matter");
  const squatter = await account("member", { email });
  expect(await totals(squatter)).toEqual([0, 0, 0, 0]);
  expect((await squatter.get("/api/account/export")).text).not.toContain("strangers-matter");
  expect((await squatter.post(`/api/account/consultations/${ids.consultation}/cancel`)).status).toBe(404);
  const mails = (await mailTo(email)).length;
  await succeeding(squatter.delete("/api/account", { password }));
  expect(await mailTo(email)).toHaveLength(mails);

  const again = await account("member", { email });
  const holder = visitor();
  await succeeding(
    holder.post("/api/auth/reset", { token: await resetToken(email), password: "the true holder's own" }),
  );
  expect(await totals(holder)).toEqual([1, 1, 1, 0]);
  expect((await again.get("/api/account/consultations")).status).toBe(401);
});

test("an invoice is checked, numbered once, and can be changed but not lost", async () => {
  const member = await verifiedMember();
  const first = invoice({ email: member.email, currency: "jpy" });
  const { id } = await succeeding(staff.post("/api/admin/invoices", first));
  expect((await staff.post("/api/admin/invoices", first)).json.error.fields).toEqual({
    number: "Another invoice has this number",
  });
  const wrong = {
    amountMinor: 12.5,
    currency: "XYZ",
    dueOn: "2031-02-30",
    paymentUrl: "javascript:alert(1)",
  };
  const { json } = await staff.put(`/api/admin/invoices/${id}`, { ...first, ...wrong });
  expect(Object.keys(json.error.fields)).toEqual(Object.keys(wrong));
  await succeeding(staff.put(`/api/admin/invoices/${id}`, { ...first, status: "paid" }));
  expect((await member.get("/api/account/invoices")).json.items).toMatchObject([
    { id, currency: "JPY", status: "paid" },
  ]);
});
