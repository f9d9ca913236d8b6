import type { Token } from "markdown-it";
import { type Attrs, Mark, type MarkType, type Node, type NodeType } from "prosemirror-model";
import { createParser } from "#contracts/markdown-dialect.ts";
import { replaceComments, withoutFrontMatter, withUnixLines } from "#contracts/markdown-source.ts";
import { marks, nodes, schema } from "./schema.ts";

/** A top-level block, with its Markdown and the blank lines on either side. */
export interface Block {
  node: Node;
  source: string;
  before: string;
  after: string;
  /** A code block with no closing fence, which would swallow anything put after it. */
  unclosed?: boolean;
}

export interface Reading {
  source: string;
  doc: Node;
  blocks: Block[];
}

/** How each paragraph, heading and cell was typed. An edit makes a new node, which is not in here. */
export const typedAs = new WeakMap<Node, string>();

// Notes and links' definitions stay where they were typed, and addresses as they were typed.
const parser = createParser().disable(["footnoteTail", "strip_references"]);
parser.normalizeLink = (url) => url;
parser.normalizeLinkText = (text) => text;

/** The addresses in a text that become links for readers with no markup. */
export const bareLinks = (text: string): { index: number; lastIndex: number }[] =>
  parser.linkify.match(text) ?? [];

// The parser never sees a comment, which may hold blank lines. It sees a number between two noncharacters.
const MASK = /(\uFDD0\d+\uFDD1)/g;
const MASK_ALONE = /^[ \t]*\uFDD0\d+\uFDD1[ \t]*$/m;

type Unmask = (masked: string) => string;

const markTypes: Record<string, MarkType> = { strong: marks.strong, em: marks.emphasis, s: marks.delete };

function addressOf(token: Token, attribute: string): Attrs {
  const label = token.meta?.label;
  return {
    url: token.attrGet(attribute),
    title: token.attrGet("title"),
    reference: label ? String(label).toLowerCase() : null,
  };
}

function readInline(tokens: Token[], unmask: Unmask): Node[] {
  const content: Node[] = [];
  const outer: (readonly Mark[])[] = [];
  let active = Mark.none;
  const add = (type: NodeType, attrs?: Attrs): number => content.push(type.create(attrs, null, active));

  for (const token of tokens) {
    if (token.nesting === 1) {
      outer.push(active);
      const isLink = token.type === "link_open" && token.markup !== "linkify";
      const mark = isLink ? marks.link.create(addressOf(token, "href")) : markTypes[token.tag]?.create();
      active = mark?.addToSet(active) ?? active;
    } else if (token.nesting === -1) active = outer.pop() ?? Mark.none;
    else if (token.type === "softbreak") content.push(schema.text(" ", active));
    else if (token.type === "hardbreak") add(nodes.lineBreak);
    else if (token.type === "footnote_ref") add(nodes.aside, { source: `[^${token.meta?.label}]` });
    else if (token.type === "code_inline")
      content.push(schema.text(unmask(token.content), marks.code.create().addToSet(active)));
    else if (token.type === "image") {
      const alt = parser.renderer.renderInlineAsText(token.children ?? [], parser.options, {});
      add(nodes.image, { ...addressOf(token, "src"), alt: alt.replace(MASK, "") });
    } else {
      token.content.split(MASK).forEach((part, index) => {
        if (index % 2) add(nodes.aside, { source: unmask(part) });
        else if (part) content.push(schema.text(part, active));
      });
    }
  }
  return content;
}

const plain = (type: NodeType, attrs: Attrs, text: string): Node =>
  type.create(attrs, text ? schema.text(text) : null);

interface Branch {
  token: Token;
  index: number;
  children: Branch[];
}

function treeOf(tokens: Token[]): Branch[] {
  const open: Branch[][] = [[]];
  for (const [index, token] of tokens.entries()) {
    const branch: Branch = { token, index, children: [] };
    if (token.nesting === -1) open.pop();
    else open.at(-1)?.push(branch);
    if (token.nesting === 1) open.push(branch.children);
  }
  return open[0] ?? [];
}

const holds = ({ token, children }: Branch, test: (token: Token) => boolean): boolean =>
  test(token) || children.some((child) => holds(child, test));

