import { createExecutionContext, createMessageBatch, getQueueResult } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { beforeAll, describe, expect, test } from "vitest";
import { hookSettings, repliedLead, routed, signedEvent } from "../support/inbox.ts";
import { databaseDown } from "../support/own-site.ts";
import { consumer } from "../support/real-queues.ts";
import { contactOf, succeeding, tablesHolding } from "../support/records.ts";
import {
  account,
  consultation,
  count,
  deliverAll,
  enquiry,
  mailTo,
  newEmail,
  resend,
  rows,
  seed,
  visitor,
} from "../support/site.ts";

let staff;
beforeAll(async () => {
  await seed();
  staff = await account("staff");
});

const hook = (event, settings = hookSettings) => visitor({ settings }).post("/api/hooks/resend", ...event);
const providerIdOf = async (address) =>
  (
    await rows(
      "select provider_id as id from outbox where envelope ->> 'to' = ? order by outbox.id desc",
      address,
    )
  )[0].id;

async function fromCloudflare(body, settings = {}) {
  const batch = createMessageBatch("consultancy-mail-events", [
    { id: "m", timestamp: new Date(), attempts: 1, body },
  ]);
  const context = createExecutionContext();
  await consumer(batch, { ...env, ...routed, ...settings }, context);
  return getQueueResult(batch, context);
}

const providers = {
  Resend: (kind, to, id) =>
    succeeding(
      hook(
        signedEvent(kind === "complaint" ? "email.complained" : "email.bounced", {
          ...{ email_id: id, to: [to] },
          ...(kind !== "complaint" && {
            bounce: {
              type: kind === "hard" ? "Permanent" : "Transient",
              subType: "General",
              message: "550 No such user",
            },
          }),
        }),
      ),
    ),
  Cloudflare: (kind, recipient, messageId) =>
    fromCloudflare({
      type: `cf.email.sending.message.${kind === "complaint" ? "complained" : "bounced"}`,
      payload: {
        eventId: crypto.randomUUID(),
        messageId,
        recipient,
        ...(kind !== "complaint" && { bounce: { type: kind, reason: "550 No such user" } }),
      },
    }),
};

describe.each(Object.entries(providers))("from %s", (_, tell) => {
  test("a hard bounce shows on the reply and the person, and stops mail until it is cleared", async () => {
    const lead = await repliedLead(staff);
    const id = await providerIdOf(lead.email);
    await tell("hard", lead.email.toUpperCase(), id);
    expect((await lead.timeline())[0]).toMatchObject({
      kind: "reply",
      status: "bounced",
      more: { problem: "550 No such user" },
    });
    expect(await lead.conversation()).toMatchObject({ waiting: true, stopped: [{ email: lead.email }] });
    expect((await lead.reply()).json.error.message).toContain("has bounced");
    const mails = () => count("outbox where recipient = ?", lead.email);
    const before = await mails();
    await succeeding(visitor().post("/api/enquiries", enquiry({ email: lead.email })));
    expect(await mails()).toBe(before);

    await succeeding(staff.post("/api/admin/bounces/clear", { email: lead.email }));
    await tell("hard", lead.email, id);
    await succeeding(lead.reply());
    expect(await mails()).toBe(before + 1);
  });

  test("a soft one shows on the reply, and stops nothing", async () => {
    const lead = await repliedLead(staff);
    await tell("soft", lead.email, await providerIdOf(lead.email));
    expect([(await lead.timeline())[0].status, await lead.waits(), (await lead.reply()).status]).toEqual([
      "bounced",
      true,
      201,
    ]);
  });

  test("a complaint unsubscribes its address, of a mail that we no longer hold too, and only once", async () => {
    const { email, conversation } = await repliedLead(staff);
    const subscribe = () =>
      rows("update contacts set subscribed_at = 1, unsubscribed_at = null where email = ?", email);
    await subscribe();
    await tell("complaint", email, "long-forgotten");
    expect(await contactOf(email)).toMatchObject({
      subscribed_at: null,
      unsubscribed_at: expect.any(Number),
    });
    expect((await conversation()).complainedAt).not.toBeNull();
    await subscribe();
    await tell("complaint", email, "long-forgotten");
    expect((await contactOf(email)).subscribed_at).toBe(1);
  });

  test("team and account mail is still tried, and Status has its bounces", async () => {
    const member = await account();
    await succeeding(visitor().post("/api/enquiries", enquiry({ email: member.email })));
    const reset = async () => {
      await succeeding(visitor().post("/api/auth/forgot", { email: member.email }));
      return (await mailTo(member.email)).length;
    };
    const before = await reset();
    for (const address of [member.email, "team@example.com"])
      await tell("hard", address, await providerIdOf(address));
    expect(await reset()).toBe(before + 1);
    await succeeding(visitor().post("/api/enquiries", enquiry({ name: `After ${member.id}` })));
    expect((await mailTo("team@example.com"))[0].subject).toContain(member.id);
    expect((await staff.get("/api/admin/bounces")).json.items.slice(0, 2).map(({ email }) => email)).toEqual([
      "team@example.com",
      member.email,
    ]);
  });
});

