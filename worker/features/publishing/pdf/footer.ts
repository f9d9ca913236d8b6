import { drawMark } from "./cover.ts";
import { colours, page, styles, textColumn } from "./design.ts";
import { drawLine, oneLine } from "./lines.ts";
import type { Press } from "./press.ts";

/** An uploaded logo is left to the cover, since it could not be made out at this size. */
export function drawFooter(
  press: Press,
  firm: { name: string; mark: string | undefined },
  number: number,
  total: number,
): void {
  const style = styles.footer;
  const top = page.bottom + 32;
  const nameColumn = { x: textColumn.x + (firm.mark ? 15 : 0), width: textColumn.width - 110 };
  const name = oneLine(press, firm.name, { ...style, bold: true, colour: colours.ink }, nameColumn.width);
  press.fill(textColumn, top - 9, 0.5, colours.rule);
  if (firm.mark) drawMark(press, firm.mark, textColumn.x - 1, top, 11, colours.accentOnLight);
  drawLine(press, name, style, nameColumn, top);
  drawLine(press, press.measure(`page ${number} of ${total}`, style), style, textColumn, top, "right");
}
