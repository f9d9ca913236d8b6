// Text as SVG shapes, since resvg has no fonts. Import this on demand: the fonts are large.
import { create, type Font } from "fontkit";
import { fontBytes, fontFiles } from "#worker/platform/font-files.ts";

export interface Lettering {
  face: "regular" | "semibold";
  size: number;
  fill: string;
  /** Added between letters, as a share of the size. */
  tracking?: number;
}

const open = (files: string[]): Font[] => files.map((url) => create(fontBytes(url)) as Font);
const faces = { regular: open(fontFiles.regular), semibold: open(fontFiles.semibold) };

/** Of a capital letter, as a share of the size. */
export const capHeight = 0.71;

const fontFor = (character: string, face: Lettering["face"]): Font | undefined =>
  faces[face].find((font) => font.hasGlyphForCodePoint(character.codePointAt(0) ?? 0));

/** Without the symbols and emoji that the font lacks. If it lacks letters, nothing: half a sentence would mislead. */
export function drawable(text: string): string {
  const characters = [
    ...text
      .normalize("NFC")
      .replace(/\s/g, " ")
      .replace(/[\u2010\u2011]/g, "-"),
  ];
  if (characters.some((character) => /\p{L}/u.test(character) && !fontFor(character, "regular"))) return "";
  const known = characters.filter((character) => fontFor(character, "regular"));
  return known.join("").replace(/ +/g, " ").trim();
}

function place(text: string, { face, size, tracking = 0 }: Lettering) {
  const runs: { font: Font; text: string }[] = [];
  for (const character of text) {
    const [font, last] = [fontFor(character, face), runs.at(-1)];
    if (last && last.font === font) last.text += character;
    else if (font) runs.push({ font, text: character });
  }
  let width = 0;
  const shapes = runs.flatMap(({ font, text }) => {
    const { glyphs, positions } = font.layout(text, { liga: false });
    const scale = size / font.unitsPerEm;
    return glyphs.map((glyph, index) => {
      const x = width;
      width += (positions[index]?.xAdvance ?? 0) * scale + tracking * size;
      return { glyph, x, scale };
    });
  });
  return { shapes, width };
}

export const widthOf = (text: string, lettering: Lettering): number => place(text, lettering).width;

export function drawText(text: string, lettering: Lettering, left: number, baseline: number): string {
  const outlines = place(text, lettering).shapes.map(({ glyph, x, scale }) =>
    glyph.path.transform(scale, 0, 0, -scale, left + x, baseline).toSVG(),
  );
  return `<path fill="${lettering.fill}" d="${outlines.join("")}"/>`;
}

/** Broken between words, unless a word is longer than a line. What does not fit gives way to an ellipsis. */
export function wrap(text: string, lettering: Lettering, width: number, mostLines: number): string[] {
  const lines: string[] = [];
  for (let rest = text; rest && lines.length < mostLines; ) {
    if (widthOf(rest, lettering) <= width) return [...lines, rest];
    const mark = lines.length === mostLines - 1 ? "…" : "";
    let fits = 1;
    while (widthOf(rest.slice(0, fits + 1) + mark, lettering) <= width) fits++;
    const space = rest.lastIndexOf(" ", fits);
    const end = space > 0 ? space : fits;
    lines.push(rest.slice(0, end) + mark);
    rest = rest.slice(end).trimStart();
  }
  return lines;
}