test("someone whose invitation bounces waits in the inbox, and is invited again once it is cleared", async () => {
  const booked = consultation({
    startsAt: (await visitor().get("/api/consultations/slots")).json.items.at(-1).startsAt,
  });
  await succeeding(visitor({ settings: routed }).post("/api/consultations", booked));
  await deliverAll(routed);
  const mails = async () =>
    await rows("select kind, status, provider_id from outbox where recipient = ? order by id", booked.email);
  await providers.Resend("hard", booked.email, (await mails())[0].provider_id);
  expect((await staff.get(`/api/admin/inbox?q=${booked.email}`)).json.items).toMatchObject([
    { bounces: true },
  ]);
  for (const _ of [1, 2])
    await succeeding(staff.with(routed).post("/api/admin/bounces/clear", { email: booked.email }));
  expect((await mails()).map(({ kind, status }) => `${kind} ${status}`)).toEqual([
    "booking.booked sent",
    "booking.reminder cancelled",
    "booking.booked waiting",
    "booking.reminder waiting",
  ]);
});

test("a bounce of a copy is noted, and the person is not made to wait", async () => {
  const lead = await repliedLead(staff);
  await succeeding(lead.reply({ cc: "gone@example.org" }));
  await deliverAll(routed);
  await providers.Resend("hard", "gone@example.org", await providerIdOf(lead.email));
  expect([(await lead.timeline())[0].more.problem, await lead.waits()]).toEqual([
    expect.stringContaining("The copy to gone@example.org"),
    false,
  ]);
  expect((await lead.reply({ cc: "gone@example.org" })).json.error.fields).toHaveProperty("cc");
});

test("each copy of a newsletter keeps Resend's id, and a stopped address gets none", async () => {
  const [provider, leads] = [
    resend(),
    [await repliedLead(staff), await repliedLead(staff), await repliedLead(staff)],
  ];
  await rows(
    "update contacts set subscribed_at = iif(id in (?, ?, ?), 1, null)",
    ...leads.map(({ id }) => id),
  );
  await providers.Resend("hard", leads[1].email, "earlier");
  const { id } = await succeeding(
    staff.post("/api/admin/newsletter/issues", { subject: "News", content: "Words" }),
  );
  await succeeding(staff.with(provider.settings).post(`/api/admin/newsletter/issues/${id}/send`, {}));
  await deliverAll(provider.settings);
  const copies = await rows(
    "select recipient, provider_id as id from outbox where batch_key is not null order by outbox.id",
  );
  expect(copies.map(({ recipient, id }) => [recipient, id.at(-1)])).toEqual([
    [leads[0].email, "0"],
    [leads[2].email, "1"],
  ]);
});

test("news of an erased person's mail does not bring their address back", async () => {
  const lead = await repliedLead(staff, { email: `${crypto.randomUUID()}@example.org` });
  const id = await providerIdOf(lead.email);
  await providers.Resend("soft", lead.email, id);
  await succeeding(staff.post("/api/admin/privacy/erasure", { email: lead.email }));
  await providers.Resend("hard", lead.email, id);
  expect(await tablesHolding(lead.email)).toEqual([]);
});

test("an event that is forged, stale or unexpected changes nothing", async () => {
  const data = { email_id: "1", to: [newEmail()] };
  const [body, headers] = signedEvent("email.bounced", data);
  const before = await count("bounces");
  const answers = [
    await hook([body.replace('"1"', '"2"'), headers]),
    await hook([body, {}]),
    await hook(signedEvent("email.bounced", data, new Date(Date.now() - 600_000))),
    await hook([body, headers], routed),
    await hook(signedEvent("email.delivered", data)),
    await hook(signedEvent("email.bounced", null)),
  ];
  expect(answers.map(({ status }) => status)).toEqual([401, 401, 401, 503, 200, 200]);
  expect((await fromCloudflare({ type: "cf.email.sending.message.delivered" })).explicitAcks).toEqual(["m"]);
  expect(await count("bounces")).toBe(before);
});

test("Cloudflare's event is tried again if it could not be stored", async () => {
  const event = {
    type: "cf.email.sending.message.complained",
    payload: { messageId: "1", recipient: newEmail() },
  };
  expect((await fromCloudflare(event, databaseDown)).retryMessages).toHaveLength(1);
});
