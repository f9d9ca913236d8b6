import { Buffer } from "node:buffer";
import italicCyrillic from "@fontsource/geist/files/geist-cyrillic-400-italic.woff?inline";
import regularCyrillic from "@fontsource/geist/files/geist-cyrillic-400-normal.woff?inline";
import semiboldItalicCyrillic from "@fontsource/geist/files/geist-cyrillic-600-italic.woff?inline";
import semiboldCyrillic from "@fontsource/geist/files/geist-cyrillic-600-normal.woff?inline";
import italicCyrillicExt from "@fontsource/geist/files/geist-cyrillic-ext-400-italic.woff?inline";
import regularCyrillicExt from "@fontsource/geist/files/geist-cyrillic-ext-400-normal.woff?inline";
import semiboldItalicCyrillicExt from "@fontsource/geist/files/geist-cyrillic-ext-600-italic.woff?inline";
import semiboldCyrillicExt from "@fontsource/geist/files/geist-cyrillic-ext-600-normal.woff?inline";
import italicLatin from "@fontsource/geist/files/geist-latin-400-italic.woff?inline";
import regularLatin from "@fontsource/geist/files/geist-latin-400-normal.woff?inline";
import semiboldItalicLatin from "@fontsource/geist/files/geist-latin-600-italic.woff?inline";
import semiboldLatin from "@fontsource/geist/files/geist-latin-600-normal.woff?inline";
import italicLatinExt from "@fontsource/geist/files/geist-latin-ext-400-italic.woff?inline";
import regularLatinExt from "@fontsource/geist/files/geist-latin-ext-400-normal.woff?inline";
import semiboldItalicLatinExt from "@fontsource/geist/files/geist-latin-ext-600-italic.woff?inline";
import semiboldLatinExt from "@fontsource/geist/files/geist-latin-ext-600-normal.woff?inline";
import italicVietnamese from "@fontsource/geist/files/geist-vietnamese-400-italic.woff?inline";
import regularVietnamese from "@fontsource/geist/files/geist-vietnamese-400-normal.woff?inline";
import semiboldItalicVietnamese from "@fontsource/geist/files/geist-vietnamese-600-italic.woff?inline";
import semiboldVietnamese from "@fontsource/geist/files/geist-vietnamese-600-normal.woff?inline";
import monoCyrillic from "@fontsource/geist-mono/files/geist-mono-cyrillic-400-normal.woff?inline";
import monoCyrillicExt from "@fontsource/geist-mono/files/geist-mono-cyrillic-ext-400-normal.woff?inline";
import monoLatin from "@fontsource/geist-mono/files/geist-mono-latin-400-normal.woff?inline";
import monoLatinExt from "@fontsource/geist-mono/files/geist-mono-latin-ext-400-normal.woff?inline";
import monoBoxes from "@fontsource/geist-mono/files/geist-mono-symbols2-400-normal.woff?inline";
import monoVietnamese from "@fontsource/geist-mono/files/geist-mono-vietnamese-400-normal.woff?inline";
import symbols from "@fontsource/noto-sans-math/files/noto-sans-math-latin-400-normal.woff?inline";

/** Data URLs. Fontsource cuts each face into a file for each script. */
export const fontFiles = {
  regular: [regularLatin, regularLatinExt, regularCyrillic, regularCyrillicExt, regularVietnamese],
  semibold: [semiboldLatin, semiboldLatinExt, semiboldCyrillic, semiboldCyrillicExt, semiboldVietnamese],
  italic: [italicLatin, italicLatinExt, italicCyrillic, italicCyrillicExt, italicVietnamese],
  semiboldItalic: [
    semiboldItalicLatin,
    semiboldItalicLatinExt,
    semiboldItalicCyrillic,
    semiboldItalicCyrillicExt,
    semiboldItalicVietnamese,
  ],
  mono: [monoLatin, monoLatinExt, monoCyrillic, monoCyrillicExt, monoVietnamese],
  // Arrows, mathematics, ticks, Greek letters and box drawing, which those files leave out.
  fallback: [monoBoxes, symbols],
};

export const fontBytes = (url: string): Buffer => Buffer.from(url.slice(url.indexOf(",") + 1), "base64");
