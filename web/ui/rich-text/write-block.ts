import type { BlockContent, Literal, PhrasingContent, TableRow } from "mdast";
import { gfmStrikethroughToMarkdown } from "mdast-util-gfm-strikethrough";
import { gfmTableToMarkdown } from "mdast-util-gfm-table";
import { gfmTaskListItemToMarkdown } from "mdast-util-gfm-task-list-item";
import { type Handle, toMarkdown } from "mdast-util-to-markdown";
import type { Mark, Node } from "prosemirror-model";
import { renderMarkdown } from "#contracts/markdown.ts";
import { bareLinks, typedAs } from "./read-markdown.ts";
import { marks, nodes } from "./schema.ts";

/** Goes into the Markdown with no backslashes. */
interface Verbatim extends Literal {
  type: "verbatim";
}

declare module "mdast" {
  interface PhrasingContentMap {
    verbatim: Verbatim;
  }
  interface RootContentMap {
    verbatim: Verbatim;
  }
}

const verbatim = (value: string): Verbatim => ({ type: "verbatim", value });

const writeVerbatim: Handle = ({ value }: Verbatim, _, state) =>
  state.stack.includes("tableCell") ? value.replaceAll("|", "\\|") : value;

interface Manner {
  /** Whether every character that could be read as a mark gets a backslash. */
  escaped: boolean;
  /** In a heading or a cell. */
  oneLine?: boolean;
}

/** A backslash would become part of a bare address, and would hide a {{token}} from the page that fills it in. */
function escapable(text: string): PhrasingContent[] {
  const parts: PhrasingContent[] = [];
  let copied = 0;
  for (const { index, lastIndex } of [...bareLinks(text), { index: text.length, lastIndex: text.length }]) {
    const words = text.slice(copied, index).split(/(\{\{\w+(?:\.\w+)*\}\})/);
    parts.push(...words.map((value, odd) => (odd % 2 ? verbatim(value) : { type: "text" as const, value })));
    parts.push(verbatim(text.slice(index, lastIndex)));
    copied = lastIndex;
  }
  return parts;
}

const referenceTo = (label: string) => ({ identifier: label, label, referenceType: "full" as const });

function leaf(node: Node, { escaped, oneLine }: Manner): PhrasingContent[] {
  const { url, alt, title, reference, source } = node.attrs;
  if (node.type === nodes.lineBreak) return [oneLine ? verbatim("<br>") : { type: "break" }];
  if (node.type === nodes.aside) return [verbatim(source)];
  if (node.type === nodes.image)
    return [
      reference
        ? { type: "imageReference", alt, ...referenceTo(reference) }
        : { type: "image", url, alt, title },
    ];
  const text = node.textContent;
  if (marks.code.isInSet(node.marks)) return [{ type: "inlineCode", value: text }];
  if (!escaped) return [verbatim(text)];
  return marks.link.isInSet(node.marks) ? [{ type: "text", value: text }] : escapable(text);
}

function marked(
  { type, attrs: { url, title, reference } }: Mark,
  children: PhrasingContent[],
): PhrasingContent {
  if (type !== marks.link) return { type: type.name as "strong" | "emphasis" | "delete", children };
  return reference
    ? { type: "linkReference", children, ...referenceTo(reference) }
    : { type: "link", url, title, children };
}

const isBlank = (node: Node | undefined): boolean =>
  node?.type === nodes.lineBreak || (node?.text?.trim() === "" && !marks.code.isInSet(node.marks));

/** Each text cut at its outer spaces, since a mark can neither open before a space nor close after one. */
function piecesOf(textblock: Node): Node[] {
  const pieces = textblock.children.flatMap((node) => {
    if (!node.text || marks.code.isInSet(node.marks)) return [node];
    const start = node.text.length - node.text.trimStart().length;
    const cuts = [...new Set([0, start, Math.max(start, node.text.trimEnd().length), node.text.length])];
    return cuts.slice(1).map((to, index) => node.cut(cuts[index] ?? 0, to));
  });
  // Markdown has no spaces at either end of a line.
  const kept: Node[] = [];
  for (const piece of pieces) {
    if (piece.type === nodes.lineBreak) while (kept.at(-1)?.isText && isBlank(kept.at(-1))) kept.pop();
    const startsLine = kept.length === 0 || (piece.isText && kept.at(-1)?.type === nodes.lineBreak);
    if (!(startsLine && isBlank(piece))) kept.push(piece);
  }
  return kept.slice(0, kept.findLastIndex((piece) => !isBlank(piece)) + 1);
}

