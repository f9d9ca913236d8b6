// Word and Google Docs say with styles what HTML says with tags. This puts it in the tags that the schema reads.

const styleOf = (element: Element): string => element.getAttribute("data-style") ?? "";

const all = (root: ParentNode, selector: string): Element[] => [...root.querySelectorAll(selector)];

function make(beside: Element, tag: string, ...content: Node[]): HTMLElement {
  const element = beside.ownerDocument.createElement(tag);
  element.append(...content);
  return element;
}

const retag = (element: Element, tag: string): void =>
  element.replaceWith(make(element, tag, ...element.childNodes));

const unwrap = (element: Element): void => element.replaceWith(...element.childNodes);

/** Our policy forbids styles even in a document that is only parsed, so they are renamed or cut out first. */
function parse(html: string): HTMLElement {
  const unstyled = html
    .replace(/<style\b[\s\S]*?(<\/style>|$)|<(base|link)\b[^>]*>/gi, "")
    .replace(/<[a-z][^<>]*>/gi, (tag) => tag.replace(/\sstyle\s*=/gi, " data-style="));
  // A spreadsheet's cells may come with no table around them.
  const whole = /^(\s*<meta[^>]*>)*\s*<t[rdh]\b/i.test(unstyled) ? `<table>${unstyled}</table>` : unstyled;
  return new DOMParser().parseFromString(whole, "text/html").body;
}

const withoutMarker = (paragraph: Element): string => {
  const marker = all(paragraph, "span").find((span) => /mso-list:\s*ignore/i.test(styleOf(span)));
  marker?.remove();
  return marker?.textContent.trim() ?? "";
};

/** Word's list is a run of paragraphs, each with a level in its style and its bullet or number as text. */
function mendWordLists(body: HTMLElement): void {
  let open: { list: Element; level: number; id: string }[] = [];
  for (const paragraph of all(body, "p[data-style]")) {
    const [, id, depth] = /mso-list:\s*(l\d+)\s+level(\d+)/.exec(styleOf(paragraph)) ?? [];
    if (!id) continue;
    const level = Number(depth);
    const marker = withoutMarker(paragraph);
    const tag = /^\(?\w+[.)]|^\d/.test(marker) ? "ol" : "ul";
    const continues = paragraph.previousElementSibling === open[0]?.list;
    open = continues
      ? open.filter((outer) => outer.level < level || (outer.level === level && outer.list.localName === tag))
      : [];
    if (open.at(-1)?.level !== level) {
      const list = make(paragraph, tag);
      list.setAttribute("start", /^\d+(?=[.)]?$)/.exec(marker)?.[0] ?? "1");
      const parent = open.at(-1)?.list.lastElementChild;
      if (parent) parent.append(list);
      else paragraph.before(list);
      open.push({ list, level, id });
    }
    open.at(-1)?.list.append(make(paragraph, "li", paragraph));
  }
}

/** Docs puts a nested list beside its item, not in it. Word for the web makes a list of each item. */
function mendNesting(body: HTMLElement): void {
  for (const list of all(body, ":is(ul, ol) > :is(ul, ol)")) list.previousElementSibling?.append(list);
  for (const item of all(body, "li[aria-checked]")) {
    item.setAttribute("data-checked", item.getAttribute("aria-checked") ?? "");
    item.querySelector(":scope > img")?.remove();
  }
}

function mendHeadings(body: HTMLElement): void {
  for (const title of all(body, "p.MsoTitle")) retag(title, "h1");
  for (const heading of all(body, "p[role=heading]"))
    retag(heading, `h${heading.getAttribute("aria-level") ?? 2}`);
  for (const quote of all(body, "p.MsoQuote, p.MsoIntenseQuote")) retag(quote, "blockquote");
  // Readers get no first level, so all move down one and keep their ranks.
  const shift = body.querySelector("h1") ? 1 : 0;
  for (const heading of all(body, "h1, h2, h3, h4, h5, h6")) {
    for (const bold of all(heading, "b, strong")) unwrap(bold);
    retag(heading, `h${Math.min(6, Number(heading.localName[1]) + shift)}`);
  }
}

