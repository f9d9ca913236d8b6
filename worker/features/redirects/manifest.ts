import type { Manifest } from "#worker/platform/manifest.ts";
import { missingPages, redirects } from "./tables.ts";

export const manifest: Manifest = {
  archive: { tables: [{ table: redirects }] },
  personalData: [
    { table: redirects, columns: [], foundBy: {}, purpose: "Old addresses of pages, and where they lead" },
    { table: missingPages, columns: [], foundBy: {}, purpose: "Counts of 404s, with nothing of who asked" },
  ],
};
