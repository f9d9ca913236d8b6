import { hash } from "node:crypto";
import { beforeAll, describe, expect, test } from "vitest";
import { scriptOf, tally } from "../support/accounts.ts";
import { acceptance, adding, newDeal, proposal } from "../support/clients.ts";
import { contactOf, succeeding, tablesHolding } from "../support/records.ts";
import { account, count, cron, mailTo, rows, seed, stillAtWork, travel, visitor } from "../support/site.ts";

let staff;
beforeAll(async () => {
  await seed();
  staff = await account("owner");
});

const accept = (token, fields) =>
  visitor().post("/api/proposals/accept", { ...acceptance(token), ...fields });
const view = (token) => succeeding(visitor().get(`/api/proposals?token=${token}`));
const move = (id, change) => staff.patch(`/api/admin/deals/${id}`, change);

describe("deals", () => {
  test("a contact's stage is the furthest of their deals, and staff can still set it", async () => {
    const first = await newDeal(staff);
    const stage = async () => (await contactOf(first.email)).stage;
    expect(await stage()).toBe("qualified");
    const second = await adding(staff)("/deals", {
      title: "More",
      contactId: first.contactId,
      currency: "EUR",
      stage: "won",
    });
    expect((await move(first.id, { stage: "lost" })).json.error.fields).toEqual({
      lostReason: "Say why it was lost",
    });
    await succeeding(move(first.id, { stage: "lost", lostReason: "Price" }));
    expect(await stage()).toBe("won");
    await succeeding(staff.patch(`/api/admin/contacts/${first.contactId}`, { stage: "contacted" }));
    await succeeding(move(second, { title: "Renamed" }));
    expect(await stage()).toBe("contacted");
  });

  test("the board's totals equal the rows' in each currency, through moves, deletions and a leaver", async () => {
    const leaver = await account("staff");
    const [a, b] = [
      await newDeal(leaver, { amountMinor: 5, currency: "JPY" }),
      await newDeal(staff, { amountMinor: 7 }),
    ];
    await newDeal(staff, { amountMinor: 11, currency: "JPY" });
    await succeeding(move(a.id, { stage: "proposal", currency: "KWD" }));
    await succeeding(staff.delete(`/api/admin/deals/${b.id}`));
    await rows("update users set role = 'editor' where id = ?", leaver.id);
    for (const [query, where] of [
      ["", "true"],
      ["?owner=none", "owner_id is null"],
    ]) {
      const { columns } = await succeeding(staff.get(`/api/admin/deals/board${query}`));
      const counted = await rows(
        `select stage, currency, count(*) as deals, sum(amount_minor) as amountMinor from deals where ${where} group by 1, 2`,
      );
      expect(counted.length).toBeGreaterThan(0);
      expect(new Set(columns.flatMap(({ totals }) => totals))).toEqual(new Set(counted));
    }
  });

  test("a task is due to its owner from its day until it is done", async () => {
    const [owner, other] = [await account("staff"), await account("staff")];
    const id = await adding(owner)("/tasks", { title: "Ring back", dueOn: "2031-05-02" });
    const due = async (who, day) => (await who.get(`/api/admin/tasks?whose=mine&dueBy=${day}`)).json.total;
    expect([
      await due(owner, "2031-05-01"),
      await due(owner, "2031-05-02"),
      await due(other, "2031-05-02"),
    ]).toEqual([0, 1, 0]);
    await succeeding(other.patch(`/api/admin/tasks/${id}`, { done: true }));
    expect(await due(owner, "2031-05-02")).toBe(0);
  });
});

