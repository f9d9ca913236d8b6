import type { Manifest } from "#worker/platform/manifest.ts";
import { copyImages } from "./copy-images.ts";
import { importedImages, importedItems, importNotes, siteImports } from "./tables.ts";

export const manifest: Manifest = {
  slowJobs: {
    copyImportedImages: async (runtime) => void (await copyImages(runtime, { images: 30, seconds: 20 })),
  },
  personalData: [
    { table: siteImports, columns: [], foundBy: {}, purpose: "Imports of the firm's old site" },
    { table: importedItems, columns: [], foundBy: {}, purpose: "Which posts and pages have been imported" },
    { table: importNotes, columns: [], foundBy: {}, purpose: "What an import left out, by the post's title" },
    { table: importedImages, columns: [], foundBy: {}, purpose: "Images to copy from the old site" },
  ],
};
