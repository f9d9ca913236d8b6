import type { Token } from "markdown-it";
import { noteMark, parseMarkdown, renderTokens } from "#contracts/markdown.ts";
import { completeAddress, forReaders, replaceInProse } from "#contracts/markdown-source.ts";
import { firm } from "../site.ts";

const block = "margin:0 0 16px";
const cell = "padding:6px 10px;border:1px solid #d5dddd";

// Many mail clients drop a style sheet, so each element carries its own.
const stylesIn = (accentOnLight: string): Record<string, string> => ({
  h2: "margin:28px 0 10px;font-size:19px;line-height:1.3",
  h3: "margin:22px 0 8px;font-size:16px",
  p: block,
  ul: `${block};padding-left:24px`,
  ol: `${block};padding-left:24px`,
  a: `color:${accentOnLight}`,
  img: "max-width:100%;height:auto",
  blockquote: `${block};padding:0 16px;border-left:3px solid ${accentOnLight}`,
  pre: `${block};padding:12px;background:#f3f6f6;font-size:14px;white-space:pre-wrap`,
  hr: "margin:24px 0;border:0;border-top:1px solid #d5dddd",
  table: `${block};border-collapse:collapse;font-size:15px`,
  th: cell,
  td: cell,
});

interface Site {
  origin: string;
  tags?: Record<string, string> | undefined;
}

/** A mail has no address of its own for a link to be relative to. Only a page is tagged, so no image can track a reader. */
function absolute(address: string, { origin, tags }: Site): string {
  const url = address.startsWith("#") ? null : URL.parse(address, origin);
  if (!url) return address;
  const isUntaggedPage =
    url.origin === origin && !/\.\w+$/.test(url.pathname) && !url.search.includes("utm_");
  if (!tags || !isUntaggedPage) return URL.canParse(address) ? address : url.href;
  for (const [name, value] of Object.entries(tags)) url.searchParams.set(name, value);
  return url.href;
}

/** Mail clients drop form controls, and few follow a link within a message, so boxes and notes are text. */
function adapt(token: Token, site: Site): void {
  const writeAs = (content: string) => Object.assign(token, { type: "text", content });
  if (token.type === "checkbox_input") writeAs(token.attrGet("checked") ? "☑ " : "☐ ");
  if (token.type === "footnote_ref") writeAs(noteMark(token));
  if (token.type === "footnote_anchor") writeAs("");
  // A numbered task keeps its number.
  if (token.type === "list_item_open" && token.info) token.attrs = null;
  for (const attribute of token.attrs ?? []) {
    if (["href", "src"].includes(attribute[0])) attribute[1] = absolute(String(attribute[1]), site);
  }
  for (const child of token.children ?? []) adapt(child, site);
}

/** Where a link leads: after its text, or in a definition that is not a note's. */
const DESTINATION =
  /(?<=\]\(<?)[^\s<>()]+|(?<=^ {0,3}\[(?!\^)[^\]\n]{1,200}\]: <?)[^\s<>]+(?=>?( ["'(].*)? *$)/;

/** The Markdown itself, which reads well enough once its links are whole. */
function asText(source: string, site: Site): string {
  const unbroken = replaceInProse(forReaders(source), /<br ?\/?>\n?/, () => "\n");
  return replaceInProse(unbroken, DESTINATION, (address) => absolute(completeAddress(address), site)).trim();
}

export function markdownForMail({ source, ...site }: Site & { source: string }): {
  html: string;
  text: string;
} {
  const tokens = parseMarkdown(source);
  for (const token of tokens) adapt(token, site);
  const styles = stylesIn(firm().accentOnLight);
  // The renderer escapes every `<` that an author types, so each one left opens a tag of its own.
  const html = renderTokens(tokens)
    .html.replace(/<(\w+)/g, (tag, name: string) => (styles[name] ? `${tag} style="${styles[name]}"` : tag))
    .replaceAll('<li class="task-list-item"', '<li style="list-style:none"');
  return { html, text: asText(source, site) };
}
