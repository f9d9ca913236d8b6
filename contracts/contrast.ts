const channels = (hex: string): number[] => [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16));

function luminance(hex: string): number {
  const [red = 0, green = 0, blue = 0] = channels(hex)
    .map((value) => value / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** WCAG's ratio, from 1 to 21, of two colours written as #rrggbb. */
export function contrast(one: string, other: string): number {
  const [a, b] = [luminance(one) + 0.05, luminance(other) + 0.05];
  return Math.max(a, b) / Math.min(a, b);
}

function mix(from: string, to: string, share: number): string {
  const target = channels(to);
  const mixed = channels(from).map((value, at) => Math.round(value + ((target[at] ?? 0) - value) * share));
  return `#${mixed.map((value) => value.toString(16).padStart(2, "0")).join("")}`;
}

export const leastContrast = 4.5;

/** An accent is hardest to read in a badge, whose ground is the page's, tinted with the accent itself. */
export const accentContrast = (accent: string, ground: string): number =>
  contrast(accent, mix(ground, accent, 0.14));

/** The colour itself, or the nearest shade of it that can be read on that ground. */
export function readableOn(ground: string, colour: string): string {
  const away = luminance(ground) > 0.5 ? "#000000" : "#ffffff";
  const shades = Array.from({ length: 101 }, (_, step) => mix(colour, away, step / 100));
  return shades.find((shade) => accentContrast(shade, ground) >= leastContrast) ?? away;
}
