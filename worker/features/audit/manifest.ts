import type { Manifest } from "#worker/platform/manifest.ts";
import { forgetOldEvidence } from "./failures.ts";

// The table is the platform's, since every feature writes to it.
export const manifest: Manifest = { jobs: { forgetOldEvidence }, personalData: [] };
