import { beforeAll, describe, expect, test } from "vitest";
import { arrive, newestMailTo, repliedLead, routed } from "../support/inbox.ts";
import { pdf, plain } from "../support/mail-samples.ts";
import { succeeding } from "../support/records.ts";
import { account, count, deliverAll, enquiry, resend, seed, travel, visitor } from "../support/site.ts";

let [staff, colleague] = [];
beforeAll(async () => {
  await seed();
  [staff, colleague] = [await account("staff"), await account("staff")];
});

async function waitingLead() {
  const lead = await repliedLead(staff);
  await lead.answer({ text: "When can you start?" });
  return lead;
}
const inView = async (view, { email }) =>
  (await staff.get(`/api/admin/inbox?view=${view}&q=${email}`)).json.items;
async function viewsOf(lead) {
  const views = ["waiting", "mine", "unassigned", "snoozed"];
  const found = await Promise.all(views.map((view) => inView(view, lead)));
  return views.filter((_, at) => found[at].length > 0);
}
const unanswered = async () => (await staff.get("/api/admin/attention")).json.unansweredLeads;
const inAnHour = () => new Date(Date.now() + 3_600_000).toISOString();

describe("the inbox", () => {
  test("has each person who waits once, with their last words, under whoever has them", async () => {
    const lead = await waitingLead();
    expect(await inView("waiting", lead)).toMatchObject([{ id: lead.id, preview: "When can you start?" }]);
    await succeeding(
      visitor().post(
        "/api/enquiries",
        enquiry({ email: lead.email, message: "A second enquiry, by the form." }),
      ),
    );
    expect(await inView("waiting", lead)).toMatchObject([{ preview: "A second enquiry, by the form." }]);
    expect(await viewsOf(lead)).toEqual(["waiting", "unassigned"]);
    await succeeding(staff.patch(lead.path, { assigneeId: staff.id }));
    expect(await viewsOf(lead)).toEqual(["waiting", "mine"]);
    await succeeding(staff.patch(lead.path, { assigneeId: colleague.id }));
    expect(await viewsOf(lead)).toEqual(["waiting"]);
    await succeeding(lead.reply());
    expect(await viewsOf(lead)).toEqual([]);
  });

  test.each([
    ["its time comes", () => travel(61)],
    ["they write again", (lead) => lead.answer()],
    ["staff end it", (lead) => succeeding(staff.put(`${lead.path}/snooze`, { until: null }))],
  ])("leaves out someone who is snoozed, as Today does, until %s", async (_, wake) => {
    const lead = await waitingLead();
    const before = await unanswered();
    await succeeding(staff.put(`${lead.path}/snooze`, { until: inAnHour() }));
    expect([await viewsOf(lead), await unanswered()]).toEqual([["snoozed"], before - 1]);
    expect((await staff.get("/api/admin/home")).json.unanswered.map(({ id }) => id)).not.toContain(
      lead.leadId,
    );
    await wake(lead);
    expect([await viewsOf(lead), await unanswered()]).toEqual([["waiting", "unassigned"], before]);
  });

  test("gives a person to the first who takes them, and tells whoever is handed one", async () => {
    const lead = await waitingLead();
    const take = async (person) => (await person.post(`${lead.path}/take`)).status;
    expect([await take(staff), await take(staff), await take(colleague)]).toEqual([200, 200, 409]);
    await succeeding(staff.with(routed).patch(lead.path, { assigneeId: colleague.id }));
    expect((await newestMailTo(colleague.email)).subject).toBe(
      "Sample staff has passed Sample Visitor to you",
    );
  });

  test("keeps someone until each thread in which they asked has had its reply", async () => {
    const lead = await repliedLead(staff);
    await succeeding(lead.reply({ subject: "Invoice", threadId: null }));
    const { reply_to: to } = await newestMailTo(lead.email);
    await lead.answer();
    await arrive(plain({ from: lead.email, subject: "Re: Invoice" }), { to });
    await succeeding(lead.reply());
    expect(await lead.conversation()).toMatchObject({
      waiting: true,
      threads: [{ id: lead.replyId, waits: true }, { waits: false }],
    });
    await succeeding(lead.reply());
    expect(await lead.waits()).toBe(false);
  });

  test("closes a wait with no reply, but not over a message that staff have not seen", async () => {
    const lead = await waitingLead();
    const close = async ({ newestId }) =>
      (await staff.post(`${lead.path}/no-reply-needed`, { upToLeadId: newestId })).status;
    const seen = await lead.conversation();
    await lead.answer();
    expect([await close(seen), await lead.waits()]).toEqual([409, true]);
    expect([await close(await lead.conversation()), await lead.waits()]).toEqual([200, false]);
  });
});

