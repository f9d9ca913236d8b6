import { brand } from "#content/brand.ts";
import { postalAddress } from "#contracts/firm-wording.ts";
import { firm } from "../site.ts";
import { markdownForMail } from "./markdown.ts";
import type { MailContent } from "./message.ts";

/** Every string here is plain text, except `markdown`. */
export interface Letter
  extends Pick<MailContent, "attachments" | "files" | "cc" | "headers" | "replyTo" | "invitesAnswer"> {
  subject: string;
  /** Empty in the middle of a thread. */
  heading: string;
  paragraphs: string[];
  /** Written by staff, never by a visitor. Links to our own pages are completed with `origin`, and given `tags`. */
  markdown?: { source: string; origin: string; tags?: Record<string, string> };
  /** Rows with no value are left out. */
  facts?: Record<string, string | null | undefined>;
  /** Where a fact leads, by its label. */
  factLinks?: Record<string, string | null | undefined>;
  quote?: string;
  action?: { label: string; url: string };
  /** A second, lesser link. */
  aside?: { label: string; url: string };
  /** Under the postal address: why the reader gets this mail, and how to stop it. */
  footer?: { reason: string; label: string; url: string };
  /** A link in it acts for whoever holds it. Its body is then stored encrypted, and only until it is sent. */
  hasSecretLink?: boolean;
}

const entities: Record<string, string> = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  '"': "&quot;",
  "'": "&#39;",
};
const escapeHtml = (text: string): string =>
  text.replace(/[&<>"']/g, (character) => entities[character] ?? "");

/** No line break can start a header, or pose as one of our own lines. */
const oneLine = (text: string): string => text.replace(/[\p{Cc}\s]+/gu, " ").trim();

const signature = (): string =>
  [firm().legalName, postalAddress(firm()), firm().registration].filter(Boolean).join(", ");

function asText(letter: Letter, facts: string[][], prose?: string): string {
  const { footer } = letter;
  return [
    letter.heading,
    ...letter.paragraphs,
    prose,
    facts.map((fact) => fact.join(": ")).join("\n"),
    letter.quote?.replace(/^/gm, "> "),
    ...[letter.action, letter.aside].map((link) => link && `${link.label}: ${link.url}`),
    `-- \n${signature()}`,
    footer && `${footer.reason}\n${footer.label}: ${footer.url}`,
  ]
    .filter(Boolean)
    .join("\n\n");
}

// Tables and inline styles, because that is what mail clients render alike.
function asHtml(letter: Letter, facts: string[][], prose?: string): string {
  const { accent, accentOnLight } = firm();
  const { ink } = brand.colours;
  const { quote, action, aside, footer } = letter;
  const linked = (text: string, url: string | null | undefined): string =>
    url
      ? `<a href="${escapeHtml(url)}" style="color:${accentOnLight}">${escapeHtml(text)}</a>`
      : escapeHtml(text);
  const rows = facts.map(
    ([label = "", value = ""]) =>
      `<tr><td style="padding:4px 20px 4px 0;color:#55656d;vertical-align:top;overflow-wrap:normal">${escapeHtml(label)}</td><td style="padding:4px 0">${linked(value, letter.factLinks?.[label])}</td></tr>`,
  );
  const body = [
    letter.heading &&
      `<h1 style="margin:0 0 16px;font-size:22px;line-height:1.3">${escapeHtml(letter.heading)}</h1>`,
    ...letter.paragraphs.map(
      (text) => `<p style="margin:0 0 16px">${escapeHtml(text).replaceAll("\n", "<br>")}</p>`,
    ),
    prose,
    rows.length > 0 &&
      `<table role="presentation" style="margin:0 0 16px;font-size:15px">${rows.join("")}</table>`,
    quote &&
      `<div style="margin:0 0 20px;padding:14px 16px;background:#f3f6f6;border-left:3px solid ${accentOnLight}">${escapeHtml(quote).replaceAll("\n", "<br>")}</div>`,
    action &&
      `<a href="${escapeHtml(action.url)}" style="display:inline-block;padding:11px 20px;border-radius:8px;background:${accentOnLight};color:#fff;font-weight:600;text-decoration:none">${escapeHtml(action.label)}</a>`,
    aside &&
      `<p style="margin:20px 0 0;font-size:14px"><a href="${escapeHtml(aside.url)}" style="color:${accentOnLight}">${escapeHtml(aside.label)}</a></p>`,
  ];
  const smallPrint = footer
    ? `<br>${escapeHtml(footer.reason)} <a href="${escapeHtml(footer.url)}" style="color:#55656d">${escapeHtml(footer.label)}</a>`
    : "";
  return `<!doctype html><html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width,initial-scale=1"><title>${escapeHtml(letter.heading || letter.subject)}</title></head>
<body style="margin:0;padding:24px 12px;background:#eef2f2;color:${ink};font:16px/1.55 system-ui,'Segoe UI',Helvetica,Arial,sans-serif">
<table role="presentation" align="center" width="100%" cellspacing="0" style="max-width:600px;table-layout:fixed;overflow-wrap:anywhere">
<tr><td style="padding:20px 28px;background:${ink};border-bottom:3px solid ${accent};border-radius:12px 12px 0 0;color:#fff;font-size:18px;font-weight:600">${escapeHtml(firm().name)}</td></tr>
<tr><td style="padding:28px;background:#fff;border-radius:0 0 12px 12px">${body.filter(Boolean).join("\n")}</td></tr>
<tr><td style="padding:16px 28px;color:#55656d;font-size:13px">${escapeHtml(signature())}${smallPrint}</td></tr>
</table></body></html>`;
}

export function compose(letter: Letter): MailContent {
  const facts = Object.entries(letter.facts ?? {}).flatMap(([label, value]) =>
    value ? [[label, oneLine(value)]] : [],
  );
  const prose = letter.markdown && markdownForMail(letter.markdown);
  return {
    subject: oneLine(letter.subject),
    text: asText(letter, facts, prose?.text),
    html: asHtml(letter, facts, prose?.html),
    replyTo: letter.replyTo,
    attachments: letter.attachments,
    files: letter.files,
    cc: letter.cc,
    headers: letter.headers,
    invitesAnswer: letter.invitesAnswer,
  };
}
