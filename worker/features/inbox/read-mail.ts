// From a message as it travels to what the desk keeps of it. It is loaded only when a mail comes.
import PostalMime, { type Address, type Email } from "postal-mime";
import { email } from "#contracts/fields.ts";
import { limits } from "#contracts/limits.ts";
import { foldHistory } from "./fold-history.ts";
import { htmlAsText } from "./html-as-text.ts";
import { withoutOwnTokens } from "./own-links.ts";
import { plainLine, storable } from "./plain-text.ts";
import type { Message } from "./tables.ts";

export interface IncomingFile {
  name: string;
  type: string;
  content: Uint8Array;
}

export interface IncomingMail
  extends Pick<
    Message,
    "sender" | "senderName" | "others" | "automatic" | "references" | "subject" | "text" | "folded"
  > {
  date: string | undefined;
  /** For a bounce notice: the addresses that it gives up on. */
  undelivered: string[];
  files: IncomingFile[];
}

const most = { shown: 20_000, kept: 200_000, html: 2_000_000, references: 20, others: 20 };

const mailboxesOf = (list: Address[] = []): string[] =>
  list.flatMap((one) => one.group ?? one).flatMap(({ address }) => email.safeParse(address).data ?? []);

/** RFC 3834's marks, and those that came before it. */
function automaticKind({ headers, from }: Email, envelopeSender: string): Message["automatic"] {
  const header = (name: string): string | undefined =>
    headers.find(({ key }) => key === name)?.value.toLowerCase();
  if (
    /report-type="?delivery-status/.test(header("content-type") ?? "") ||
    /^mailer-daemon@/i.test(from?.address ?? "")
  )
    return "bounce";
  const marked =
    !/^no\b/.test(header("auto-submitted") ?? "no") ||
    /^(auto_reply|bulk|junk)/.test(header("precedence") ?? "") ||
    header("content-type")?.startsWith("multipart/report") ||
    ["x-autoreply", "x-autorespond"].some(header);
  return marked || /^(<>)?$/.test(envelopeSender) ? "reply" : null;
}

const isCopyOfMail = (type: string): boolean =>
  /^(message\/(rfc822|global)|text\/rfc822-headers)$/.test(type);

const bytesOf = (content: ArrayBuffer | Uint8Array | string): Uint8Array =>
  typeof content === "string" ? new TextEncoder().encode(content) : new Uint8Array(content);

/** RFC 3464 gives each recipient a paragraph. */
const failedIn = ({ content }: IncomingFile): string[] =>
  new TextDecoder()
    .decode(content.subarray(0, most.shown))
    .toLowerCase()
    .split(/\n\r?\n/)
    .flatMap(
      (fields) =>
        (/^action: *failed/m.test(fields) && /^final-recipient:[^;\n]*; *<?([^\s>]+)/m.exec(fields)?.[1]) ||
        [],
    );

export async function readMail(
  raw: ReadableStream | string,
  envelopeSender: string,
  siteUrl: string,
): Promise<IncomingMail> {
  const mail = await PostalMime.parse(raw, { rfc822Attachments: true });
  const plain = mail.text?.trim() ? mail.text : undefined;
  const whole = (plain ?? htmlAsText(mail.html?.slice(0, most.html) ?? "")).replaceAll("\r\n", "\n");
  const { text, history } = foldHistory(withoutOwnTokens(whole.slice(0, most.kept), siteUrl));
  const automatic = automaticKind(mail, envelopeSender);
  // A bounce notice encloses our own mail, links and all.
  const attachments = mail.attachments.filter(
    ({ mimeType }) => automatic !== "bounce" || !isCopyOfMail(mimeType),
  );
  const files = attachments.map(({ filename, mimeType, content }, at) => ({
    name:
      plainLine(filename?.slice(-limits.fileName), limits.fileName) ||
      `Attachment ${at + 1}${mimeType === "message/rfc822" ? ".eml" : ""}`,
    type: plainLine(mimeType, 100),
    content: bytesOf(content),
  }));
  if (whole.length > most.kept || (!plain && (mail.html?.length ?? 0) > most.html))
    files.push({
      name: "The whole message.txt",
      type: "text/plain",
      content: bytesOf(withoutOwnTokens(plain ?? mail.html ?? "", siteUrl)),
    });

  const [sender = plainLine(envelopeSender, limits.email).toLowerCase()] = mailboxesOf(
    mail.from && [mail.from],
  );
  // They go into the headers of our reply, so only well-formed ones are kept.
  const ids =
    `${mail.references ?? mail.inReplyTo ?? ""} ${mail.messageId ?? ""}`.match(/<[!-;=?-~]{1,250}>/g) ?? [];
  return {
    sender,
    senderName: plainLine(mail.from?.name, limits.name) || null,
    others: [...new Set(mailboxesOf([...(mail.to ?? []), ...(mail.cc ?? [])]))].slice(0, most.others),
    automatic,
    references: [...new Set(ids)].slice(-most.references),
    subject: plainLine(withoutOwnTokens(mail.subject ?? "", siteUrl), limits.title) || "(No subject)",
    text: storable(text.slice(0, most.shown)),
    folded: storable(`${text.slice(most.shown)}\n\n${history}`.trim()) || null,
    date: mail.date,
    undelivered: files.filter(({ type }) => type === "message/delivery-status").flatMap(failedIn),
    files,
  };
}