describe("a reply", () => {
  test("refers to the answer and to all before it, unless it begins a thread", async () => {
    const lead = await repliedLead(staff);
    const root = lead.mail.headers.References;
    await lead.answer({ id: "theirs", headers: [`References: ${root} <ours@provider.test>`] });
    await succeeding(lead.reply({ subject: "Re: Your test" }));
    const { headers } = await newestMailTo(lead.email);
    expect(headers["In-Reply-To"]).toBe("<theirs@mail.example.org>");
    expect(headers.References.split(" ")).toEqual([
      root,
      `<${lead.mail.key}@localhost>`,
      "<ours@provider.test>",
      "<theirs@mail.example.org>",
    ]);

    await succeeding(lead.reply({ subject: "Another matter", threadId: null }));
    expect((await newestMailTo(lead.email)).headers).toEqual({
      References: expect.not.stringContaining(root),
    });
    expect((await lead.conversation()).threads.map(({ subject }) => subject)).toEqual([
      "Another matter",
      "Your test",
    ]);
    expect(
      (await (await repliedLead(staff)).reply({ threadId: lead.replyId })).json.error.fields,
    ).toHaveProperty("threadId");
  });

  test("goes to Resend with its copies, files, signature and thread", async () => {
    const [lead, provider] = [await waitingLead(), resend()];
    await deliverAll(routed);
    await succeeding(staff.put("/api/admin/me/signature", { text: "Sam <b>\nConsultant" }));
    const file = await succeeding(
      staff.post(`${lead.path}/attachments?name=Offer.pdf`, pdf, { "Content-Type": "application/pdf" }),
    );
    await succeeding(lead.reply({ cc: `Boss <boss@example.org>; ${lead.email}`, attachments: [file] }));
    await succeeding(staff.put("/api/admin/me/signature", { text: "" }));
    await deliverAll({ ...routed, ...provider.settings });
    expect((await provider.state()).accepted).toMatchObject([
      {
        ...{ to: [lead.email], cc: ["boss@example.org"], reply_to: expect.stringMatching(/^desk\+/) },
        ...{
          text: expect.stringMatching(/^Would Thursday suit\?\n\nSam <b>\nConsultant/),
          html: expect.stringContaining("Sam &lt;b&gt;<br>"),
        },
        headers: { "In-Reply-To": expect.stringContaining("@mail.example.org") },
        attachments: [
          {
            filename: "Offer.pdf",
            content_type: "application/pdf",
            content: Buffer.from(pdf).toString("base64"),
          },
        ],
      },
    ]);
    expect((await lead.timeline())[0]).toMatchObject({
      status: "sent",
      more: { files: [file], others: ["boss@example.org"] },
    });
  });

  test("goes to Cloudflare with its files, within the smaller limit there", async () => {
    const [lead, sent] = [await waitingLead(), []];
    await deliverAll(routed);
    const cloudflare = {
      ...routed,
      MAIL_PROVIDER: "cloudflare",
      EMAIL: { send: async (mail) => ({ messageId: `m${sent.push(mail)}@cf.test` }) },
    };
    const upload = (bytes) => staff.with(cloudflare).post(`${lead.path}/attachments?name=a.bin`, bytes);
    expect((await upload(new Uint8Array(3 * 1024 * 1024 + 1))).json.error.message).toContain("3 MB");
    for (const attachments of [[await succeeding(upload(pdf))], []]) {
      await succeeding(lead.reply({ attachments, cc: "boss@example.org" }));
      await deliverAll(cloudflare);
    }
    expect(sent).toMatchObject([
      { cc: ["boss@example.org"], attachments: [{ content: pdf }] },
      { headers: { "In-Reply-To": "<m1@cf.test>" } },
    ]);
    expect(Object.keys(sent[0])).not.toContain("files");
  });

  test("cannot carry another person's file, or be copied to someone who is not to be contacted", async () => {
    const [lead, other] = [await repliedLead(staff), await repliedLead(staff)];
    const theirs = await succeeding(staff.post(`${other.path}/attachments?name=a.txt`, "Words"));
    await succeeding(staff.put(`${other.path}/do-not-contact`, { doNotContact: true }));
    expect((await lead.reply({ attachments: [theirs] })).json.error.fields).toHaveProperty("attachments");
    expect((await lead.reply({ cc: other.email })).json.error.fields.cc).toContain(
      "asked not to be contacted",
    );
  });

  test.each([
    ["they have written again", (lead) => lead.answer()],
    [
      "a colleague has answered",
      (lead) => succeeding(colleague.post(`${lead.path}/entries`, { kind: "call", text: "Phoned" })),
    ],
  ])("is held back if %s since the writer last looked", async (_, meanwhile) => {
    const lead = await waitingLead();
    const seenId = (await lead.conversation()).newestId;
    await meanwhile(lead);
    const replies = () => count("outbox where kind = 'contact.reply' and contact_id = ?", lead.id);
    expect([(await lead.reply({ seenId })).status, await replies()]).toEqual([409, 1]);
    const { newestId, colleague: other } = await lead.conversation();
    expect([(await lead.reply({ seenId: other?.id ?? newestId })).status, await replies()]).toEqual([201, 2]);
  });

  test("does not answer what came while it was written, or while it was queued", async () => {
    const lead = await waitingLead();
    const upToLeadId = (await lead.conversation()).newestId;
    await lead.answer();
    await succeeding(lead.reply({ upToLeadId }));
    expect(await lead.waits()).toBe(true);
    await succeeding(lead.reply());
    await lead.answer();
    await deliverAll(routed);
    expect(await lead.waits()).toBe(true);
  });
});

