import type { Token } from "markdown-it";
import { createParser } from "./markdown-dialect.ts";
import { forReaders } from "./markdown-source.ts";
import type { Picture } from "./media.ts";

export interface Heading {
  id: string;
  text: string;
}

const parser = createParser();

// Focusable, so that a keyboard can scroll a table that is wider than the page.
parser.renderer.rules.table_open = () => '<div class="table-scroll" tabindex="0"><table>\n';
parser.renderer.rules.table_close = () => "</table></div>\n";

/** The same wherever the note is cited. The plugin's own would be `[1:1]` the second time. */
export const noteMark = ({ meta }: Token): string => `[${Number(meta?.id) + 1}]`;
parser.renderer.rules.footnote_caption = (tokens, index) => (tokens[index] ? noteMark(tokens[index]) : "");

const wordsOf = (tokens: Token[]): string =>
  tokens.map(({ type, content }) => (type.endsWith("break") ? " " : content)).join("");

/** Without its line through it, a struck price would read as the price. */
function standing(tokens: Token[]): Token[] {
  let struck = 0;
  return tokens.filter(({ type, tag, nesting }) => {
    if (tag === "s") struck += nesting;
    return struck === 0 && type !== "image";
  });
}

export const inlineText = (token: Token | undefined): string => wordsOf(token?.children ?? []);

export function parseMarkdown(source: string): Token[] {
  return parser.parse(forReaders(source), {});
}

/** Lower-case letters and digits of any script, joined by hyphens. It may be empty. */
export function slugify(text: string): string {
  return text
    .normalize("NFKD")
    .replace(/(?<=\p{Script=Latin})\p{M}+|['’]/gu, "")
    .normalize("NFC")
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, "-")
    .slice(0, 80)
    .replace(/^-+|[-\p{Surrogate}]+$/gu, "");
}

/** A code block as HTML, or nothing to leave it plain. */
export type Highlight = (code: string, language: string) => string;

interface RenderOptions {
  /** By address. An image that is among them gains its smaller copies and its dimensions. */
  pictures?: Map<string, Picture>;
  /** From worker/platform/highlight, so that no browser loads it. */
  highlight?: Highlight | undefined;
}

/** Long text is set in a column of this width at most. */
const columnSizes = "(min-width: 45rem) 42rem, 100vw";

function fitImage(image: Token, pictures: RenderOptions["pictures"]): void {
  image.attrSet("loading", "lazy");
  const { srcSet, width, height } = pictures?.get(String(image.attrGet("src"))) ?? {};
  if (!srcSet) return;
  const attributes = { srcset: srcSet, sizes: columnSizes, width, height };
  for (const [name, value] of Object.entries(attributes)) image.attrSet(name, String(value));
}

export function renderMarkdown(
  source: string,
  options: RenderOptions = {},
): { html: string; headings: Heading[] } {
  return renderTokens(parseMarkdown(source), options);
}

export function renderTokens(
  tokens: Token[],
  options: RenderOptions = {},
): { html: string; headings: Heading[] } {
  const headings: Heading[] = [];
  const seen = new Map<string, number>();

  tokens.forEach((token, index) => {
    // The page's title is its only first-level heading.
    if (token.tag === "h1") token.tag = "h2";
    if (token.type === "heading_open") {
      const text = inlineText(tokens[index + 1]);
      const slug = slugify(text);
      const repeats = seen.get(slug) ?? 0;
      seen.set(slug, repeats + 1);
      // The prefix keeps an author's heading from taking an id that the app uses.
      const id = `section-${slug}${repeats ? `_${repeats + 1}` : ""}`;
      token.attrSet("id", id);
      if (token.tag === "h2" && text) headings.push({ id, text });
    }
    // Column alignment arrives as a style attribute, which our policy blocks.
    const style = token.attrGet("style");
    if (style) token.attrs = [["align", String(style).replace("text-align:", "")]];

    for (const child of token.children ?? []) if (child.type === "image") fitImage(child, options.pictures);
  });
  const html = parser.renderer.render(
    tokens,
    { ...parser.options, highlight: options.highlight ?? null },
    {},
  );
  return { html, headings };
}

/** The words alone, under the heading that each paragraph follows. An image's alt text is not among them. */
export function markdownPassages(source: string): { heading: string; text: string }[] {
  const tokens = parseMarkdown(source);
  const passages: { heading: string; parts: string[] }[] = [];
  let heading = "";
  let current: (typeof passages)[number] | undefined;
  tokens.forEach((token, index) => {
    // A list or a table is one passage.
    if (token.level === 0 && token.nesting === 1) current = undefined;
    if (!token.children) return;
    const text = wordsOf(standing(token.children)).trim();
    if (tokens[index - 1]?.type === "heading_open") {
      heading = text;
    } else if (text && current) {
      current.parts.push(/[.!?:]$/.test(current.parts.at(-1) ?? "") ? " " : "; ", text);
    } else if (text) {
      current = { heading, parts: [text] };
      passages.push(current);
    }
  });
  return passages.map(({ heading, parts }) => ({ heading, text: parts.join("") }));
}

/** The start of a text, for a card or a search engine. */
export function opening(text: string): string {
  const characters = [...text.slice(0, 400)];
  return characters.length <= 160
    ? text
    : `${characters
        .slice(0, 158)
        .join("")
        .replace(/\s+\S{0,30}$/, "")}…`;
}
