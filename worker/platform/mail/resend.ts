import * as z from "zod/mini";
import type { resendSettings } from "../settings.ts";
import {
  type Enclosure,
  KeyAlreadyUsed,
  type Mail,
  MailDelayed,
  MailInvalid,
  MailRefused,
  type ProviderIds,
} from "./message.ts";

type Settings = ReturnType<typeof resendSettings>;

// Well inside the outbox's two-minute lease.
const timeoutMs = 20_000;

const errorSchema = z.partial(z.object({ name: z.string(), message: z.string() }));

const named = z.object({ id: z.string() });
const acceptedSchema = z.union([z.object({ data: z.array(named) }), named]);

function wireForm(mail: Mail, enclosures: Enclosure[] = []): object {
  const attachments = enclosures.map(({ filename, contentType, bytes }) => ({
    filename,
    content_type: contentType,
    content: Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString("base64"),
  }));
  return {
    from: `"${mail.from.name.replace(/["\\]/g, "")}" <${mail.from.email}>`,
    to: [mail.to],
    cc: mail.cc,
    reply_to: mail.replyTo,
    subject: mail.subject,
    text: mail.text,
    html: mail.html,
    headers: mail.headers,
    attachments: attachments.length > 0 ? attachments : undefined,
  };
}

async function post(path: string, body: object, key: string, settings: Settings): Promise<ProviderIds> {
  const response = await fetch((settings.RESEND_URL ?? "https://api.resend.com").replace(/\/$/, "") + path, {
    method: "POST",
    headers: {
      Authorization: `Bearer ${settings.RESEND_API_KEY}`,
      "Content-Type": "application/json",
      "Idempotency-Key": key,
      "User-Agent": "consultancy-site",
    },
    body: JSON.stringify(body),
    redirect: "manual",
    signal: AbortSignal.timeout(timeoutMs),
  }).catch((error: Error) => {
    throw new MailDelayed(`Resend could not be reached: ${error.message}`);
  });
  const answer: unknown = await response.json().catch(() => null);
  if (response.ok) {
    const accepted = acceptedSchema.safeParse(answer).data ?? { data: [] };
    return ("data" in accepted ? accepted.data : [accepted]).map(({ id }) => id);
  }

  const { status } = response;
  const { name, message } = errorSchema.safeParse(answer).data ?? {};
  const reason = `Resend answered ${status}${name ? ` ${name}` : ""}${message ? `: ${message}` : ""}`;
  if (name === "invalid_idempotent_request") throw new KeyAlreadyUsed(reason);
  if (status >= 500 || [408, 409, 429].includes(status)) {
    throw new MailDelayed(reason, Number(response.headers.get("Retry-After")) || 0);
  }
  throw status === 400 || status === 422 ? new MailInvalid(reason) : new MailRefused(reason);
}

export function sendWithResend(
  mail: Mail,
  enclosures: Enclosure[],
  settings: Settings,
): Promise<ProviderIds> {
  return post("/emails", wireForm(mail, enclosures), mail.key, settings);
}

/** Up to 100 mails without attachments, accepted or refused together under one key. */
export function sendBatchWithResend(mails: Mail[], key: string, settings: Settings): Promise<ProviderIds> {
  return post(
    "/emails/batch",
    mails.map((mail) => wireForm(mail)),
    key,
    settings,
  );
}
