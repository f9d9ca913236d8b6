import { env } from "cloudflare:workers";
import { beforeAll, describe, expect, test } from "vitest";
import { newDeal } from "../support/clients.ts";
import { arrive, newestMailTo, repliedLead, routed, unsortedMessage } from "../support/inbox.ts";
import { bounceNotice, gmail, outlook, pdf, plain } from "../support/mail-samples.ts";
import { databaseDown } from "../support/own-site.ts";
import { contactOf, succeeding, tablesHolding } from "../support/records.ts";
import {
  account,
  count,
  cron,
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
  staff = await account("staff");
});

const filesInR2 = async () => (await env.FILES.list({ prefix: "mail/" })).objects.length;
const unsorted = async () => (await staff.get("/api/admin/unsorted")).json.items;
const notices = (id) => count("outbox where kind = 'inbox.answer' and contact_id = ?", id);

test("with no REPLY_ADDRESS, an answer goes to whoever wrote", async () => {
  const sent = enquiry();
  await succeeding(visitor().post("/api/enquiries", sent));
  const { id } = await contactOf(sent.email);
  await succeeding(staff.post(`/api/admin/contacts/${id}/replies`, { subject: "Hello", text: "Words" }));
  expect((await mailTo(sent.email)).map(({ replyTo }) => replyTo).sort()).toEqual([
    "hello@example.com",
    staff.email,
  ]);
});

