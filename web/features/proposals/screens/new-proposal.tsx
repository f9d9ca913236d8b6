import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useParams, useSearchParams } from "react-router-dom";
import { dealApi } from "#web/features/deals/deal.tsx";
import { ProposalEditor } from "#web/features/proposals/editor.tsx";
import { proposalApi } from "#web/features/proposals/proposal.tsx";
import { read } from "#web/lib/api.ts";
import { Loaded } from "#web/ui/states.tsx";

async function startOf(dealId: string, from: string | null) {
  const [template, earlier] = await Promise.all([
    read(dealApi["proposal-template"].$get({ param: { id: dealId } })),
    from ? read(proposalApi.$get({ param: { id: from } })) : undefined,
  ]);
  return { ...(earlier ?? template), validUntil: template.validUntil, version: 0 };
}

export function Component(): ReactNode {
  const { dealId = "" } = useParams();
  const from = useSearchParams()[0].get("from");
  const query = useQuery({
    queryKey: ["proposal start", dealId, from],
    queryFn: () => startOf(dealId, from),
    gcTime: 0,
  });
  const keepAs = `proposal:new:${from ?? dealId}`;
  return (
    <Loaded query={query}>
      {(start) => <ProposalEditor key={keepAs} dealId={dealId} start={start} keepAs={keepAs} />}
    </Loaded>
  );
}
