import * as fc from "fast-check";
import { expect, test } from "vitest";
import { accentContrast, contrast, readableOn } from "./contrast.ts";

test.each([
  ["#000000", "#ffffff", 21],
  ["#ffffff", "#767676", 4.54],
  ["#ff0000", "#ffffff", 4],
])("%s on %s has WCAG's ratio", (one, other, ratio) => {
  expect(contrast(one, other)).toBeCloseTo(ratio, 2);
});

test("the shade that is offered can always be read, and is the colour itself where that can", () => {
  const colours = fc.nat(0xffffff).map((number) => `#${number.toString(16).padStart(6, "0")}`);
  fc.assert(
    fc.property(colours, fc.constantFrom("#ffffff", "#07131a"), (colour, ground) => {
      const shade = readableOn(ground, colour);
      expect(contrast(shade, ground)).toBeGreaterThanOrEqual(4.5);
      expect(shade === colour).toBe(accentContrast(colour, ground) >= 4.5);
    }),
    { seed: 15 },
  );
});
