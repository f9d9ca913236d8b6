import { convert, type DomNode, type FormatCallback } from "html-to-text";

const cellsOf = (row: DomNode): DomNode[] =>
  row.children.filter(({ name }) => name === "td" || name === "th");

/** A row of figures is one line. A row that only lays the mail out has one cell, or much in its cells. */
const row: FormatCallback = (element, walk, builder) => {
  const cells = cellsOf(element);
  const holdsLittle = (node: DomNode): boolean =>
    node.children.filter(({ type }) => type === "tag").length <= 1;
  builder.openBlock({ leadingLineBreaks: 1 });
  if (cells.length < 2 || !cells.every(holdsLittle)) walk(element.children, builder);
  else
    cells.forEach((cell, at) => {
      if (at > 0) builder.addInline(" | ");
      // Outlook wraps each cell's text in a paragraph.
      walk(
        cell.children.flatMap((child) => (child.name === "p" ? child.children : child)),
        builder,
      );
    });
  builder.closeBlock({ trailingLineBreaks: 1 });
};

const marker: FormatCallback = (_element, _walk, builder) => builder.addInline("[An attached image]");

export const htmlAsText = (html: string): string =>
  convert(html, {
    wordwrap: false,
    limits: { maxDepth: 200 },
    formatters: { row, marker },
    selectors: [
      { selector: "img", format: "skip" },
      { selector: 'img[src^="cid:"]', format: "marker" },
      { selector: "a", options: { hideLinkHrefIfSameAsText: true } },
      { selector: "tr", format: "row" },
      ...["td", "th"].map((selector) => ({
        selector,
        format: "block",
        options: { leadingLineBreaks: 1, trailingLineBreaks: 1 },
      })),
      ...["s", "del", "strike"].map((selector) => ({
        selector,
        format: "inlineSurround",
        options: { prefix: "[struck out: ", suffix: "]" },
      })),
      ...["h1", "h2", "h3", "h4", "h5", "h6"].map((selector) => ({
        selector,
        options: { uppercase: false },
      })),
    ],
  });
