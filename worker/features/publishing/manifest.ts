import { paths } from "#contracts/paths.ts";
import type { Manifest } from "#worker/platform/manifest.ts";
import { publishDueDrafts } from "./drafts.ts";
import { publicationFiles } from "./file-routes.ts";
import { placeholders } from "./latest-pieces.ts";
import { mediaUses } from "./media-uses.ts";
import { livePieces } from "./read-publications.ts";
import { search } from "./search-pages.ts";
import { publicationSlugs, publications, revisions } from "./tables.ts";
import { typesetStalePdfs } from "./whitepaper-file.ts";

export const manifest: Manifest = {
  jobs: { publishDueDrafts },
  slowJobs: { typesetStalePdfs },
  search,
  placeholders,
  mediaUses,
  sitemap: async (db) =>
    (await livePieces(db, 10_000)).map(({ type, slug, updatedAt }) => ({
      path: paths.publication(type, slug),
      updatedAt,
    })),
  files: publicationFiles,
  personalData: [
    {
      table: publications,
      columns: [],
      foundBy: {},
      purpose: "The firm's own writing, bylines included, which staff edit",
    },
    { table: publicationSlugs, columns: [], foundBy: {}, purpose: "Addresses of pieces" },
    {
      table: revisions,
      columns: [revisions.editorName],
      foundBy: { userId: revisions.editorId },
      purpose: "Who saved each version of a piece",
      blanked: { editorId: null, editorName: "A former colleague" },
    },
  ],
};
