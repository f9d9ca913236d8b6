import { brand } from "#content/brand.ts";
import { firm } from "#worker/platform/site.ts";

/** A4, in points. Text runs from `top` to `bottom`; the footer sits below. */
export const page = { width: 595.28, height: 841.89, margin: 72, top: 76, bottom: 760 };

export interface Column {
  x: number;
  width: number;
}

export const textColumn: Column = { x: page.margin, width: page.width - 2 * page.margin };

export type Colour = string | [number, number, number];

const { ink } = brand.colours;

/** Greys are the ink thinned with paper, so that they follow a rebrand. */
function tint(strength: number): Colour {
  const hex = ink.length === 4 ? ink.replace(/\w/g, "$&$&") : ink;
  const channel = (at: number): number => 255 - (255 - Number.parseInt(hex.slice(at, at + 2), 16)) * strength;
  return [channel(1), channel(3), channel(5)];
}

export const colours = {
  ink,
  get accent() {
    return firm().accent;
  },
  get accentOnLight() {
    return firm().accentOnLight;
  },
  paper: tint(0),
  wash: tint(0.045),
  rule: tint(0.15),
  mutedOnInk: tint(0.26),
  muted: tint(0.62),
  text: tint(0.88),
};

export interface TextStyle {
  size: number;
  /** Line height, as a multiple of the size. */
  leading: number;
  colour: Colour;
  bold?: boolean;
  italic?: boolean;
  mono?: boolean;
  struck?: boolean;
  shaded?: boolean;
  /** A note's mark, set above the line. */
  raised?: boolean;
  /** An address, or `#` and the name of a place in this file. */
  link?: string;
}

export const styles = {
  body: { size: 10.5, leading: 1.55, colour: colours.text },
  section: { size: 18, leading: 1.25, colour: ink, bold: true },
  subsection: { size: 13, leading: 1.35, colour: ink, bold: true },
  minorHeading: {
    size: 10.5,
    leading: 1.45,
    get colour() {
      return colours.accentOnLight;
    },
    bold: true,
  },
  code: { size: 8.5, leading: 1.55, colour: ink, mono: true },
  cell: { size: 9, leading: 1.45, colour: colours.text },
  caption: { size: 9, leading: 1.45, colour: colours.muted, italic: true },
  note: { size: 9, leading: 1.5, colour: colours.text },
  footer: { size: 8, leading: 1.4, colour: colours.muted },
} satisfies Record<string, TextStyle>;
