import { rings, type Signature } from "#worker/platform/look.ts";
import { colours, page, type TextStyle, textColumn } from "./design.ts";
import type { Picture } from "./images.ts";
import { clamp, drawLine, type Line, lineHeight, oneLine, widthOf, words } from "./lines.ts";
import type { Press } from "./press.ts";

const TITLE_TOP = 236;
const TITLE_HEIGHT = 190;
const BYLINE_TOP = 730;
const LOGO_GRID = 32;

export interface Cover {
  title: string;
  excerpt: string;
  author: string;
  date: string;
  label?: string;
}

export function drawMark(
  { doc }: Press,
  path: string,
  x: number,
  y: number,
  size: number,
  colour: string,
  opacity = 1,
): void {
  doc.save().translate(x, y);
  doc.scale(size / LOGO_GRID);
  doc.path(path).fillOpacity(opacity).fill(colour).restore();
}

/** Answers how far it reaches from the margin. */
function drawLogo({ doc }: Press, picture: Picture, plate: string | undefined): number {
  const scale = Math.min(32 / picture.height, 180 / picture.width);
  const [width, height, padding] = [picture.width * scale, picture.height * scale, plate ? 7 : 0];
  const top = page.top + 10 - height / 2;
  if (plate)
    doc.roundedRect(page.margin, top - padding, width + 2 * padding, height + 2 * padding, 8).fill(plate);
  doc.image(picture, page.margin + padding, top, { width, height });
  return width + 2 * padding;
}

function fitTitle(press: Press, text: string): { lines: Line[]; style: TextStyle } {
  for (let size = 40; ; size -= 2) {
    const style = { size, leading: 1.14, colour: colours.paper, bold: true };
    const room = Math.floor(TITLE_HEIGHT / lineHeight(style));
    const lines = (width: number, most: number): Line[] => clamp(press, text, style, width, most);
    const count = lines(textColumn.width, room + 1).length;
    const breaksAt = (width: number): boolean =>
      [...words(press, [{ text, style }])].some((word) => widthOf(word) > width);
    if (size > 18 && (count > room || breaksAt(textColumn.width))) continue;

    // Narrowed until the lines are even, so that no word is left alone on the last.
    let { width } = textColumn;
    while (
      count > 1 &&
      !breaksAt(width - 10) &&
      lines(width - 10, room + 1).length === count &&
      count <= room
    )
      width -= 10;
    return { lines: lines(width, room), style };
  }
}

export function drawCover(
  press: Press,
  { title, excerpt, author, date, label: kind = "WHITEPAPER" }: Cover,
  signature: Signature,
  logo: Picture | undefined,
): void {
  const write = (lines: Line[], style: TextStyle, top: number, column = textColumn): number => {
    for (const [row, line] of lines.entries())
      drawLine(press, line, style, column, top + row * lineHeight(style));
    return top + lines.length * lineHeight(style);
  };
  // A point past each edge, or viewers that round the page's size show a white line.
  press.fill({ x: -1, width: page.width + 2 }, -1, page.height + 2, colours.ink);
  drawMark(press, signature.mark ?? rings, 300, 500, 340, colours.accent, 0.07);

  const name = { size: 16, leading: 1.25, colour: colours.paper, bold: true };
  if (signature.mark) drawMark(press, signature.mark, page.margin - 3, page.top - 4, 28, colours.accent);
  const indent = logo ? drawLogo(press, logo, signature.logo?.plate) + 12 : signature.mark ? 34 : 0;
  const nameColumn = { x: page.margin + indent, width: textColumn.width - indent };
  if (signature.name)
    write(clamp(press, signature.name, name, nameColumn.width, 2), name, page.top, nameColumn);

  const label = { size: 10, leading: 1.4, colour: colours.accent, mono: true };
  write([press.measure(kind, label)], label, TITLE_TOP - 30);
  const fitted = fitTitle(press, title);
  const ruleTop = write(fitted.lines, fitted.style, TITLE_TOP) + 22;
  press.fill({ x: page.margin, width: 44 }, ruleTop, 2.5, colours.accent);
  const summary = { size: 13.5, leading: 1.5, colour: colours.mutedOnInk };
  write(clamp(press, excerpt, summary, textColumn.width - 50, 11), summary, ruleTop + 24);

  const byline = { size: 11, leading: 1.4, colour: colours.paper, bold: true };
  const dateline = { ...byline, bold: false, colour: colours.mutedOnInk };
  const dateTop = write(clamp(press, author, byline, textColumn.width, 2), byline, BYLINE_TOP);
  write([oneLine(press, date, dateline, textColumn.width)], dateline, dateTop + 2);
}
