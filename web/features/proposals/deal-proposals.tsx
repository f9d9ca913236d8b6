import { useQuery } from "@tanstack/react-query";
import type { InferResponseType } from "hono/client";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import { adminPaths } from "#contracts/admin-paths.ts";
import { longDay } from "#contracts/days.ts";
import { money } from "#contracts/money.ts";
import { withQuery } from "#contracts/paths.ts";
import { dealApi } from "#web/features/deals/deal.tsx";
import { read } from "#web/lib/api.ts";
import { longDate, longDateTime } from "#web/lib/dates.ts";
import { useAction } from "#web/lib/use-action.ts";
import { Button, ButtonLink } from "#web/ui/button.tsx";
import { ConfirmButton } from "#web/ui/confirm-button.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { Panel } from "#web/ui/panel.tsx";
import { Loaded } from "#web/ui/states.tsx";
import { newProposalPath, ProposalBadge, proposalApi } from "./proposal.tsx";

type Listed = InferResponseType<typeof dealApi.proposals.$get>["items"][number];

function Actions({ dealId, proposal }: { dealId: string; proposal: Listed }): ReactNode {
  const { id, state, invoiceNumber, engagementId } = proposal;
  const param = { id };
  const resend = useAction({
    run: () => read(proposalApi.resend.$post({ param })),
    success: ({ to }) => ({ title: "Sent again", description: `Its link is on its way to ${to}.` }),
    failure: "The proposal was not sent",
  });
  const withdraw = useAction({
    run: () => read(proposalApi.withdraw.$post({ param })),
    success: { title: "Proposal withdrawn" },
    failure: "The proposal was not withdrawn",
  });
  const invoice = useAction({
    run: (_: undefined, { headers }) => read(proposalApi.invoice.$post({ param }, { headers })),
    success: {
      title: "Invoice raised",
      description: "It is due in 30 days, and shows on the client's dashboard. No mail is sent.",
    },
    failure: "No invoice was raised",
  });
  if (state === "accepted") {
    return (
      <>
        {engagementId && (
          <ButtonLink to={adminPaths.engagements(engagementId)} variant="secondary" small>
            Open the engagement
          </ButtonLink>
        )}
        {invoiceNumber ? (
          <ButtonLink to={withQuery(adminPaths.invoices, "q", invoiceNumber)} variant="secondary" small>
            Invoice {invoiceNumber}
          </ButtonLink>
        ) : (
          <Button small disabled={invoice.isPending} onClick={() => invoice.mutate(undefined)}>
            Raise the invoice
          </Button>
        )}
      </>
    );
  }
  if (!["sent", "expired", "declined"].includes(state)) return null;
  return (
    <>
      <ButtonLink to={newProposalPath(dealId, id)} variant="secondary" small>
        Write a revision
      </ButtonLink>
      {state === "sent" && (
        <>
          <Button variant="secondary" small disabled={resend.isPending} onClick={() => resend.mutate()}>
            Send again
          </Button>
          <ConfirmButton
            variant="quiet"
            small
            question="Withdraw this proposal?"
            consequence="Its link then says so, and it cannot be accepted. No mail is sent."
            confirmLabel="Withdraw"
            onConfirm={() => withdraw.mutate()}
          >
            Withdraw
          </ConfirmButton>
        </>
      )}
    </>
  );
}

function history({ state, createdAt, sentAt, sentTo, decidedAt, acceptedName, validUntil }: Listed): string {
  if (!sentAt) return `Begun on ${longDate(createdAt)}.`;
  const sent = `Sent to ${sentTo} on ${longDate(sentAt)}.`;
  if (state === "accepted" && decidedAt)
    return `${sent} Accepted by ${acceptedName} on ${longDateTime(decidedAt)}.`;
  return state === "sent" || state === "expired" ? `${sent} Valid until ${longDay(validUntil)}.` : sent;
}

export function DealProposals({ dealId }: { dealId: string }): ReactNode {
  const query = useQuery({
    queryKey: ["proposals", dealId],
    queryFn: () => read(dealApi.proposals.$get({ param: { id: dealId } })),
  });
  const isOpen = query.data?.items.every(({ state }) => state !== "accepted");
  return (
    <Panel
      title="Proposals"
      actions={
        isOpen && (
          <ButtonLink
            to={newProposalPath(dealId)}
            variant={query.data?.total ? "secondary" : "primary"}
            small
          >
            New proposal
          </ButtonLink>
        )
      }
    >
      <Loaded query={query}>
        {({ items }) =>
          items.length === 0 ? (
            <p className="text-sm text-muted">
              None yet. It starts from the template for this deal's service.
            </p>
          ) : (
            <ul className="divide-y text-sm">
              {items.map((one) => (
                <li key={one.id} className="grid grid-cols-1 gap-2 py-4 wrap-anywhere first:pt-0 last:pb-0">
                  <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
                    <Link to={adminPaths.proposal(dealId, one.id)} className="link font-medium">
                      {one.title}
                      {Number(one.revision) > 1 && `, revision ${one.revision}`}
                    </Link>
                    <ProposalBadge state={one.state} />
                    <span className="ml-auto font-medium tabular-nums">
                      {one.totalMinor !== null && money(one.totalMinor, one.currency)}
                    </span>
                  </div>
                  <p className="text-muted">{history(one)}</p>
                  <Notice tone="failure">
                    {one.state === "sent" &&
                      one.mailProblem &&
                      `Its mail has not arrived: ${one.mailProblem}`}
                  </Notice>
                  {one.said.map(({ id, kind, text, createdAt }) => (
                    <blockquote key={id} className="rounded-lg bg-sunken p-3">
                      <p className="text-xs text-muted">
                        {kind === "question" ? "They asked" : "They declined"} on {longDateTime(createdAt)}
                      </p>
                      <p className="mt-1 whitespace-pre-wrap">{text}</p>
                    </blockquote>
                  ))}
                  <div className="flex flex-wrap gap-2 empty:hidden">
                    {(isOpen || one.state === "accepted") && <Actions dealId={dealId} proposal={one} />}
                  </div>
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
    </Panel>
  );
}