describe("proposals", () => {
  test("opening the link accepts nothing, and of three acceptances at once one is made", async () => {
    const deal = await newDeal(staff, { amountMinor: 1 });
    const { id, token } = await deal.propose({ taxPercent: 20 });
    expect((await mailTo(deal.email))[0].subject).toMatch(/proposal/i);
    expect((await visitor().get(`/api/proposals/pdf?token=${token}`)).text).toMatch(/^%PDF/);
    expect(await view(token)).toMatchObject({ state: "sent", proposal: { totalMinor: 240_000 } });
    expect(tally([await accept(token, { authorised: false }), await accept(token, { name: " " })])).toEqual([
      400, 400,
    ]);

    expect(tally(await Promise.all([accept(token), accept(token), accept(token)]))).toEqual([200, 409, 409]);
    expect(await deal.read()).toMatchObject({
      stage: "won",
      amountMinor: 200_000,
      companyName: "Sample Buyers Ltd",
    });
    expect(await count("engagements where deal_id = ?", deal.id)).toBe(1);
    const [kept] = await rows("select * from proposals where id = ?", id);
    expect(kept).toMatchObject({
      hash: hash("sha256", kept.document),
      accepted_name: "Sample Signer",
      accepted_from: expect.stringContaining("2001:db8"),
    });
    for (const side of [deal.email, staff.email]) {
      const copies = (await mailTo(side)).filter(({ text }) => text.includes(kept.hash));
      expect(copies).toHaveLength(1);
      expect(copies[0].text).toContain("recorded acceptance");
    }

    const invoice = () => staff.post(`/api/admin/proposals/${id}/invoice`);
    expect(tally(await Promise.all([invoice(), invoice()]))).toEqual([201, 409]);
    expect(await rows("select amount_minor from invoices where email = ?", deal.email)).toEqual([
      { amount_minor: 240_000 },
    ]);
  });

  test("one that is replaced, withdrawn, declined, lost or expired cannot be accepted", async () => {
    const deal = await newDeal(staff);
    const endings = {
      replaced: () => deal.propose(),
      withdrawn: ({ id }) => succeeding(staff.post(`/api/admin/proposals/${id}/withdraw`)),
      declined: ({ token }) => succeeding(visitor().post("/api/proposals/decline", { token })),
      "been withdrawn": () => succeeding(move(deal.id, { stage: "lost", lostReason: "Price" })),
      expired: () => travel(3 * 24 * 60),
    };
    for (const [word, end] of Object.entries(endings)) {
      const sent = await deal.propose({
        validUntil: new Date(Date.now() + 86_400_000).toISOString().slice(0, 10),
      });
      await end(sent);
      const { status, json } = await accept(sent.token);
      expect([status, json.error.message]).toEqual([409, expect.stringContaining(word)]);
    }
    expect(await count("engagements where deal_id = ?", deal.id)).toBe(0);
  });

  test("once sent it cannot be changed, even in the database", async () => {
    const deal = await newDeal(staff);
    const { id, token } = await deal.propose();
    expect((await staff.put(`/api/admin/proposals/${id}`, proposal({ version: 1 }))).status).toBe(409);
    await expect(rows("update proposals set document = '{}' where id = ?", id)).rejects.toThrow(
      "cannot be changed",
    );
    await succeeding(accept(token));
    expect((await staff.delete(`/api/admin/deals/${deal.id}`)).status).toBe(409);
    await expect(rows("delete from proposals where id = ?", id)).rejects.toThrow("cannot be deleted");
  });

  test("its text stays text, and a question reaches the deal's owner once", async () => {
    const owner = await account("staff");
    const { token } = await (await newDeal(owner)).propose({
      content: "<script>x()</script> [a](javascript:x())",
    });
    expect((await view(token)).proposal.contentHtml).not.toMatch(/<script|href="javascript/);
    const asker = visitor();
    const ask = () =>
      succeeding(
        asker.post(
          "/api/proposals/questions",
          { token, message: "Is a retest included?" },
          { "Idempotency-Key": "one" },
        ),
      );
    await ask();
    await ask();
    expect(
      (await mailTo(owner.email)).filter(({ text }) => text.includes("Is a retest included?")),
    ).toHaveLength(1);
    expect(await count("tasks where owner_id = ?", owner.id)).toBe(1);
  });

  test("a service's template fills a new one, and a corrected address ends the old link", async () => {
    const template = {
      ...proposal({ content: "For {{client}}" }),
      service: "siem",
      currency: "GBP",
      version: 0,
    };
    await succeeding(staff.put("/api/admin/proposal-template", template));
    expect((await staff.put("/api/admin/proposal-template", template)).status).toBe(409);
    const deal = await newDeal(staff, { service: "siem" });
    expect((await staff.get(`/api/admin/deals/${deal.id}/proposal-template`)).json).toMatchObject({
      content: "For Sample Buyers Ltd",
      lines: template.lines,
    });
    const { token } = await deal.propose();
    await succeeding(
      staff.patch(`/api/admin/contacts/${deal.contactId}/details`, { email: `right-${deal.email}` }),
    );
    expect((await accept(token)).status).toBe(404);
    expect((await mailTo(`right-${deal.email}`))[0].subject).toMatch(/proposal/i);
  });

  test("a script that has only leads can neither read of one nor have it sent to another address", async () => {
    const [deal, script] = [await newDeal(staff), await scriptOf(staff, ["leads:read", "leads:write"])];
    await deal.propose({ title: "Quokka review" });
    const [contact, email] = [`/api/admin/contacts/${deal.contactId}`, `other-${deal.email}`];
    expect((await staff.get(`${contact}/timeline`)).text).toMatch(/Your proposal from .*Quokka/);
    expect(JSON.stringify(await succeeding(script.get(`${contact}/timeline`)))).not.toContain("Quokka");
    expect((await script.get("/api/admin/reports/people?measure=proposals")).status).toBe(403);
    expect((await script.patch(`${contact}/details`, { email })).status).toBe(403);
    await succeeding(script.patch(`${contact}/details`, { email: deal.email, name: "Another Name" }));
  });

  test("questions that arrive together stop at the limit, and say so", async () => {
    const { id, token } = await (await newDeal(staff)).propose();
    const ask = (_, n) => visitor().post("/api/proposals/questions", { token, message: `Question ${n}` });
    const refused = (await Promise.all(Array.from({ length: 25 }, ask))).filter(({ json }) => json.error);
    expect(refused.map(({ json }) => json.error.message)).toEqual(
      Array(5).fill(expect.stringContaining("takes 20 questions")),
    );
    expect(await count("proposal_events where proposal_id = ? and kind = 'question'", id)).toBe(20);
  });

  test("while one is out, its deal can gain a company but not change it", async () => {
    const company = () => adding(staff)("/companies", { name: crypto.randomUUID() });
    const [deal, first, second] = [await newDeal(staff), await company(), await company()];
    const { id } = await deal.propose();
    await succeeding(move(deal.id, { companyId: first }));
    expect((await move(deal.id, { companyId: second })).json.error.fields.companyId).toContain("Withdraw");
    await succeeding(staff.post(`/api/admin/proposals/${id}/withdraw`));
    await succeeding(move(deal.id, { companyId: second }));
  });
});

describe("a person's data", () => {
  const erase = (email) => succeeding(staff.post("/api/admin/privacy/erasure", { email }));

  test("erasure leaves an accepted proposal and its invoice, and nothing of one that was not accepted", async () => {
    const [won, open] = [await newDeal(staff), await newDeal(staff)];
    const { id, token } = await won.propose();
    await succeeding(accept(token));
    await adding(staff)(`/proposals/${id}/invoice`);
    await open.propose();
    for (const { email } of [won, open]) await erase(email);
    await cron();
    // The team's own copy, which a live site does not hold.
    await rows("delete from local_mailbox where recipient = ?", staff.email);
    expect(await tablesHolding(open.email)).toEqual([]);
    expect(await tablesHolding(won.email)).toEqual(["invoices", "proposals"]);
    expect(await won.read()).toMatchObject({ stage: "won", contactId: null });
    expect((await staff.get(`/api/admin/proposals/${id}/pdf`)).text).toMatch(/^%PDF/);
  });

  test("a won deal or a membership keeps a person from the purge", async () => {
    const [won, member, idle] = [
      await newDeal(staff, { stage: "won" }),
      await newDeal(staff),
      await newDeal(staff),
    ];
    await succeeding(staff.patch(`/api/admin/contacts/${won.contactId}`, { stage: "contacted" }));
    await adding(staff)(`/companies/${await adding(staff)("/companies", { name: "Kept" })}/members`, {
      email: member.email,
    });
    await cron();
    travel(800 * 24 * 60 - new Date().getUTCMinutes());
    await stillAtWork();
    await cron();
    expect(
      await Promise.all([won, member, idle].map(async ({ email }) => Boolean(await contactOf(email)))),
    ).toEqual([true, true, false]);
  });
});
