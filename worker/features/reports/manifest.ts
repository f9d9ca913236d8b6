import type { Manifest } from "#worker/platform/manifest.ts";
import { summaryReaders } from "./tables.ts";
import { sendWeeklySummaries } from "./weekly-summary.ts";
export const manifest: Manifest = {
  jobs: { sendWeeklySummaries },
  personalData: [
    {
      table: summaryReaders,
      columns: [summaryReaders.lastWeek],
      foundBy: { userId: summaryReaders.userId },
      purpose: "That they asked for the weekly summary",
    },
  ],
};
