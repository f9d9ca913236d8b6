import { eq } from "drizzle-orm";
import { dayIn } from "#contracts/days.ts";
import { can } from "#contracts/permissions.ts";
import { taskOn } from "#worker/features/deals/index.ts";
import { deals } from "#worker/features/deals/tables.ts";
import type { Statement } from "#worker/platform/db/statements.ts";
import type { AddressChange } from "#worker/platform/manifest.ts";
import { cancelUnsent } from "#worker/platform/outbox/rows.ts";
import type { Runtime } from "#worker/platform/runtime.ts";
import { firm } from "#worker/platform/site.ts";
import { documentOf, stateOf } from "./document.ts";
import { proposals } from "./tables.ts";
import { mailProposal } from "./write-proposal.ts";

/**
 * The old address may be a stranger's, so its links end, and the new one gets a link to what is still open.
 * A script that may not send proposals must not get one this way, so its change leaves that to the deal's owner.
 */
export async function readdressProposals(runtime: Runtime, personId: string) {
  const { db } = runtime;
  const theirs = await db
    .select({ proposal: proposals, deal: deals })
    .from(proposals)
    .innerJoin(deals, eq(deals.id, proposals.dealId))
    .where(eq(proposals.contactId, personId));
  return ({ from, to, by }: AddressChange): Statement[] => {
    const maySend = !by || can(by, "deals:write");
    const unsent = { contactId: personId, to: from, kinds: ["proposal.sent", "proposal.accepted"] };
    const changes = theirs
      .filter(({ proposal }) => proposal.sentTo === from)
      .flatMap(({ proposal, deal }) => {
        const [linkEdition, document] = [proposal.linkEdition + 1, documentOf(proposal)];
        const change = (fields: { sentTo?: string }): Statement =>
          db
            .update(proposals)
            .set({ linkEdition, ...fields })
            .where(eq(proposals.id, proposal.id));
        if (stateOf(proposal, document) !== "sent") return [change({})];
        if (maySend)
          return [
            change({ sentTo: to }),
            ...mailProposal(runtime, { ...proposal, linkEdition }, document, { to }),
          ];
        const title = "A script changed their address: check it, and send the proposal again";
        return [
          change({}),
          taskOn(db, deal, { title, dueOn: dayIn(firm().timeZone), ownerId: deal.ownerId }),
        ];
      });
    return maySend ? changes : [cancelUnsent(db, unsent), ...changes];
  };
}
