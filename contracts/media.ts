import * as z from "zod/mini";
import { form, requiredText } from "./fields.ts";
import { limits } from "./limits.ts";

/** An image as a page draws it. One from another site has only its address and its alt text. */
export interface Picture {
  src: string;
  srcSet?: string;
  width?: number;
  height?: number;
  alt: string;
}

/** Somewhere that shows a file, or once did. */
export interface MediaUse {
  /** What it is, such as "Article" or "Draft of a page". */
  kind: string;
  title: string;
  /** Its screen in the admin area. */
  path: string;
  /** An earlier version, or mail that has gone. Staff cannot take the file out of these. */
  past?: boolean;
}

export const mediaPattern = /\/media\/[\da-f-]{36}\.(?:png|jpg|webp|avif)/;

export function mediaAddress(label: string) {
  const message = `${label} must be an image from the library`;
  return z.string(message).check(z.regex(new RegExp(`^${mediaPattern.source}$`), message));
}

const name = requiredText("Name", { min: 1, max: limits.fileName, missing: "Name is required" });
const alt = requiredText("Alt text", { min: 0, max: limits.altText, missing: "Alt text must be text" });

export const uploadSchema = z.object({ name: z.optional(name), alt: z.optional(alt) });

export const mediaDetailsSchema = form({ name, alt });
export const mediaChangeSchema = z.partial(mediaDetailsSchema);
export type MediaChange = z.output<typeof mediaChangeSchema>;

export const mediaDeletionSchema = z.object({
  /** Needed where an earlier version, or mail that has gone, shows the file. */
  confirm: z.optional(z.literal("true", "confirm must be true, or left out")),
});