const styledAs = {
  strong: /(^|[;\s])font-weight:\s*(bold|[6-9]00)/,
  em: /(^|[;\s])font-style:\s*italic/,
  s: /text-decoration[\w-]*:[^;]*line-through/,
  code: /(^|[;\s])font-family:\s*["']?(courier|consolas|menlo|[\w ]*\bmono)/i,
};

function mendMarks(body: HTMLElement): void {
  // Docs wraps the whole paste in a <b> that is not bold.
  for (const bold of all(body, "b, strong"))
    if (/(^|[;\s])font-weight:\s*(normal|400)/.test(styleOf(bold))) unwrap(bold);
  for (const span of all(body, "span[data-style]"))
    for (const [tag, style] of Object.entries(styledAs))
      if (style.test(styleOf(span))) span.append(make(span, tag, ...span.childNodes));
  // A bookmark stays behind in its document.
  for (const link of all(body, "a[href^='#_'], a[href^='#h.']")) unwrap(link);
}

const level = "0123456789+-";
const offTheLine = { sup: "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻", sub: "₀₁₂₃₄₅₆₇₈₉₊₋" };

/** Markdown has no raised text, and 10 to the 6th must not become 106. */
function mendRaisedNumbers(body: HTMLElement): void {
  for (const [tag, signs] of Object.entries(offTheLine))
    for (const element of all(body, `${tag}, span[data-style*="vertical-align:${tag}"]`))
      if (/^[\d+-]+$/.test(element.textContent))
        element.replaceWith(element.textContent.replace(/./g, (sign) => signs.charAt(level.indexOf(sign))));
}

/** Markdown's cell is one line, and is never merged with another. */
function mendTables(body: HTMLElement): void {
  for (const table of body.querySelectorAll("table")) {
    const rows = [...table.rows];
    const grid: Element[][] = rows.map(() => []);
    rows.forEach((row, top) => {
      let left = 0;
      for (const cell of row.cells) {
        while (grid[top]?.[left]) left++;
        for (const covered of grid.slice(top, top + (cell.rowSpan || 1)))
          for (let column = left; column < left + cell.colSpan; column++)
            covered[column] = covered === grid[top] && column === left ? cell : make(cell, "td");
      }
    });
    rows.forEach((row, top) => {
      row.replaceChildren(...Array.from(grid[top] ?? [], (cell) => cell ?? make(row, "td")));
    });
    // The header is bold already.
    for (const bold of rows[0] ? all(rows[0], "b, strong") : []) unwrap(bold);
  }
  const blocks = "p, div, li, ul, ol, h2, h3, h4, h5, h6, blockquote, pre, table, thead, tbody, tr, td, th";
  for (const block of all(body, `:is(td, th) :is(${blocks})`)) {
    if (block.previousElementSibling || block.previousSibling?.textContent?.trim())
      block.before(make(block, "br"));
    block.replaceWith(make(block, "span", ...block.childNodes));
  }
}

/** An image in a document is a file on the writer's disk, or at an address that will expire. */
function removeImages(body: HTMLElement): number {
  const foreign = all(body, "img").filter((image) => {
    const url = URL.parse(image.getAttribute("src") ?? "", location.href);
    if (url?.origin === location.origin) image.setAttribute("src", url.pathname);
    return url?.origin !== location.origin;
  });
  for (const image of foreign) image.remove();
  return foreign.length;
}

export interface PastedHtml {
  html: string;
  imagesLeftOut: number;
  /** False for what a code editor or a terminal copies, which is text in coloured spans. */
  hasStructure: boolean;
}

export function mendPastedHtml(html: string): PastedHtml {
  // The editor's own copy needs no mending.
  if (/<[^<>]+ data-pm-slice="/.test(html) && !/<[^<>]*\sstyle\s*=|<style/i.test(html))
    return { html, imagesLeftOut: 0, hasStructure: true };
  const body = parse(html);
  const hasStructure =
    body.querySelector(":not(div, span, br, meta)") !== null || !/white-space:\s*pre\b(?!-)/.test(html);
  mendWordLists(body);
  for (const heading of all(body, "h1, h2, h3, h4, h5, h6")) {
    const number = withoutMarker(heading);
    if (number) heading.prepend(`${number} `);
  }
  mendNesting(body);
  mendRaisedNumbers(body);
  mendMarks(body);
  mendHeadings(body);
  const imagesLeftOut = removeImages(body);
  // Both programs space their paragraphs with empty ones.
  for (const spacer of all(body, "p, br:is(body > *, .Apple-interchange-newline)"))
    if (
      spacer.localName === "p"
        ? !spacer.textContent.trim() && !spacer.querySelector("img")
        : body.querySelector(":scope > p")
    )
      spacer.remove();
  mendTables(body);
  return { html: body.innerHTML, imagesLeftOut, hasStructure };
}
