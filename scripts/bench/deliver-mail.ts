import MailComposer from "nodemailer/lib/mail-composer";
import { sha256 } from "../../worker/platform/digests.ts";
import type { LocalSite } from "../local/settings.ts";

interface Sample {
  from: string;
  to: string;
  text: string;
  file?: string | Buffer | undefined;
}

/** Hands a message to a local site's `email()` handler, and answers whether it was accepted. The same sample is the same message. */
export async function deliverMail(
  site: Pick<LocalSite, "url">,
  { from, to, text, file }: Sample,
): Promise<boolean> {
  const raw = await new MailComposer({
    ...{
      from,
      to,
      text,
      subject: "Re: Your message",
      date: new Date(0),
      messageId: `<${sha256(text)}@example.com>`,
    },
    attachments: file ? [{ filename: "sample.bin", content: file }] : [],
  })
    .compile()
    .build();
  const answer = await fetch(`${site.url}/cdn-cgi/local/email?${new URLSearchParams({ from, to })}`, {
    method: "POST",
    body: new Uint8Array(raw),
  });
  await answer.text();
  return answer.ok;
}
