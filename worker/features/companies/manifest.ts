import { sql } from "drizzle-orm";
import type { Manifest } from "#worker/platform/manifest.ts";
import { companies, companyLog, members } from "./tables.ts";
export const manifest: Manifest = {
  keepsPerson: ({ id }) => sql`exists (select 1 from ${members} where ${members.contactId} = ${id})`,
  archive: { tables: [{ table: companies }, { table: members }, { table: companyLog }] },
  personalData: [
    { table: companies, columns: [], foundBy: {}, purpose: "Clients' companies" },
    {
      table: members,
      columns: [members.email],
      foundBy: { contactId: members.contactId, userId: members.userId },
      movedByMerge: members.contactId,
      purpose: "Membership of a client's company",
    },
    {
      table: companyLog,
      columns: [companyLog.action],
      foundBy: { userId: companyLog.userId },
      purpose: "Uploads and downloads of a company's files",
      // The entry is the company's. Its foreign key takes the person out of it.
      erasedBy: {},
    },
  ],
};
