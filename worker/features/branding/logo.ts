import { Buffer } from "node:buffer";
import { grounds } from "#content/firm.ts";
import { contrast } from "#contracts/contrast.ts";
import { readAsPng } from "#worker/features/media/index.ts";
import type { Logo } from "#worker/platform/look.ts";
import type { Runtime } from "#worker/platform/runtime.ts";

const sampleSide = 48;
/** Below this contrast, a colour is lost in its ground. */
const faint = 2;

export const dataUrl = ({ bytes }: Pick<Logo, "bytes">): string =>
  `data:image/png;base64,${Buffer.from(bytes).toString("base64")}`;

/** A logo that has a background keeps it. Any other goes on white if less of it is lost there than on the ink. */
function plateFor(pixels: Uint8Array): string | undefined {
  const solid: string[] = [];
  for (let at = 0; at < pixels.length; at += 4)
    if (pixels[at + 3] === 255) solid.push(`#${Buffer.from(pixels.subarray(at, at + 3)).toString("hex")}`);
  if (solid.length * 4 === pixels.length) return solid[0];
  const lostOn = (ground: string): number =>
    solid.filter((colour) => contrast(colour, ground) < faint).length;
  return lostOn(grounds.accentOnLight) < lostOn(grounds.accent) ? grounds.accentOnLight : undefined;
}

export interface Size {
  width: number;
  height: number;
}

function svgOf(image: Pick<Logo, "bytes">, { width, height }: Size, ground = "none"): string {
  const size = `width="${width}" height="${height}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size}><rect ${size} fill="${ground}"/><image ${size} preserveAspectRatio="none" image-rendering="optimizeSpeed" href="${dataUrl(image)}"/></svg>`;
}

/**
 * Brought down to the size at which it will be drawn, since resvg would leave its edges jagged.
 * Nothing, if there is none or its file cannot be read.
 */
export async function loadLogo(runtime: Runtime, url: string | null, most: Size): Promise<Logo | undefined> {
  if (!url) return undefined;
  const [large, image] = await Promise.all([
    readAsPng(runtime, url, { width: 512, height: 512 }),
    readAsPng(runtime, url, most),
  ]);
  if (!large || !image) return undefined;
  const { svgToPixels, svgToPng } = await import("#worker/platform/rasterise.ts");
  const plate = plateFor(svgToPixels(svgOf(large, { width: sampleSide, height: sampleSide }), sampleSide));
  const onGround = svgOf(image, image, plate ?? grounds.accent);
  return { ...image, plate, bytes: svgToPng(onGround, Math.max(image.width, image.height)) };
}
