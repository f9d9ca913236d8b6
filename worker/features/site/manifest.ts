import type { Manifest } from "#worker/platform/manifest.ts";
import { renewSiteCopy } from "#worker/platform/site-copy.ts";
import { archivedPages } from "./archive.ts";
import { catalogue } from "./catalogue.ts";
import { mediaUses } from "./media-uses.ts";
import { publishDuePages } from "./save-page.ts";
import { savedSite } from "./saved-site.ts";
import { pageRevisions, pages, proof, siteRecords } from "./tables.ts";

export const manifest: Manifest = {
  // Before the jobs that delete by the firm's periods.
  urgentJobs: { renewSiteCopy },
  jobs: { publishDuePages },
  savedSite,
  mediaUses,
  sitemap: async () =>
    catalogue()
      .pages.filter(({ unlisted }) => !unlisted)
      .map(({ path, publishedAt }) => ({ path, updatedAt: publishedAt ? new Date(publishedAt) : undefined })),
  endsWithOldKeys: async () => [
    "Page preview links that were copied before the rotation. The editor shows new ones.",
  ],
  archive: { tables: [{ table: siteRecords }, { table: proof }, { table: pages }], documents: archivedPages },
  personalData: [
    { table: siteRecords, columns: [], foundBy: {}, purpose: "The firm's own details and menus" },
    { table: pages, columns: [], foundBy: {}, purpose: "The firm's own pages" },
    {
      table: proof,
      columns: [],
      foundBy: {},
      purpose: "Profiles and testimonials that the firm publishes, which staff edit and delete",
    },
    {
      table: pageRevisions,
      columns: [pageRevisions.editorName],
      foundBy: { userId: pageRevisions.editorId },
      purpose: "Who saved each version of a page",
      blanked: { editorId: null, editorName: "A former colleague" },
    },
  ],
};
