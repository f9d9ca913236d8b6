import anyAscii from "any-ascii";
import type { Logo, Look } from "#worker/platform/look.ts";
import { dataUrl } from "./logo.ts";

/** A logo that is longer than this, for its height, cannot be made out in a browser's tab. */
const longestLogo = 2.5;

async function initial({ name, accent }: Look): Promise<string> {
  const { capHeight, drawable, drawText, widthOf } = await import("./lettering.ts");
  const first = name.normalize("NFC").match(/[\p{L}\p{N}]/u)?.[0] ?? "";
  const letter = (drawable(first) || anyAscii(first)).toUpperCase().slice(0, 1);
  const lettering = { face: "semibold", size: 30, fill: accent } as const;
  return drawText(
    letter,
    lettering,
    16 - widthOf(letter, lettering) / 2,
    16.5 + (lettering.size * capHeight) / 2,
  );
}

/** An SVG of the logo, the mark or the name's first letter, on a square. */
export async function drawIcon(look: Look, uploaded: Logo | undefined, rounded = true): Promise<string> {
  const square = (fill: string, content: string): string =>
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-5 -4.5 42 42"><rect x="-5" y="-4.5" width="42" height="42"${rounded ? ' rx="9"' : ""} fill="${fill}"/>${content}</svg>`;
  if (uploaded && uploaded.width <= uploaded.height * longestLogo)
    return square(
      uploaded.plate ?? look.ink,
      `<image y=".5" width="32" height="32" href="${dataUrl(uploaded)}"/>`,
    );
  const hasMark = !look.logo && look.logoLayout !== "name-only";
  return square(look.ink, hasMark ? `<path d="${look.mark}" fill="${look.accent}"/>` : await initial(look));
}
