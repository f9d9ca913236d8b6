import { brand } from "#content/brand.ts";
import type { Firm } from "#contracts/firm.ts";

export interface Logo {
  /** A PNG, already on its plate or on the ink, since a PDF would put what is transparent on white. */
  bytes: Uint8Array;
  width: number;
  height: number;
  /** The colour to put behind it, unless it shows well on the ink. */
  plate: string | undefined;
}

/** What a drawing takes from the firm. One that was made from an equal look is still right. */
export function lookOf({ name, logo, logoLayout, accent }: Firm) {
  return { name, logo, logoLayout, accent, ink: brand.colours.ink, mark: brand.logo };
}
export type Look = ReturnType<typeof lookOf>;

/** What stands at the head of a card or a cover: the logo, the mark of `content/brand.ts` or neither, and the name. */
export function signatureOf(look: Look, uploaded: Logo | undefined) {
  const shown = look.logoLayout !== "name-only";
  const logo = shown ? uploaded : undefined;
  return {
    logo,
    mark: shown && !look.logo ? look.mark : undefined,
    name: logo && look.logoLayout === "alone" ? undefined : look.name,
  };
}
export type Signature = ReturnType<typeof signatureOf>;

const circle = (radius: number, sweep: number): string =>
  `M${20 - radius} 22a${radius} ${radius} 0 1 ${sweep} ${2 * radius} 0a${radius} ${radius} 0 1 ${sweep} ${-2 * radius} 0z`;

/** Drawn large and faint where the mark would be, for a firm that does not use it. On the mark's grid of 32. */
export const rings = [17, 14.5, 12, 9.5, 7, 4.5].map((radius, index) => circle(radius, index % 2)).join("");
