import { createExecutionContext, waitOnExecutionContext } from "cloudflare:test";
import { env } from "cloudflare:workers";
import worker from "built-worker";
import { Webhook } from "standardwebhooks";
import { plain } from "./mail-samples.ts";
import { succeeding } from "./records.ts";
import { deliverAll, enquiry, lostMessages, rows, visitor } from "./site.ts";

export const routed = { ...lostMessages, REPLY_ADDRESS: "desk@reply.test" };

/** Hands a message to the Worker as Email Routing would. Answers why it was refused, if it was. */
export async function arrive(
  raw,
  { to = routed.REPLY_ADDRESS, from = "visitor@example.org", settings, rawSize } = {},
) {
  const body = new Blob([raw]);
  let refusal;
  const message = {
    from,
    to,
    raw: body.stream(),
    rawSize: rawSize ?? body.size,
    setReject: (reason) => (refusal = reason),
  };
  const context = createExecutionContext();
  await worker.email(message, { ...env, ...routed, ...settings }, context);
  await waitOnExecutionContext(context);
  return refusal;
}

export async function newestMailTo(address) {
  await deliverAll(routed);
  const [mail] = await rows(
    "select * from local_mailbox where recipient = ? order by id desc limit 1",
    address,
  );
  return (
    mail && {
      ...mail,
      headers: JSON.parse(mail.headers),
      cc: JSON.parse(mail.cc),
      files: JSON.parse(mail.files),
    }
  );
}

/** A lead who has had one reply, which can be answered at `to`. */
export async function repliedLead(staff, fields) {
  const sent = enquiry(fields);
  const { id: leadId } = await succeeding(visitor({ settings: routed }).post("/api/enquiries", sent));
  const [{ id }] = await rows("select contact_id as id from leads where id = ?", leadId);
  const path = `/api/admin/contacts/${id}`;
  const reply = (more) =>
    staff
      .with(routed)
      .post(`${path}/replies`, { subject: "Your test", text: "Would Thursday suit?", ...more });
  await deliverAll(routed);
  const { id: replyId } = await succeeding(reply());
  const mail = await newestMailTo(sent.email);
  const [from, to] = [sent.email, mail.reply_to];
  return {
    ...{ id, leadId, replyId, path, reply, mail, email: from, to },
    answer: (about = {}, write = plain) => arrive(write({ from, to, ...about }), { from, to }),
    timeline: async () => (await staff.get(`${path}/timeline`)).json.items,
    conversation: async () => (await staff.with(routed).get(`${path}/conversation`)).json,
    waits: async () => (await staff.get(path)).json.unanswered > 0,
  };
}

export async function unsortedMessage(about, write = plain) {
  await arrive(write(about));
  return (await rows("select max(id) as id from messages"))[0].id;
}

export const hookSettings = {
  ...lostMessages,
  RESEND_WEBHOOK_SECRET: `whsec_${btoa("a signing secret for the tests")}`,
};

/** The body and the headers of one of Resend's events. */
export function signedEvent(type, data, at = new Date()) {
  const [id, body] = [
    `msg_${crypto.randomUUID()}`,
    JSON.stringify({ type, created_at: at.toISOString(), data }),
  ];
  const signature = new Webhook(hookSettings.RESEND_WEBHOOK_SECRET).sign(id, at, body);
  return [
    body,
    { "svix-id": id, "svix-timestamp": String(Math.floor(at / 1000)), "svix-signature": signature },
  ];
}
