import type { Manifest } from "#worker/platform/manifest.ts";
import { advanceRotation, recordSecret } from "./rotation.ts";
import { dataSecret, keyRotation } from "./tables.ts";

export const manifest: Manifest = {
  jobs: { recordSecret },
  slowJobs: { advanceRotation },
  personalData: [
    { table: dataSecret, columns: [], foundBy: {}, purpose: "A fingerprint of the site's own key" },
    { table: keyRotation, columns: [], foundBy: {}, purpose: "How far a change of keys has got" },
  ],
};
