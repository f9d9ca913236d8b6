import type { Manifest } from "#worker/platform/manifest.ts";
import { searchPages, searchSpellings, searchTerms, searchWords } from "./tables.ts";
import { refreshIndex } from "./update-index.ts";

export const manifest: Manifest = {
  slowJobs: { refreshIndex },
  archive: { tables: [{ table: searchWords }] },
  personalData: [searchPages, searchTerms, searchSpellings, searchWords].map((table) => ({
    table,
    columns: [],
    foundBy: {},
    purpose: "The index of the public pages",
  })),
};