test("the local mailbox answers a mail that has a signed address, and no other", async () => {
  const lead = await repliedLead(staff);
  const answer = (id, origin) =>
    visitor({ origin, settings: routed }).post(`/api/dev/mail/${id}/answer`, {
      from: lead.email,
      text: "Grüße",
    });
  const statuses = [
    await answer(lead.mail.id),
    await answer((await newestMailTo("team@example.com")).id, "http://localhost"),
    await answer(lead.mail.id, "http://localhost"),
  ];
  expect(statuses.map(({ status }) => status)).toEqual([404, 409, 201]);
  expect((await lead.timeline())[0]).toMatchObject({ text: "Grüße", more: { threadId: lead.replyId } });
});

test("a saved reply is the team's, and refuses a blank that could never be filled", async () => {
  const route = "/api/admin/saved-replies";
  const { id } = await succeeding(staff.post(route, { title: "Dates", text: "Dear {{firstName}}" }));
  const change = (text) => colleague.put(`${route}/${id}`, { title: "Dates", text, version: 1 });
  expect([
    (await change("{{price}}")).status,
    (await change("Hello {{name}}")).status,
    (await change("Stale")).status,
  ]).toEqual([400, 200, 409]);
  expect((await staff.get(route)).json.items).toEqual([
    { id, title: "Dates", text: "Hello {{name}}", version: 2 },
  ]);
});
