import { type Logo, type Look, rings, signatureOf } from "#worker/platform/look.ts";
import { capHeight, drawable, drawText, type Lettering, wrap } from "./lettering.ts";
import { dataUrl } from "./logo.ts";

export interface CardText {
  title: string;
  tagline: string;
  /** Stands in for a name that the font cannot draw. */
  host: string;
}

const card = { width: 1200, height: 630, margin: 80 };
const column = card.width - 2 * card.margin;
/** The middle of each row, from the top. */
const rows = { signature: 106, title: 322, tagline: 530 };

function drawLines(
  lines: string[],
  lettering: Lettering,
  middle: number,
  leading = 1.06,
  left = card.margin,
): string {
  const step = lettering.size * leading;
  const first = middle - (step * (lines.length - 1)) / 2 + (lettering.size * capHeight) / 2;
  return lines.map((line, row) => drawText(line, lettering, left, first + row * step)).join("");
}

const drawMark = (path: string, fill: string, x: number, y: number, size: number, opacity = 1): string =>
  `<path d="${path}" fill="${fill}" opacity="${opacity}" transform="translate(${x} ${y}) scale(${size / 32})"/>`;

function drawLogo(logo: Logo): { svg: string; width: number } {
  const { width, height } = logo;
  const padding = logo.plate ? 14 : 0;
  const box = (grown: number): string =>
    `x="${card.margin + padding - grown}" y="${rows.signature - Math.round(height / 2) - grown}" width="${width + 2 * grown}" height="${height + 2 * grown}"`;
  const plate = logo.plate ? `<rect ${box(padding)} rx="16" fill="${logo.plate}"/>` : "";
  return { svg: `${plate}<image ${box(0)} href="${dataUrl(logo)}"/>`, width: width + 2 * padding };
}

/** An SVG. Whatever staff typed is in it as shapes alone. */
export function drawShareCard(look: Look, uploaded: Logo | undefined, text: CardText): string {
  const { ink, accent } = look;
  const { mark, name, ...signature } = signatureOf(look, uploaded);
  const logo = signature.logo && drawLogo(signature.logo);
  const indent = logo ? logo.width + 22 : mark ? 70 : 0;
  const named: Lettering = { face: "semibold", size: 38, fill: "#fff" };
  const nameLines = name ? wrap(drawable(name) || text.host, named, column - indent, 2) : [];

  const [title = "", tagline = ""] = [text.title, text.tagline].map(drawable).filter(Boolean);
  const large: Lettering = { face: "semibold", size: 76, fill: "#fff", tracking: -0.033 };
  const heading = wrap(title, large, 900, 4).length > 3 ? { ...large, size: 56 } : large;
  const small: Lettering = { face: "regular", size: 30, fill: accent };

  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${card.width}" height="${card.height}">`,
    `<rect width="100%" height="100%" fill="${ink}"/>`,
    drawMark(mark ?? rings, accent, 690, 60, 640, 0.1),
    mark && drawMark(mark, accent, card.margin, card.margin, 52),
    logo?.svg,
    drawLines(nameLines, named, rows.signature, 1.15, card.margin + indent),
    drawLines(wrap(title, heading, 900, 4), heading, rows.title),
    drawLines(wrap(tagline, small, column, 2), small, rows.tagline, 1.3),
    "</svg>",
  ].join("");
}
