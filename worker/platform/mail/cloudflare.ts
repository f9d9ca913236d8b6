import type { Bindings } from "../bindings.ts";
import { type Enclosure, type Mail, MailDelayed, MailRefused, type ProviderIds } from "./message.ts";

/** Codes that blame the message, the sender or the recipient. Limits and outages are not among them. */
const refusals = /^E_(VALIDATION|FIELD|SENDER|RECIPIENT|CONTENT|HEADER|TOO_MANY|DELIVERY_FAILED)/;

/** The binding takes no idempotency key, so a crash between sending and recording repeats one mail. */
export async function sendWithCloudflare(
  { key: _, files: __, ...mail }: Mail,
  enclosures: Enclosure[],
  binding: Bindings["EMAIL"],
): Promise<ProviderIds> {
  try {
    const calendar = mail.attachments?.find(({ contentType }) => contentType.startsWith("text/calendar"));
    if (calendar && mail.attachments?.length === 1) {
      const { rawInvitation } = await import("./raw-invitation.ts");
      return [(await binding.send(await rawInvitation(mail, calendar)))?.messageId];
    }
    const attachments = enclosures.map(({ filename, contentType, bytes }) => ({
      disposition: "attachment" as const,
      filename,
      type: contentType,
      content: bytes,
    }));
    return [
      (await binding.send({ ...mail, attachments: attachments.length > 0 ? attachments : undefined }))
        ?.messageId,
    ];
  } catch (error) {
    const { code = "an error", message } = error as Error & { code?: string };
    const reason = `Cloudflare answered ${code}: ${message}`;
    throw refusals.test(code) ? new MailRefused(reason) : new MailDelayed(reason);
  }
}
