import type { Token } from "markdown-it";
import { inlineText } from "#contracts/markdown.ts";
import type { OmittedImage } from "../tables.ts";
import { type Png, preparePng } from "./png.ts";
import type { Press } from "./press.ts";

/** Bytes. The finished file is in memory twice. */
const ALL_IMAGES = 20_000_000;
/** Each pixel of a PNG is read, so this bounds the time. It is 24 screenshots of 2880 by 1800. */
const ALL_PNG_PIXELS = 125_000_000;

const reasons = {
  elsewhere: "Only images that were uploaded here can be printed.",
  place: "An image in a table or a heading cannot be printed.",
  damaged: "The file is damaged, or of a kind that cannot be read.",
  bytes: `The images in one PDF may come to ${ALL_IMAGES / 1e6} MB.`,
  pixels: `The PNGs in one PDF may come to ${ALL_PNG_PIXELS / 1e6} megapixels. A JPEG does not count.`,
};

/** What pdfkit's `openImage` returns, which its published types leave out. */
export interface Picture {
  width: number;
  height: number;
  /** A JPEG's Exif orientation. Those above 4 are on their side. */
  orientation?: number;
  colorSpace?: string;
  image?: Png;
  obj?: { end(): void };
  imgData?: Uint8Array;
  embed(doc: PDFKit.PDFDocument): void;
}

declare global {
  namespace PDFKit.Mixins {
    interface PDFImage {
      openImage(bytes: Uint8Array): Picture;
      image(picture: Picture, x: number, y: number, options: ImageOption): this;
    }
  }
}

/** A file that was cut short has no end marker after its last scan. */
function isSoundJpeg({ width, height, colorSpace }: Picture, bytes: Uint8Array): boolean {
  const last = (marker: number): number =>
    bytes.findLastIndex((byte, index) => byte === marker && bytes[index - 1] === 0xff);
  const scan = last(0xda);
  return Boolean(width && height && colorSpace) && scan > 0 && last(0xd9) > scan;
}

interface Room {
  bytes: number;
  pixels: number;
}

/** Answers the picture, or the reason why there is none. */
async function embed({ doc }: Press, bytes: Uint8Array, room: Room): Promise<Picture | string> {
  let picture: Picture | undefined;
  try {
    picture = doc.openImage(bytes);
    const png = picture.image;
    if (png) {
      if (png.width * png.height > room.pixels) return reasons.pixels;
      room.pixels -= png.width * png.height;
      const problem = await preparePng(png);
      if (problem) return problem;
      Object.assign(picture, { width: png.width, height: png.height, imgData: png.imgData });
    } else if (!isSoundJpeg(picture, bytes)) return reasons.damaged;
    const size = (png?.imgData ?? bytes).length;
    if (size > room.bytes) return reasons.bytes;
    room.bytes -= size;
    picture.embed(doc);
    return picture;
  } catch {
    // The document would wait for ever for an object that was left open.
    picture?.obj?.end();
    return reasons.damaged;
  }
}

export async function embedLogo(press: Press, bytes: Uint8Array): Promise<Picture | undefined> {
  const outcome = await embed(press, bytes, { bytes: ALL_IMAGES, pixels: ALL_PNG_PIXELS });
  return typeof outcome === "string" ? undefined : outcome;
}

/** One at a time, and each address once. */
export async function embedImages(
  press: Press,
  tokens: Token[],
  load: (src: string) => Promise<Uint8Array | undefined>,
): Promise<{ pictures: Map<string, Picture>; omittedImages: OmittedImage[] }> {
  const pictures = new Map<string, Picture>();
  const omitted = new Map<string, OmittedImage>();
  const room = { bytes: ALL_IMAGES, pixels: ALL_PNG_PIXELS };
  const tried = new Set<string>();
  for (const [index, { children }] of tokens.entries()) {
    for (const image of children?.filter(({ type }) => type === "image") ?? []) {
      const src = String(image.attrGet("src"));
      const omit = (reason: string) =>
        omitted.set(src, { name: (inlineText(image) || src).slice(0, 100), reason });
      if (tokens[index - 1]?.type !== "paragraph_open") omit(reasons.place);
      else if (!tried.has(src)) {
        tried.add(src);
        const bytes = await load(src);
        const outcome = bytes ? await embed(press, bytes, room) : reasons.elsewhere;
        if (typeof outcome === "string") omit(outcome);
        else pictures.set(src, outcome);
      }
    }
  }
  return { pictures, omittedImages: [...omitted.values()] };
}
