import { create, type Font } from "fontkit";
import subsetFont from "subset-font";
import type { Plugin } from "vite";
import { firstFont } from "./vite-plugins.ts";

/** Every page waits for this font, and a quarter of it draws weights below 400, which none uses. */
export function lighterFont(): Plugin {
  return {
    name: "lighter-font",
    async generateBundle(_, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type !== "asset" || !file.names.includes(firstFont)) continue;
        const whole = Buffer.from(file.source);
        const everyCharacter = String.fromCodePoint(...(create(whole) as Font).characterSet);
        file.source = await subsetFont(whole, everyCharacter, {
          targetFormat: "woff2",
          variationAxes: { wght: { min: 400, max: 900, default: 400 } },
        });
      }
    },
  };
}
