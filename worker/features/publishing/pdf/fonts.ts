import type { Buffer } from "node:buffer";
import { create } from "fontkit";
import { fontBytes, fontFiles } from "#worker/platform/font-files.ts";
import type { TextStyle } from "./design.ts";

const PLACEHOLDER = "□";
/** The mathematics font has some of these letters, but lines are set from the left and letters are not joined. */
const RIGHT_TO_LEFT = /[\p{Script=Arabic}\p{Script=Hebrew}]/u;

export interface Font {
  name: string;
  bytes: Buffer;
  characters: Set<number>;
}

/** Text that one font can draw. */
export interface Fragment {
  font: Font;
  text: string;
}

type Face = keyof typeof fontFiles;

const opened: Partial<Record<Face, Font[]>> = {};

function open(face: Face): Font[] {
  opened[face] ??= fontFiles[face].map((url, index) => {
    const bytes = fontBytes(url);
    const font = create(bytes);
    if (!("characterSet" in font)) throw new Error(`The ${face} font is a collection`);
    const characters = new Set(font.characterSet.filter((code) => font.hasGlyphForCodePoint(code)));
    return { name: `${face}-${index}`, bytes, characters };
  });
  return opened[face];
}

function faceOf({ mono, bold, italic }: TextStyle): Face {
  if (mono) return "mono";
  if (bold) return italic ? "semiboldItalic" : "semibold";
  return italic ? "italic" : "regular";
}

function fontFor(character: string, face: Face): Font | undefined {
  const code = character.codePointAt(0) ?? 0;
  const covers = (font: Font): boolean => font.characters.has(code);
  return (
    open(face).find(covers) ?? (RIGHT_TO_LEFT.test(character) ? undefined : open("fallback").find(covers))
  );
}

/** Composes accents, and settles the characters that have no shape of their own. */
export function tidy(text: string): string {
  return text
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
    .normalize("NFC")
    .replace(/[\u2007\u202f]/g, "\u00a0")
    .replace(/[^\S\u00a0]/g, " ")
    .replace(/[\u2010\u2011]/g, "-");
}

/** A character that no font has becomes a placeholder, and is added to `missing`. */
export function splitByFont(text: string, style: TextStyle, missing: Set<string>): Fragment[] {
  const face = faceOf(style);
  const fragments: Fragment[] = [];
  for (let character of text) {
    let font = /\p{Cc}/u.test(character) ? undefined : fontFor(character, face);
    if (!font) {
      missing.add(character);
      character = PLACEHOLDER;
      font = fontFor(character, face);
      if (!font) throw new Error("No font has the placeholder");
    }
    const last = fragments.at(-1);
    if (last?.font === font) last.text += character;
    else fragments.push({ font, text: character });
  }
  return fragments;
}
