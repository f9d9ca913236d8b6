import { useQuery } from "@tanstack/react-query";
import type { InferResponseType } from "hono/client";
import type { ReactNode } from "react";
import { adminPaths } from "#contracts/admin-paths.ts";
import { withQuery } from "#contracts/paths.ts";
import type { ProposalState } from "#contracts/proposals.ts";
import { api, read } from "#web/lib/api.ts";
import { Badge, type Tone } from "#web/ui/badge.tsx";
export const proposalApi = api.admin.proposals[":id"];
export type StaffProposal = InferResponseType<typeof proposalApi.$get>;

export const useProposal = (id: string) =>
  useQuery({ queryKey: ["proposal", id], queryFn: () => read(proposalApi.$get({ param: { id } })) });

const looks: Record<ProposalState, [label: string, tone: Tone]> = {
  draft: ["Draft", "neutral"],
  sent: ["Waiting for an answer", "warning"],
  accepted: ["Accepted", "accent"],
  declined: ["Declined", "danger"],
  replaced: ["Replaced", "neutral"],
  withdrawn: ["Withdrawn", "neutral"],
  expired: ["Expired", "danger"],
};

export function ProposalBadge({ state }: { state: ProposalState }): ReactNode {
  return <Badge tone={looks[state][1]}>{looks[state][0]}</Badge>;
}

/** With `from`, it starts as a copy of that one. */
export const newProposalPath = (dealId: string, from?: string): string =>
  withQuery(adminPaths.proposal(dealId, "new"), "from", from);
