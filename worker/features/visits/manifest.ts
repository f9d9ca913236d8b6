import { sql } from "drizzle-orm";
import type { Manifest } from "#worker/platform/manifest.ts";
import { visitTotals } from "./tables.ts";
import { sumEndedMonth } from "./totals.ts";
export const manifest: Manifest = {
  slowJobs: { sumEndedMonth },
  archive: { tables: [{ table: visitTotals, only: sql`length(${visitTotals.period}) = 10` }] },
  personalData: [{ table: visitTotals, columns: [], foundBy: {}, purpose: "Totals of visits" }],
};