describe("an answer", () => {
  test("joins its thread, makes the lead wait again and is told to the assignee", async () => {
    const lead = await repliedLead(staff);
    expect(lead.to).toMatch(/^desk\+[\da-z]{50}@reply\.test$/);
    await succeeding(staff.patch(lead.path, { assigneeId: staff.id }));
    const firstAnswered = () => rows("select answered_at from leads where id = ?", lead.leadId);
    const before = await firstAnswered();
    travel(60);
    expect([await lead.waits(), await lead.answer({}, gmail), await lead.waits()]).toEqual([
      false,
      undefined,
      true,
    ]);

    const [newest] = await lead.timeline();
    expect(newest).toMatchObject({
      ...{ kind: "answer", text: "Thursday suits us. Is £4,500 the whole price?" },
      more: {
        threadId: lead.replyId,
        sender: lead.email,
        writtenTo: lead.email,
        hasFolded: true,
        others: [],
      },
    });
    expect((await staff.get(`/api/admin/messages/${newest.id}`)).json.folded).toContain(
      "> Would Thursday suit?",
    );
    expect(await newestMailTo(staff.email)).toMatchObject({
      subject: "Sample Visitor has answered",
      reply_to: null,
    });

    await succeeding(lead.reply());
    await newestMailTo(lead.email);
    expect([await lead.waits(), await firstAnswered()]).toEqual([false, before]);
  });

  test("to a receipt reaches the lead too, in any letter case, and is told to the team", async () => {
    const sent = enquiry();
    await succeeding(visitor({ settings: routed }).post("/api/enquiries", sent));
    const to = (await newestMailTo(sent.email)).reply_to.toUpperCase();
    await arrive(plain({ from: sent.email, text: "One more thing." }), { to });
    expect(await count("messages where contact_id = ?", (await contactOf(sent.email)).id)).toBe(1);
    expect((await newestMailTo("team@example.com")).text).toContain("One more thing.");
  });

  test("that quotes a proposal's mail leaves its link with no one but the buyer", async () => {
    const deal = await newDeal(staff.with(routed));
    const { token } = await deal.propose();
    const { text, reply_to: to } = await newestMailTo(deal.email);
    expect(text).toContain(token);
    await arrive(plain({ from: deal.email, text: `A question.\n\n${text.replace(/^/gm, "> ")}` }), { to });
    const [{ id }] = await rows("select max(id) as id from messages");
    const { folded } = await succeeding(staff.get(`/api/admin/messages/${id}`));
    expect(folded).toContain("/proposal?token=[removed]");
    expect(folded).not.toContain(token.slice(-43));
  });

  test("from someone with no lead makes one", async () => {
    const lead = await repliedLead(staff);
    await rows("delete from leads where id = ?", lead.leadId);
    await lead.answer();
    expect([
      await lead.waits(),
      (await lead.timeline()).filter(({ text }) => text?.includes("Yes, please.")).length,
    ]).toEqual([true, 1]);
  });

  test("is kept once, however often it is delivered, and another under its Message-ID is kept too", async () => {
    const lead = await repliedLead(staff);
    await Promise.all([1, 2, 3].map(() => lead.answer({ id: "same" }, outlook)));
    await succeeding(lead.reply());
    await lead.answer({ id: "same" }, outlook);
    expect([
      await count("messages where contact_id = ?", lead.id),
      await notices(lead.id),
      await lead.waits(),
    ]).toEqual([1, 1, false]);
    await lead.answer({ id: "same", text: "Other words" });
    expect(await count("messages where contact_id = ?", lead.id)).toBe(2);
    travel(61);
    await cron(lostMessages);
    expect(await filesInR2()).toBe(await count("attachments"));
  });

  test.each([
    ["iso-2022-jp", "1b2442467c4b5c386c1b2842", "日本語"],
    ["shift_jis", "93fa967b8cea", "日本語"],
    ["gb2312", "d6d0cec4", "中文"],
    ["big5", "a4a4a4e5", "中文"],
    ["ks_c_5601-1987", "c7d1b1b9", "한국"],
    ["koi8-r", "e4c1", "Да"],
    ["iso-8859-2", "a3f364bc", "Łódź"],
    ["windows-1252", "8093", "€“"],
  ])("in %s reads right", async (charset, hex, text) => {
    const id = await unsortedMessage({
      text: Buffer.from(hex, "hex"),
      type: `text/plain; charset="${charset}"`,
    });
    expect((await staff.get(`/api/admin/messages/${id}`)).json.text).toBe(text);
  });

  test("has attachments that staff can download and no browser will open", async () => {
    const lead = await repliedLead(staff);
    await lead.answer({}, outlook);
    const [{ id, ...file }] = (await lead.timeline())[0].more.files;
    const { bytes, headers } = await staff.get(`/api/admin/attachments/${id}`);
    expect([file, bytes]).toEqual([{ name: "Umfang für 2027.pdf", bytes: 8 }, pdf]);
    expect(Object.fromEntries(headers)).toMatchObject({
      "content-type": "application/octet-stream",
      "content-disposition": `attachment; filename="Umfang f_r 2027.pdf"; filename*=UTF-8''Umfang%20f%C3%BCr%202027.pdf`,
      "x-content-type-options": "nosniff",
    });
  });

  test("from another sender is marked so, and that sender can be copied", async () => {
    const lead = await repliedLead(staff);
    await lead.answer({ from: "colleague@example.org" });
    expect((await lead.timeline())[0].more).toMatchObject({
      sender: "colleague@example.org",
      writtenTo: lead.email,
    });
    expect((await lead.conversation()).threads[0].others).toEqual(["colleague@example.org"]);
    expect((await newestMailTo("team@example.com")).text).toContain(`another address than ${lead.email}`);
  });

  test.each([
    ["automatic-reply", (about) => plain({ ...about, headers: ["Auto-Submitted: auto-replied"] })],
    ["automatic-bounce", bounceNotice],
    ["colleague-mail", (about) => plain({ ...about, from: staff.email })],
  ])("that is an %s is shown, and neither waits nor causes any mail", async (kind, write) => {
    const lead = await repliedLead(staff);
    const mails = await count("outbox");
    await lead.answer({}, write);
    expect([(await lead.timeline())[0].kind, await lead.waits(), await count("outbox")]).toEqual([
      kind,
      false,
      mails,
    ]);
  });

  test("that is a failed delivery's report marks the reply as bounced", async () => {
    const lead = await repliedLead(staff, { email: "visitor@example.org" });
    await lead.answer({}, bounceNotice);
    expect((await lead.timeline())[1]).toMatchObject({ id: lead.replyId, status: "bounced" });
  });

  test("follows its person through a merge", async () => {
    const [lead, kept] = [await repliedLead(staff), await repliedLead(staff)];
    await lead.answer({ text: "Before" }, outlook);
    await succeeding(staff.post(`${kept.path}/merge`, { otherId: lead.id }));
    await lead.answer({ text: "After" });
    const answers = (await kept.timeline()).filter(({ kind }) => kind === "answer");
    expect(answers.map(({ more }) => more.files.length)).toEqual([0, 1]);
  });

  test("is told of twenty times a day, so that an unmarked robot cannot flood the assignee", async () => {
    const lead = await repliedLead(staff);
    for (let n = 0; n < 22; n++) await lead.answer();
    expect([await count("messages where contact_id = ?", lead.id), await notices(lead.id)]).toEqual([22, 20]);
  });
});

describe("a refusal", () => {
  test("of an oversized message names the limit, and reads none of it", async () => {
    const before = await count("messages");
    expect(await arrive(plain(), { rawSize: 21 * 1024 * 1024 })).toContain("20 MB at most");
    expect(await count("messages")).toBe(before);
  });

  test("while D1 is down is one that the sender tries again, and names no one", async () => {
    await expect(arrive(plain(), { settings: databaseDown })).rejects.toThrow(/^\w*Error$/);
  });
});

