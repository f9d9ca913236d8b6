// Stands in for the reader's mail client, on a local site.
import { Hono } from "hono";
import { localAnswerSchema, withoutRe } from "#contracts/inbox.ts";
import { Failure } from "#worker/platform/failure.ts";
import type { PublicEnv } from "#worker/platform/http/context.ts";
import { jsonBody } from "#worker/platform/http/validate.ts";
import { caughtMail, onlyWithMailbox } from "#worker/platform/mail/mailbox-routes.ts";
import { answeredMail } from "#worker/platform/mail/reply-address.ts";
import { localMessageId } from "#worker/platform/mail/send.ts";
import { takeMail } from "./take-mail.ts";

export const localAnswerRoutes = new Hono<PublicEnv>().post(
  "/:id/answer",
  onlyWithMailbox,
  jsonBody(localAnswerSchema),
  async (c) => {
    const { runtime } = c.var;
    const { from, text } = c.req.valid("json");
    const mail = await caughtMail(runtime, c.req.param("id"));
    const to = mail.replyTo ?? "";
    if (!answeredMail(runtime, to))
      throw new Failure(
        "conflict",
        "An answer to this mail would not come to the site. Only mail to a contact does, and only with REPLY_ADDRESS set.",
      );
    const { default: MailComposer } = await import("nodemailer/lib/mail-composer");
    const inReplyTo = localMessageId(mail.key);
    const raw = await new MailComposer({
      ...{ from, to, inReplyTo, references: `${mail.headers?.References ?? ""} ${inReplyTo}` },
      subject: `Re: ${withoutRe(mail.subject)}`,
      text: `${text}\n\nOn ${mail.createdAt.toUTCString()}, ${mail.from} wrote:\n${mail.text.replace(/^/gm, "> ")}`,
    })
      .compile()
      .build();
    await takeMail(runtime, { from, to, raw: raw.toString() });
    return c.json({ id: mail.id }, 201);
  },
);
