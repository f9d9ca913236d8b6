import { fromBucket } from "#worker/platform/archive.ts";
import type { Manifest } from "#worker/platform/manifest.ts";
import { adoptEarlierUploads } from "./earlier-uploads.ts";
import { mediaFiles } from "./routes.ts";
import { media } from "./tables.ts";

export const manifest: Manifest = {
  slowJobs: { adoptEarlierUploads },
  files: mediaFiles,
  archive: {
    tables: [{ table: media }],
    files: async ({ runtime }) =>
      (await runtime.db.select().from(media)).map(({ id, url, bytes }) => ({
        id,
        bytes,
        folder: "media",
        name: url.replace("/media/", ""),
        open: fromBucket(runtime, url.slice(1)),
      })),
  },
  personalData: [
    { table: media, columns: [], foundBy: {}, purpose: "The firm's own images, which staff edit" },
  ],
};
