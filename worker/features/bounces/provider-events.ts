// Each provider's events, in our words. Any other event is no news.
import * as z from "zod/mini";
import { email } from "#contracts/fields.ts";
import type { bounces } from "./tables.ts";

export interface News extends Pick<typeof bounces.$inferSelect, "email" | "kind" | "reason"> {
  providerId: string;
}

const words = z.catch(z.optional(z.string()), undefined);
const part = <Shape extends z.core.$ZodLooseShape>(shape: Shape) =>
  z.catch(z.optional(z.object(shape)), undefined);

const resendEvent = z.object({
  type: z.enum(["email.bounced", "email.complained", "email.failed", "email.suppressed"]),
  created_at: words,
  data: z.object({
    email_id: words,
    to: z.union([z.array(z.string()), z.string()]),
    bounce: part({ type: words, message: words }),
    failed: part({ reason: words }),
    suppressed: part({ message: words }),
  }),
});

const cloudflareEvent = z.object({
  type: z.templateLiteral([
    "cf.email.sending.message.",
    z.enum(["bounced", "complained", "failed", "rejected"]),
  ]),
  payload: z.object({
    eventId: words,
    messageId: words,
    recipient: z.string(),
    bounce: part({ type: words, reason: words }),
    delivery: part({ smtpResponse: words }),
  }),
});

const unexplained = {
  hard: "The address does not take mail.",
  soft: "It could not be delivered.",
  complaint: "The reader reported it as spam.",
};

function newsFor(recipients: string[], kind: News["kind"], providerId = "", reason?: string): News[] {
  const said = reason
    ?.replace(/\p{Cc}+/gu, " ")
    .slice(0, 300)
    .toWellFormed();
  return recipients
    .flatMap((typed) => email.safeParse(/<([^<>]+)>/.exec(typed)?.[1] ?? typed).data ?? [])
    .map((email) => ({ email, kind, providerId, reason: said || unexplained[kind] }));
}

export function fromResend(event: unknown): News[] {
  const { type, data, created_at } = resendEvent.safeParse(event).data ?? {};
  if (!data) return [];
  const { bounce, failed, suppressed } = data;
  // Resend suppresses an address that has bounced hard or complained before.
  const isHard =
    type === "email.suppressed" ||
    (type === "email.bounced" && /^(permanent|hard)$/i.test(bounce?.type ?? "permanent"));
  const kind = type === "email.complained" ? "complaint" : isHard ? "hard" : "soft";
  return newsFor(
    [data.to].flat().slice(0, 50),
    kind,
    data.email_id ?? created_at,
    bounce?.message ?? suppressed?.message ?? failed?.reason,
  );
}

export function fromCloudflare(event: unknown): News[] {
  const { type, payload } = cloudflareEvent.safeParse(event).data ?? {};
  if (!payload) return [];
  const { recipient, bounce, delivery, messageId, eventId } = payload;
  const kind = type?.endsWith("complained") ? "complaint" : bounce?.type === "hard" ? "hard" : "soft";
  return newsFor([recipient], kind, messageId ?? eventId, bounce?.reason ?? delivery?.smtpResponse);
}
