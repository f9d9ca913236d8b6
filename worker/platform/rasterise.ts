// Import this on demand: it starts a WebAssembly program, whose memory is never given back.
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import wasm from "@resvg/resvg-wasm/index_bg.wasm";

await initWasm(wasm);

type Drawing = ReturnType<InstanceType<typeof Resvg>["render"]>;

/** What resvg makes lives outside the heap, where nothing collects it. */
function using<Thing extends { free(): void }, Result>(thing: Thing, use: (thing: Thing) => Result): Result {
  try {
    return use(thing);
  } finally {
    thing.free();
  }
}

/** It has no fonts, runs no script and fetches nothing. */
function draw<Result>(svg: string, longestSide: number, read: (drawing: Drawing) => Result): Result {
  const mode = using(new Resvg(svg), ({ width, height }) => (width >= height ? "width" : "height"));
  return using(new Resvg(svg, { fitTo: { mode, value: longestSide } }), (tree) => using(tree.render(), read));
}

export const svgToPng = (svg: string, longestSide: number): Uint8Array =>
  draw(svg, longestSide, (drawing) => drawing.asPng());

/** Red, green, blue and alpha, with each colour already multiplied by its alpha. */
export const svgToPixels = (svg: string, longestSide: number): Uint8Array =>
  draw(svg, longestSide, (drawing) => drawing.pixels);
