import { expect, test } from "vitest";
import { newsOfNames } from "./news-of-names.ts";

const before = { name: "Old", shortName: "O", legalName: "Old Ltd" };

test("a rename says which names it filled in, and which it left", () => {
  const sent = { ...before, name: "New" };
  expect(newsOfNames({ before, sent, saved: { ...sent, shortName: "New" } }, false)).toEqual([
    "The short name is now “New”.",
    "The legal name is still “Old Ltd”. An owner can change that.",
  ]);
  expect(newsOfNames({ before, sent, saved: { ...sent, legalName: "New" } }, true)).toEqual([
    "The short name is still “O”.",
    "The legal name is now “New”. Check that it is right.",
  ]);
});

test.each([before, { name: "New", shortName: "N", legalName: "New Ltd" }])(
  "%j, saved as typed, needs no word",
  (sent) => {
    expect(newsOfNames({ before, sent, saved: sent }, true)).toEqual([]);
  },
);
