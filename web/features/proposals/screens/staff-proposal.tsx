import { useQuery } from "@tanstack/react-query";
import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { useNavigate, useParams, useSearchParams } from "react-router-dom";
import { adminPaths } from "#contracts/admin-paths.ts";
import { money } from "#contracts/money.ts";
import { dealApi } from "#web/features/deals/deal.tsx";
import { ProposalEditor } from "#web/features/proposals/editor.tsx";
import { AcceptanceRecord, ProposalPaper } from "#web/features/proposals/paper.tsx";
import {
  newProposalPath,
  ProposalBadge,
  proposalApi,
  type StaffProposal,
  useProposal,
} from "#web/features/proposals/proposal.tsx";
import { read } from "#web/lib/api.ts";
import { download } from "#web/lib/download.ts";
import { useAction } from "#web/lib/use-action.ts";
import { Button, ButtonLink } from "#web/ui/button.tsx";
import { ConfirmButton } from "#web/ui/confirm-button.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { Screen } from "#web/ui/screen.tsx";
import { Loaded } from "#web/ui/states.tsx";

function DraftActions({ proposal }: { proposal: StaffProposal }): ReactNode {
  const { id, dealId, to, revision, totalMinor, currency } = proposal;
  const navigate = useNavigate();
  const toDeal = () => navigate(adminPaths.deals(dealId), { replace: true });
  // With the version that is on screen, so that what goes is what was read.
  const send = useAction({
    run: (_: undefined, { headers }) =>
      read(proposalApi.$put({ param: { id }, json: { ...proposal, send: true } }, { headers })).then(toDeal),
    success: { title: "Proposal sent", description: `Its link is on its way to ${to.email}.` },
    failure: "The proposal was not sent",
  });
  const discard = useAction({
    run: () => read(proposalApi.$delete({ param: { id } })).then(toDeal),
    success: { title: "Draft deleted" },
    failure: "The draft was not deleted",
  });
  return (
    <>
      <ConfirmButton
        variant="quiet"
        small
        question="Delete this draft?"
        consequence="It has not been sent, and cannot be brought back."
        confirmLabel="Delete"
        onConfirm={() => discard.mutate()}
      >
        Delete
      </ConfirmButton>
      <ButtonLink to="?edit" variant="secondary" small>
        Edit
      </ButtonLink>
      <ConfirmButton
        variant="primary"
        small
        disabled={send.isPending || !to.email}
        question={`Send it to ${to.email}?`}
        consequence={`It is for ${money(totalMinor, currency)}, and cannot be changed once it is sent.${revision > 1 ? " It replaces the one before, which can then no longer be accepted." : ""}`}
        confirmLabel="Send the proposal"
        onConfirm={() => send.mutate(undefined)}
      >
        Send
      </ConfirmButton>
    </>
  );
}

function Preview({ proposal }: { proposal: StaffProposal }): ReactNode {
  const { id, dealId, title, state, revision, to } = proposal;
  const deal = useQuery({
    queryKey: ["deal", dealId],
    queryFn: () => read(dealApi.$get({ param: { id: dealId } })),
  });
  const pdf = useAction({
    run: () => download(proposalApi.pdf.$get({ param: { id } })),
    failure: "The PDF was not downloaded",
  });
  return (
    <Screen
      under={["The deal", adminPaths.deals(dealId)]}
      title={title}
      description={
        <>
          <ProposalBadge state={state} /> {revision > 1 && `Revision ${revision}`}
        </>
      }
      actions={
        <>
          <Button variant="quiet" small disabled={pdf.isPending} onClick={() => pdf.mutate()}>
            <Download size={16} /> PDF
          </Button>
          {state === "draft" && <DraftActions proposal={proposal} />}
          {state !== "draft" && deal.data?.accepted === false && (
            <ButtonLink to={newProposalPath(dealId, id)} variant="secondary" small>
              Write a revision
            </ButtonLink>
          )}
        </>
      }
    >
      <div className="grid max-w-4xl grid-cols-1 gap-6">
        <Notice tone="warning">
          {!to.email && "This deal has no person to send it to. Edit the deal, and choose one."}
        </Notice>
        <Notice tone="warning">{proposal.pdfWarning}</Notice>
        <AcceptanceRecord paper={proposal} />
        <ProposalPaper paper={proposal} />
      </div>
    </Screen>
  );
}

export function Component(): ReactNode {
  const { id = "" } = useParams();
  const editing = useSearchParams()[0].has("edit");
  return (
    <Loaded query={useProposal(id)}>
      {(proposal) =>
        editing && proposal.state === "draft" ? (
          <ProposalEditor
            key={id}
            id={id}
            dealId={proposal.dealId}
            start={proposal}
            keepAs={`proposal:${id}`}
          />
        ) : (
          <Preview proposal={proposal} />
        )
      }
    </Loaded>
  );
}
