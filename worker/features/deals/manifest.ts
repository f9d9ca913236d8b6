import { sql } from "drizzle-orm";
import type { Manifest } from "#worker/platform/manifest.ts";
import { deals, dealTotals, tasks } from "./tables.ts";
export const manifest: Manifest = {
  keepsPerson: ({ id }) =>
    sql`exists (select 1 from ${deals} where ${deals.contactId} = ${id} and +${deals.stage} = 'won')`,
  timeline: [{ table: deals, needs: "deals:read", shows: { kind: sql`'deal'`, text: deals.title } }],
  archive: { tables: [{ table: deals }, { table: tasks }] },
  personalData: [
    {
      table: deals,
      columns: [deals.title, deals.stage, deals.lostReason],
      foundBy: { contactId: deals.contactId },
      movedByMerge: deals.contactId,
      purpose: "Work that we have discussed with them",
      // The rest is the company's business, of which they may no longer be part.
      exported: { service: deals.service, stage: deals.stage },
      blanked: { contactId: null, lostReason: sql`iif(lost_reason is null, null, 'Erased')` },
    },
    {
      table: tasks,
      columns: [tasks.title],
      foundBy: { contactId: tasks.contactId },
      movedByMerge: tasks.contactId,
      purpose: "Reminders that staff have set about them",
    },
    { table: dealTotals, columns: [], foundBy: {}, purpose: "Running totals" },
  ],
};
