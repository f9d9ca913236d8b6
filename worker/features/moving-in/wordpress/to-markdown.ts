import { decodeHTML } from "entities";
import type { Element, Root } from "hast";
import { fromParse5 } from "hast-util-from-parse5";
import { toMdast } from "hast-util-to-mdast";
import { gfmToMarkdown } from "mdast-util-gfm";
import { toMarkdown } from "mdast-util-to-markdown";
import { parseFragment } from "parse5";
import { type Cleaning, cleanHtml } from "./clean-html.ts";
import { type Expansion, expandShortcodes } from "./shortcodes.ts";
import { tidyMarkdown } from "./tidy-markdown.ts";

const extensions = [gfmToMarkdown({ tablePipeAlign: false })];

/** A post as WordPress stores it. */
export function postToMarkdown(source: string, site: Expansion & Omit<Cleaning, "isClassic">): string {
  const html = expandShortcodes(source.replace(/\r\n?/g, "\n"), site);
  const tree = fromParse5(parseFragment(html)) as Root;
  cleanHtml(tree, { ...site, isClassic: !source.includes("<!-- wp:") });
  // In a block, so that a post with no block of its own still comes out as paragraphs.
  const body = { type: "element", tagName: "div", properties: {}, children: tree.children } as Element;
  const [root] = tidyMarkdown(toMdast({ type: "root", children: [body] }, { quotes: ["“”", "‘’"] }));
  return root ? toMarkdown(root, { extensions, bullet: "-", rule: "-" }).trim() : "";
}

/** A title or an excerpt. Only tags that format are dropped, since a title may well be about `<script>`. */
export const plainText = (html: string): string =>
  decodeHTML(
    html
      .replace(/<\/?(br|p|div)\b[^<>]*>|<!--[^<>]*-->/gi, " ")
      .replace(/<\/?(a|b|i|u|em|strong|span|sup|sub|small|code|mark)( [^<>]*)?>/gi, ""),
  )
    .replace(/\s+/g, " ")
    .trim();
