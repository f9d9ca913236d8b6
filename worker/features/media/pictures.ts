import { mediaPattern, type Picture } from "#contracts/media.ts";
import { type Database, isAmong } from "#worker/platform/db/statements.ts";
import { type Media, media } from "./tables.ts";

/** The library's addresses in any text, JSON included. */
export const mediaIn = (text: string): string[] => [...new Set(text.match(new RegExp(mediaPattern, "g")))];

export const copyAddress = (url: string, width: number): string => url.replace(/\.\w+$/, `-${width}.webp`);

export function pictureOf({ url, alt, width, height, widths }: Media): Picture {
  if (!width || !height || !widths?.length) return { src: url, alt };
  const srcSet = widths.map((width) => `${copyAddress(url, width)} ${width}w`).join(", ");
  return { src: url, srcSet, width, height, alt };
}

/** For rows that were read in a batch with something else. */
export const asPictures = (rows: Media[]): Map<string, Picture> =>
  new Map(rows.map((row) => [row.url, pictureOf(row)]));

/** By address. One that is not in the library is left out. */
export async function readPictures(db: Database, urls: string[]): Promise<Map<string, Picture>> {
  return asPictures(urls.length > 0 ? await db.select().from(media).where(isAmong(media.url, urls)) : []);
}
