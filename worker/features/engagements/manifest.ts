import { count, sql } from "drizzle-orm";
import type { Manifest } from "#worker/platform/manifest.ts";
import { archivedFindings } from "./archive.ts";
import { engagements, findingEvents, findings } from "./tables.ts";
export const manifest: Manifest = {
  sealed: [{ table: findings, value: findings.sealedKey, stored: (sealedKey) => ({ sealedKey }) }],
  attention: {
    retests: (db) => db.select({ total: count() }).from(findings).where(sql`${findings.status} = 'retest'`),
  },
  archive: { tables: [{ table: engagements }], files: archivedFindings },
  personalData: [
    { table: engagements, columns: [], foundBy: {}, purpose: "Work for a client's company" },
    { table: findings, columns: [], foundBy: {}, purpose: "What that work found, encrypted" },
    {
      table: findingEvents,
      columns: [findingEvents.status],
      foundBy: { userId: findingEvents.authorId },
      purpose: "When they answered a company's finding. What they wrote is the company's, and is encrypted",
      // Its foreign key takes the person out of it.
      erasedBy: {},
    },
  ],
};
