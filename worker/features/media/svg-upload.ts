import { limits } from "#contracts/limits.ts";
import { Failure } from "#worker/platform/failure.ts";

const longestSide = 1280;

export const isSvg = (bytes: Uint8Array): boolean =>
  /<svg[\s>]/.test(new TextDecoder().decode(bytes.subarray(0, 65_536)));

const refusal = (reason: string): Failure => new Failure("invalid", `${reason}, or upload it as a PNG.`);

/** An SVG can hold scripts, so the library keeps a picture of it. One that would come out incomplete is refused. */
export async function pictureOfSvg(bytes: Uint8Array): Promise<Uint8Array> {
  if (bytes.length > limits.svgBytes)
    throw refusal(`An SVG may be ${limits.svgBytes / 1024 / 1024} MB. Simplify this one`);
  const svg = new TextDecoder().decode(bytes);
  if (/<text[\s>]/.test(svg))
    throw refusal("That SVG has text, whose font is not here. Export it with the text as outlines");
  if (/<image\s[^>]{0,1000}?href=["'](?!data:)/.test(svg))
    throw refusal("That SVG links to another file. Export it with its images embedded");
  const { svgToPng } = await import("#worker/platform/rasterise.ts");
  try {
    return svgToPng(svg, longestSide);
  } catch {
    throw refusal("That SVG cannot be read. Export it again");
  }
}
