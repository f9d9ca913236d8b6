import { parseMarkdown } from "#contracts/markdown.ts";
import { type Logo, lookOf, signatureOf } from "#worker/platform/look.ts";
import { firm } from "#worker/platform/site.ts";
import type { OmittedImage } from "../tables.ts";
import { layOutBody } from "./body.ts";
import { bookmark, contentsStrips } from "./contents.ts";
import { drawCover } from "./cover.ts";
import { nest } from "./document-tree.ts";
import { drawFooter } from "./footer.ts";
import { embedImages, embedLogo } from "./images.ts";
import { checkLength, checkPages } from "./length.ts";
import { Press } from "./press.ts";
import { paginate, type Strip } from "./strips.ts";

export interface Manuscript {
  title: string;
  excerpt: string;
  author: string;
  /** As it is to be printed: "January 14, 2025". */
  date: string;
  /** Several are parsed apart, and printed one after another. */
  markdown: string | string[];
  /** Above the title, if it is not a whitepaper. */
  label?: string;
  /** The piece's absolute address; relative links resolve against it. */
  url: string;
  /** The one that staff uploaded, if any. */
  logo?: Logo | undefined;
  /** The bytes for an image address in the Markdown, or undefined if it is not one of our uploads. */
  loadImage(src: string): Promise<Uint8Array | undefined>;
}

interface Typeset {
  bytes: Uint8Array<ArrayBuffer>;
  pages: number;
  missingCharacters: string[];
  omittedImages: OmittedImage[];
}

/** Lays everything out before drawing anything, so that each page can be written once and let go. */
export async function typeset(manuscript: Manuscript): Promise<Typeset> {
  const { title, author, excerpt, markdown, url } = manuscript;
  const look = lookOf(firm());
  const signature = signatureOf(look, manuscript.logo);
  const tokens = [markdown].flat().flatMap(parseMarkdown);
  checkLength(tokens);
  const press = new Press({ Title: title, Author: author, Subject: excerpt, Creator: look.name });
  const { pictures, omittedImages } = await embedImages(press, tokens, (src) => manuscript.loadImage(src));
  const logo = signature.logo && (await embedLogo(press, signature.logo.bytes));
  // Emptied, so that layout can let go of the tokens it has read.
  const { strips, sections } = layOutBody(press, nest(tokens.splice(0)), url, pictures);
  bookmark(press, sections);

  const pageNumbers = new Map<Strip, number>();
  const contents = contentsStrips(press, sections, (strip) => pageNumbers.get(strip) ?? 0);
  // The cover is page 1, so that printed numbers agree with the viewer's.
  const pages = [[], ...paginate(contents), ...paginate(strips)];
  checkPages(pages.length);
  for (const [index, placed] of pages.entries()) {
    for (const { strip } of placed) pageNumbers.set(strip, index + 1);
  }

  for (const [index, placed] of pages.entries()) {
    press.doc.addPage();
    for (const { strip, y, gap } of placed) strip.draw(y, gap);
    if (index === 0) drawCover(press, manuscript, signature, logo);
    else drawFooter(press, { ...signature, name: look.name }, index + 1, pages.length);
  }
  return {
    bytes: await press.finish(),
    pages: pages.length,
    missingCharacters: [...press.missing],
    omittedImages,
  };
}
