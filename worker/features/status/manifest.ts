import type { Manifest } from "#worker/platform/manifest.ts";
import { recordCronRun } from "./cron-runs.ts";
import { lastCronRun } from "./tables.ts";

export const manifest: Manifest = {
  afterJobs: recordCronRun,
  personalData: [{ table: lastCronRun, columns: [], foundBy: {}, purpose: "When the cron last ran" }],
};