describe("mail with no valid signature", () => {
  test("never joins a timeline by its From, or by the thread that it claims", async () => {
    const lead = await repliedLead(staff);
    const other = await repliedLead(staff);
    const forged = [
      routed.REPLY_ADDRESS,
      lead.to.slice(0, 30) + other.to.slice(30),
      lead.to.replace(/\+.{25}/, `+${"z".repeat(25)}`),
    ];
    for (const to of forged)
      await arrive(
        plain({
          from: lead.email,
          to: lead.to,
          subject: "Forged",
          headers: [`References: ${lead.mail.headers.References}`],
        }),
        { to },
      );
    expect([await lead.waits(), await count("messages where contact_id = ?", lead.id)]).toEqual([false, 0]);
    expect((await unsorted()).filter(({ subject }) => subject === "Forged")).toHaveLength(3);
    expect(
      await count("outbox where once_key = (select max(once_key) from outbox where kind = 'inbox.unsorted')"),
    ).toBe(1);
    expect((await staff.get("/api/admin/attention")).json.unsortedMail).toBe((await unsorted()).length);
  });

  test("is attached to a person, once", async () => {
    const [lead, other, id] = [await repliedLead(staff), await repliedLead(staff), await unsortedMessage()];
    const attach = async ({ id: contactId }) =>
      (await staff.post(`/api/admin/unsorted/${id}/attach`, { contactId })).status;
    expect([await attach(lead), await attach(lead), await attach(other)]).toEqual([200, 200, 409]);
    expect([await lead.waits(), await other.waits(), (await lead.timeline())[0].id]).toEqual([
      true,
      false,
      id,
    ]);
  });

  test("is made a lead, with no mail to its sender, and is then answered in its thread", async () => {
    const email = newEmail();
    const id = await unsortedMessage({ from: email, id: "first" });
    const make = () =>
      staff.with(routed).post(`/api/admin/unsorted/${id}/lead`, { name: "Sample Writer", email });
    expect([(await make()).status, (await make()).status, await newestMailTo(email)]).toEqual([
      201,
      409,
      undefined,
    ]);
    const contact = await contactOf(email);
    expect([contact.stage, await count("leads where contact_id = ? and needs_reply", contact.id)]).toEqual([
      "new",
      1,
    ]);
    await succeeding(
      staff
        .with(routed)
        .post(`/api/admin/contacts/${contact.id}/replies`, { subject: "Re: Your test", text: "Hello" }),
    );
    expect((await newestMailTo(email)).headers["In-Reply-To"]).toBe("<first@mail.example.org>");
  });

  test("is deleted with its files when it is discarded, or after the period for spam", async () => {
    const [discarded, old] = [await unsortedMessage({}, outlook), await unsortedMessage({}, outlook)];
    const files = await filesInR2();
    await succeeding(staff.delete(`/api/admin/unsorted/${discarded}`));
    await rows("update messages set created_at = created_at - 31 * 86400000 where id = ?", old);
    await cron(lostMessages);
    expect([await count("messages where id in (?, ?)", discarded, old), await filesInR2()]).toEqual([
      0,
      files - 2,
    ]);
  });
});

describe("a person's messages and files", () => {
  async function withFiles() {
    const lead = await repliedLead(staff, { email: `${crypto.randomUUID()}@example.org` });
    await lead.answer({}, outlook);
    await unsortedMessage({ from: lead.email }, outlook);
    const file = await succeeding(staff.post(`${lead.path}/attachments?name=offer.txt`, "An offer"));
    await succeeding(lead.reply({ attachments: [file] }));
    return lead;
  }

  test("are in their export, bytes and all", async () => {
    const { email } = await withFiles();
    const { messages, attachments } = await succeeding(staff.post("/api/admin/privacy/export", { email }));
    expect(messages.records.map(({ text }) => text.slice(0, 10))).toEqual(["Donnerstag", "Donnerstag"]);
    expect(attachments.records.map(({ base64 }) => base64)).toEqual(
      [pdf, pdf, "An offer"].map((bytes) => Buffer.from(bytes).toString("base64")),
    );
  });

  test("are erased, after which their signed address names no one", async () => {
    const lead = await withFiles();
    const files = await filesInR2();
    await succeeding(staff.post("/api/admin/privacy/erasure", { email: lead.email }));
    await cron(lostMessages);
    expect([await tablesHolding(lead.email), await filesInR2()]).toEqual([[], files - 3]);
    await lead.answer({ subject: "After erasure" });
    expect((await unsorted())[0].subject).toBe("After erasure");
  });

  test("go with an idle lead, whom a message keeps from being idle", async () => {
    const [idle, active] = [await withFiles(), await repliedLead(staff)];
    const onTheHour = (days) => travel(days * 1440 + 60 - new Date().getUTCMinutes());
    onTheHour(400);
    await active.answer();
    onTheHour(400);
    await rows("delete from local_mailbox");
    await cron(lostMessages);
    await cron(lostMessages);
    expect([
      await tablesHolding(idle.email),
      await filesInR2(),
      await count("messages where contact_id = ?", active.id),
    ]).toEqual([[], 0, 1]);
  });
});