/** The editor gives each piece a set of marks, and Markdown nests them. The one that runs furthest goes outside. */
function nest(pieces: Node[], open: Mark[], manner: Manner): PhrasingContent[] {
  const content: PhrasingContent[] = [];
  for (let at = 0, piece = pieces[0]; piece; piece = pieces[at]) {
    let widest: Mark | undefined;
    let end = at;
    for (const mark of isBlank(piece) ? [] : piece.marks) {
      if (mark.type === marks.code || mark.isInSet(open)) continue;
      let to = at;
      while (mark.isInSet(pieces[to]?.marks ?? [])) to++;
      while (isBlank(pieces[to - 1])) to--;
      if (to > end) [widest, end] = [mark, to];
    }
    if (widest) content.push(marked(widest, nest(pieces.slice(at, end), [...open, widest], manner)));
    else content.push(...leaf(piece, manner));
    at = widest ? end : at + 1;
  }
  return content.filter((node) => !("value" in node) || node.value);
}

function phrasing(textblock: Node, manner: Manner): PhrasingContent[] {
  const typed = manner.escaped ? undefined : typedAs.get(textblock);
  return typed ? [verbatim(typed)] : nest(piecesOf(textblock), [], manner);
}

function flow(node: Node, manner: Manner): BlockContent[] {
  const { attrs, children, textContent } = node;
  const inside = (parent: Node): BlockContent[] => parent.children.flatMap((child) => flow(child, manner));
  const oneLine = { ...manner, oneLine: true };
  switch (node.type) {
    case nodes.paragraph:
    case nodes.heading: {
      const words = phrasing(node, attrs.level ? oneLine : manner);
      if (words.length === 0) return [];
      return [
        attrs.level
          ? { type: "heading", depth: attrs.level, children: words }
          : { type: "paragraph", children: words },
      ];
    }
    case nodes.quote:
      return [{ type: "blockquote", children: inside(node) }];
    case nodes.codeBlock: {
      const [lang, ...meta] = attrs.language.split(" ");
      return [{ type: "code", lang, meta: meta.join(" "), value: textContent }];
    }
    case nodes.rule:
      return [{ type: "thematicBreak" }];
    case nodes.bulletList:
    case nodes.numberedList: {
      const { loose: spread, start } = attrs;
      const items = children.map((item) => {
        const content = inside(item);
        // Only a list can follow a line of text with no blank line, and only one that starts with words and at 1.
        const apart = content
          .slice(1)
          .some(
            (block) => block.type !== "list" || (block.start ?? 1) !== 1 || !block.children[0]?.children[0],
          );
        return {
          type: "listItem" as const,
          spread: spread || apart,
          checked: item.attrs.checked,
          children: content,
        };
      });
      return [{ type: "list", ordered: node.type === nodes.numberedList, start, spread, children: items }];
    }
    case nodes.table: {
      const rows = children.map(
        (row): TableRow => ({
          type: "tableRow",
          children: row.children.map((cell) => ({
            type: "tableCell",
            children: phrasing(cell.child(0), oneLine),
          })),
        }),
      );
      return [
        { type: "table", align: node.child(0).children.map((cell) => cell.attrs.align), children: rows },
      ];
    }
    default:
      return [{ type: "html", value: textContent }];
  }
}

const extensions = [
  gfmStrikethroughToMarkdown(),
  gfmTableToMarkdown({ tablePipeAlign: false }),
  gfmTaskListItemToMarkdown(),
];

function write(block: Node, manner: Manner): string {
  const { marker } = block.attrs;
  return toMarkdown(
    { type: "root", children: flow(block, manner) },
    {
      bullet: block.type === nodes.bulletList ? marker : "-",
      bulletOrdered: block.type === nodes.numberedList ? marker : ".",
      // Three hyphens could be taken for the start of front matter.
      rule: "*",
      handlers: { verbatim: writeVerbatim },
      extensions,
    },
  ).replace(/\n$/, "");
}

/** Stand-ins for the definitions that a block's links refer to, so that it can be read alone. */
function definitionsFor(block: Node): string {
  let definitions = "\n";
  block.descendants((node) => {
    for (const { attrs } of [node, ...node.marks])
      if (attrs.reference) definitions += `\n[${attrs.reference}]: /`;
  });
  return definitions;
}

/** One block's Markdown. It has backslashes only if readers would get something else without them. */
export function writeBlock(block: Node): string {
  const [bare, escaped] = [write(block, { escaped: false }), write(block, { escaped: true })];
  if (bare === escaped) return bare;
  // A comment that it opens by accident could be closed further down.
  const rest = `${definitionsFor(block)}\n\n-->`;
  const forReaders = (source: string): string => renderMarkdown(source + rest).html.replace(/\s+/g, " ");
  return forReaders(bare) === forReaders(escaped) ? bare : escaped;
}
