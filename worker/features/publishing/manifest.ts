import { sql } from "drizzle-orm";
import { paths } from "#contracts/paths.ts";
import type { Manifest } from "#worker/platform/manifest.ts";
import { archivedPapers, archivedPieces } from "./archive.ts";
import { publishDueDrafts } from "./drafts.ts";
import { publicationFiles } from "./file-routes.ts";
import { placeholders } from "./latest-pieces.ts";
import { mediaUses } from "./media-uses.ts";
import { postPaperRequest } from "./paper-requests.ts";
import { livePieces } from "./read-publications.ts";
import { search } from "./search-pages.ts";
import { paperDownloads, publicationSlugs, publications, revisions } from "./tables.ts";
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
  plainPosts: [{ path: paths.sendPaperRequest, page: paths.shelf("whitepaper"), post: postPaperRequest }],
  timeline: [{ table: paperDownloads, shows: { kind: sql`'paper'`, title: paperDownloads.title } }],
  archive: {
    tables: [
      { table: publications, without: [publications.content, publications.pdfAttempt] },
      { table: paperDownloads },
    ],
    documents: archivedPieces,
    files: archivedPapers,
  },
  personalData: [
    {
      table: paperDownloads,
      columns: [
        paperDownloads.title,
        paperDownloads.source,
        paperDownloads.origin,
        paperDownloads.consentWording,
      ],
      foundBy: { contactId: paperDownloads.contactId },
      movedByMerge: paperDownloads.contactId,
      purpose: "Whitepapers that they asked for",
    },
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
