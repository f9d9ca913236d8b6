import { type Attrs, type DOMOutputSpec, type NodeSpec, Schema } from "prosemirror-model";
import { linkTarget } from "#contracts/markdown-dialect.ts";

const optional = { default: null };

/** Markdown that is shown, and edited, as it was typed. */
function asTyped(name: string): NodeSpec {
  return {
    content: "text*",
    marks: "",
    code: true,
    // Or Backspace would join a comment to a paragraph, and publish it.
    isolating: true,
    attrs: { caption: { default: "" } },
    parseDOM: [
      {
        tag: `pre[data-typed=${name}]`,
        priority: 60,
        preserveWhitespace: "full",
        getAttrs: ({ dataset }) => ({ caption: dataset.caption }),
      },
    ],
    toDOM: ({ attrs }) => ["pre", { "data-typed": name, "data-caption": attrs.caption }, ["code", 0]],
  };
}

function addressed(element: HTMLElement, attribute: string): Attrs | false {
  const url = element.getAttribute("data-address") ?? element.getAttribute(attribute);
  if (!url || !linkTarget(url)) return false;
  return { url, title: element.getAttribute("title"), alt: element.getAttribute("alt") ?? "" };
}

const tag = (name: string) => (): DOMOutputSpec => [name, 0];

/** What the dialect of contracts/markdown-dialect.ts can say, and no more. */
export const schema = new Schema({
  nodes: {
    doc: { content: "frontMatter? block+" },
    paragraph: { group: "block", content: "inline*", parseDOM: [{ tag: "p" }], toDOM: tag("p") },
    heading: {
      group: "block",
      content: "inline*",
      defining: true,
      attrs: { level: { default: 2 } },
      parseDOM: [1, 2, 3, 4, 5, 6].map((level) => ({ tag: `h${level}`, attrs: { level } })),
      // The page's title is its only first-level heading.
      toDOM: ({ attrs }) => [`h${Math.max(2, attrs.level)}`, 0],
    },
    quote: {
      group: "block",
      content: "block+",
      defining: true,
      parseDOM: [{ tag: "blockquote" }],
      toDOM: tag("blockquote"),
    },
    codeBlock: {
      group: "block",
      content: "text*",
      marks: "",
      code: true,
      defining: true,
      attrs: { language: { default: "" } },
      parseDOM: [
        {
          tag: "pre",
          preserveWhitespace: "full",
          getAttrs: ({ dataset }) => ({ language: dataset.caption ?? "" }),
        },
      ],
      toDOM: ({ attrs }) => ["pre", { "data-caption": attrs.language || null }, ["code", 0]],
    },
    rule: { group: "block", parseDOM: [{ tag: "hr" }], toDOM: () => ["hr"] },
    bulletList: {
      group: "block",
      content: "item+",
      attrs: { marker: { default: "-" }, loose: { default: false } },
      parseDOM: [{ tag: "ul" }],
      toDOM: tag("ul"),
    },
    numberedList: {
      group: "block",
      content: "item+",
      attrs: { marker: { default: "." }, loose: { default: false }, start: { default: 1 } },
      parseDOM: [{ tag: "ol", getAttrs: (list) => ({ start: Number(list.getAttribute("start")) || 1 }) }],
      toDOM: ({ attrs }) => ["ol", { start: attrs.start }, 0],
    },
    item: {
      content: "block+",
      defining: true,
      attrs: { checked: optional },
      parseDOM: [
        {
          tag: "li",
          getAttrs: ({ dataset }) => ({ checked: dataset.checked ? dataset.checked === "true" : null }),
        },
      ],
      toDOM: ({ attrs }) => ["li", { "data-checked": attrs.checked }, 0],
    },
    table: {
      group: "block",
      content: "row+",
      tableRole: "table",
      isolating: true,
      parseDOM: [{ tag: "table" }],
      toDOM: () => ["div", { class: "table-scroll" }, ["table", ["tbody", 0]]],
    },
    row: { content: "cell*", tableRole: "row", parseDOM: [{ tag: "tr" }], toDOM: tag("tr") },
    // Markdown's header is whichever row is first, so it needs no kind of cell of its own.
    cell: {
      content: "paragraph",
      tableRole: "cell",
      isolating: true,
      attrs: { align: optional, colspan: { default: 1 }, rowspan: { default: 1 }, colwidth: optional },
      parseDOM: [
        {
          tag: "td, th",
          getAttrs: (cell) => ({
            align: /^(left|center|right)$/.exec(cell.getAttribute("align") ?? "")?.[0] ?? null,
          }),
        },
      ],
      toDOM: ({ attrs }) => ["td", { align: attrs.align }, 0],
    },
    typed: { ...asTyped("block"), group: "block" },
    frontMatter: asTyped("front"),
    text: { group: "inline" },
    image: {
      group: "inline",
      inline: true,
      draggable: true,
      attrs: { url: {}, alt: { default: "" }, title: optional, reference: optional },
      parseDOM: [{ tag: "img", getAttrs: (image) => addressed(image, "src") }],
      toDOM: ({ attrs: { url, alt, title } }) => [
        "img",
        { src: linkTarget(url), "data-address": url, alt, title },
      ],
    },
    lineBreak: {
      group: "inline",
      inline: true,
      selectable: false,
      linebreakReplacement: true,
      parseDOM: [{ tag: "br" }],
      toDOM: () => ["br"],
    },
    /** A footnote's mark, or a comment within a line. */
    aside: {
      group: "inline",
      inline: true,
      attrs: { source: {} },
      leafText: ({ attrs }) => attrs.source,
      parseDOM: [{ tag: "span[data-aside]", getAttrs: ({ dataset }) => ({ source: dataset.aside }) }],
      toDOM: ({ attrs }) => ["span", { "data-aside": attrs.source }, attrs.source],
    },
  },
  marks: {
    link: {
      inclusive: false,
      attrs: { url: {}, title: optional, reference: optional },
      parseDOM: [{ tag: "a", getAttrs: (link) => addressed(link, "href") }],
      toDOM: ({ attrs: { url, title } }) => ["a", { href: linkTarget(url), "data-address": url, title }, 0],
    },
    strong: { parseDOM: [{ tag: "strong, b" }], toDOM: tag("strong") },
    emphasis: { parseDOM: [{ tag: "em, i" }], toDOM: tag("em") },
    delete: { parseDOM: [{ tag: "s, del, strike" }], toDOM: tag("s") },
    code: { code: true, parseDOM: [{ tag: "code, kbd, tt" }], toDOM: tag("code") },
  },
});

export const { nodes, marks } = schema;
