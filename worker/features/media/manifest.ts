import type { Manifest } from "#worker/platform/manifest.ts";
import { adoptEarlierUploads } from "./earlier-uploads.ts";
import { mediaFiles } from "./routes.ts";
import { media } from "./tables.ts";

export const manifest: Manifest = {
  slowJobs: { adoptEarlierUploads },
  files: mediaFiles,
  personalData: [
    { table: media, columns: [], foundBy: {}, purpose: "The firm's own images, which staff edit" },
  ],
};
