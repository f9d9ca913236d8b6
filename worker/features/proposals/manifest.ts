import { and, eq, lt, sql } from "drizzle-orm";
import { dayIn } from "#contracts/days.ts";
import type { Manifest } from "#worker/platform/manifest.ts";
import { firm } from "#worker/platform/site.ts";
import { archivedAcceptances } from "./read-proposals.ts";
import { proposalEvents, proposals, proposalTemplates } from "./tables.ts";
import { readdressProposals } from "./write-proposal.ts";
export const manifest: Manifest = {
  onNewAddress: readdressProposals,
  async endsWithOldKeys({ db }, rotatedAt) {
    const stillValid = sql`${proposals.document} ->> 'validUntil' >= ${dayIn(firm().timeZone)}`;
    const open = await db.$count(
      proposals,
      and(eq(proposals.status, "sent"), lt(proposals.sentAt, rotatedAt), stillValid),
    );
    return [open > 0 && `Links to proposals that await an answer: ${open}. Press Send again on each.`];
  },
  timeline: [
    {
      table: proposalEvents,
      needs: "deals:read",
      shows: {
        kind: sql`'proposal-' || ${proposalEvents.kind}`,
        title: sql`(select document ->> 'title' from proposals where proposals.id = proposal_id)`,
        text: proposalEvents.text,
      },
    },
  ],
  archive: {
    tables: [{ table: proposals }, { table: proposalEvents }, { table: proposalTemplates }],
    files: archivedAcceptances,
  },
  personalData: [
    {
      table: proposals,
      columns: [proposals.sentTo, proposals.document, proposals.acceptedName, proposals.acceptedFrom],
      foundBy: { contactId: proposals.contactId },
      movedByMerge: proposals.contactId,
      purpose: "Proposals sent to them, and the record of any acceptance",
      // The proposal itself is the company's business, and they were mailed it.
      exported: {
        sentTo: proposals.sentTo,
        status: proposals.status,
        decidedAt: proposals.decidedAt,
        acceptedName: proposals.acceptedName,
        acceptedFrom: proposals.acceptedFrom,
      },
      // An accepted one is a contract, and stays whole.
      blanked: { contactId: null },
    },
    {
      table: proposalEvents,
      columns: [proposalEvents.kind, proposalEvents.text],
      foundBy: { contactId: proposalEvents.contactId },
      movedByMerge: proposalEvents.contactId,
      purpose: "What they asked or said about a proposal",
    },
    { table: proposalTemplates, columns: [], foundBy: {}, purpose: "What a new proposal starts from" },
  ],
};