function readBlock({ token, children }: Branch, unmask: Unmask): Node[] {
  const filled = (type: NodeType, attrs?: Attrs): Node[] => {
    const content = children.flatMap((child) => readBlock(child, unmask));
    return [type.create(attrs, content.length > 0 ? content : nodes.paragraph.create())];
  };
  const textblock = (type: NodeType, attrs?: Attrs): Node => {
    const inline = children[0]?.token;
    const node = type.create(attrs, readInline(inline?.children ?? [], unmask));
    const isTask = inline?.children?.[0]?.type === "label_open";
    typedAs.set(node, unmask(inline?.content.slice(isTask ? "[ ] ".length : 0) ?? ""));
    return node;
  };

  switch (token.type) {
    case "paragraph_open":
      return [textblock(nodes.paragraph)];
    case "heading_open":
      return [textblock(nodes.heading, { level: Number(token.tag.slice(1)) })];
    case "blockquote_open":
      return filled(nodes.quote);
    case "fence":
    case "code_block":
      return [
        plain(nodes.codeBlock, { language: token.info.trim() }, unmask(token.content).replace(/\n$/, "")),
      ];
    case "hr":
      return [nodes.rule.create()];
    case "bullet_list_open":
    case "ordered_list_open":
      return filled(token.tag === "ul" ? nodes.bulletList : nodes.numberedList, {
        marker: token.markup,
        start: Number(token.attrGet("start") ?? 1),
        loose: children.some((item) => item.children.some(({ token }) => token.tag === "p" && !token.hidden)),
      });
    case "list_item_open": {
      const box = children[0]?.children[0]?.token.children?.find(({ type }) => type === "checkbox_input");
      return filled(nodes.item, { checked: box ? box.attrGet("checked") !== null : null });
    }
    case "table_open":
      return filled(nodes.table);
    case "tr_open":
      return filled(nodes.row);
    case "th_open":
    case "td_open": {
      const align = String(token.attrGet("style") ?? "").replace("text-align:", "") || null;
      return [nodes.cell.create({ align }, textblock(nodes.paragraph))];
    }
    default:
      return children.flatMap((child) => readBlock(child, unmask));
  }
}

const isDefinition = ({ type }: Token): boolean =>
  /^(reference_definition|footnote_reference_open)$/.test(type);

/** What to call a block that cannot be drawn without a loss, or nothing if it can. */
function captionOf(branch: Branch, masked: string): string | undefined {
  const { type } = branch.token;
  if (type === "footnote_reference_open") return "Footnote";
  if (type === "reference_definition") return "A link's address";
  if (!masked.replace(MASK, "").trim()) return "Comment, hidden from readers";
  const commentAsRow = MASK_ALONE.test(masked) && holds(branch, ({ tag }) => tag === "table");
  return commentAsRow || holds(branch, isDefinition) ? "Kept as Markdown" : undefined;
}

// The footnote plugin gives a note no lines, and an empty one has no content to take them from.
parser.block.ruler.before("footnoteDef", "noteLine", (state, line) => {
  (state.env.lineAt as number[])[state.tokens.length] = line;
  return false;
});

export function readMarkdown(source: string): Reading {
  const text = withUnixLines(source);
  const body = withoutFrontMatter(text);
  const comments: string[] = [];
  const masked = replaceComments(body, (match) =>
    match.replace(/<!--[\s\S]*-->/, (comment) => `\uFDD0${comments.push(comment) - 1}\uFDD1`),
  );
  const unmask: Unmask = (part) => part.replace(MASK, (mask) => comments[Number(mask.slice(1, -1))] ?? mask);

  const lineAt: number[] = [];
  const tree = treeOf(parser.parse(masked, { lineAt }));
  const starts = tree.map(({ token, index }) => token.map?.[0] ?? lineAt[index]);
  const lines = masked.split(/(?<=\n)/);

  const blocks: Block[] = [];
  let before = lines.slice(0, starts[0]).join("");
  function add(whole: string, read: (own: string) => Node | undefined, unclosed?: boolean): void {
    const ending = whole.indexOf("\n", whole.trimEnd().length);
    const own = ending < 0 ? whole : whole.slice(0, ending);
    const after = whole.slice(own.length);
    blocks.push({
      node: read(own) ?? nodes.paragraph.create(),
      source: unmask(own),
      before,
      after,
      unclosed,
    });
    before = after;
  }

  if (body !== text) {
    const whole = text.slice(0, text.length - body.length) + before;
    before = "";
    add(whole, (own) => plain(nodes.frontMatter, { caption: "Front matter, hidden from readers" }, own));
  }
  tree.forEach((branch, index) => {
    const whole = lines.slice(starts[index], starts[index + 1]).join("");
    const { type, markup } = branch.token;
    const unclosed = type === "fence" && !new RegExp(`\\n {0,3}${markup}+$`).test(whole.trimEnd());
    add(
      whole,
      (own) => {
        const caption = captionOf(branch, own);
        return caption ? plain(nodes.typed, { caption }, unmask(own)) : readBlock(branch, unmask)[0];
      },
      unclosed,
    );
  });

  const content = blocks.map(({ node }) => node);
  if (!content.at(-1)?.type.isInGroup("block")) content.push(nodes.paragraph.create());
  return { source, doc: nodes.doc.create(null, content), blocks };
}
