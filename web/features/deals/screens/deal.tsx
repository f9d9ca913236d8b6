import { useQuery } from "@tanstack/react-query";
import type { ComponentType, ReactNode } from "react";
import { Link, useNavigate, useParams } from "react-router-dom";
import { adminPaths } from "#contracts/admin-paths.ts";
import { longDay } from "#contracts/days.ts";
import { money } from "#contracts/money.ts";
import { serviceTitleIn } from "#contracts/site.ts";
import { StageBadge } from "#web/features/contacts/contact.tsx";
import { clientOf, type Deal, dealApi } from "#web/features/deals/deal.tsx";
import { DealDialog } from "#web/features/deals/deal-dialog.tsx";
import { MoveMenu, useMoveDeal } from "#web/features/deals/move-deal.tsx";
import { TasksPanel } from "#web/features/deals/tasks.tsx";
import { read } from "#web/lib/api.ts";
import { site } from "#web/lib/site.ts";
import { useAction } from "#web/lib/use-action.ts";
import { adminManifests } from "#web/manifests/admin.ts";
import { loadParts } from "#web/manifests/parts.ts";
import { EditOrDelete } from "#web/ui/edit-or-delete.tsx";
import { Facts } from "#web/ui/facts.tsx";
import { Panel } from "#web/ui/panel.tsx";
import { Parts } from "#web/ui/parts.tsx";
import { Screen } from "#web/ui/screen.tsx";
import { Loaded } from "#web/ui/states.tsx";
import { TwoColumns } from "#web/ui/two-columns.tsx";

type Panels = ComponentType<{ dealId: string }>[];

function DealScreen({ deal, panels }: { deal: Deal; panels: Panels }): ReactNode {
  const { id, title, contactId, companyId, service, expectedOn } = deal;
  const navigate = useNavigate();
  const { move, dialog } = useMoveDeal();
  const remove = useAction({
    run: () =>
      read(dealApi.$delete({ param: { id } })).then(() => navigate(adminPaths.deals(), { replace: true })),
    success: { title: "Deal deleted" },
    failure: "The deal was not deleted",
  });
  const facts = {
    Stage: <StageBadge stage={deal.stage} />,
    "Why it was lost": deal.lostReason,
    "Value before tax": money(deal.amountMinor, deal.currency),
    Person: contactId && (
      <Link to={adminPaths.contact(contactId)} className="link wrap-anywhere">
        {deal.contactName}
      </Link>
    ),
    Company: companyId && (
      <Link to={adminPaths.companies(companyId)} className="link wrap-anywhere">
        {deal.companyName}
      </Link>
    ),
    Service: service && serviceTitleIn(site(), service),
    Owner: deal.ownerName ?? "No one",
    Expected: expectedOn && longDay(expectedOn),
  };
  return (
    <Screen
      under={["Deals", adminPaths.deals()]}
      title={title}
      description={clientOf(deal)}
      actions={
        <>
          <MoveMenu deal={deal} move={move} />
          <EditOrDelete
            name={title}
            dialog={(close) => <DealDialog deal={deal} onClose={close} />}
            question={`Delete ${title}?`}
            consequence="Its proposals and tasks go with it, and their links stop working. To keep them, mark it as lost instead."
            onDelete={deal.accepted ? undefined : () => remove.mutate()}
          />
        </>
      }
    >
      <TwoColumns
        side={
          <Panel title="Details">
            <Facts facts={facts} />
          </Panel>
        }
      >
        <Parts of={panels} props={{ dealId: id }} />
        <TasksPanel dealId={id} />
      </TwoColumns>
      {dialog}
    </Screen>
  );
}

function OpenDeal({ panels }: { panels: Panels }): ReactNode {
  const { id = "" } = useParams();
  const query = useQuery({ queryKey: ["deal", id], queryFn: () => read(dealApi.$get({ param: { id } })) });
  return <Loaded query={query}>{(deal) => <DealScreen key={id} deal={deal} panels={panels} />}</Loaded>;
}

export async function dealRoute() {
  return {
    element: (
      <OpenDeal panels={await loadParts(adminManifests.flatMap(({ dealPanels = [] }) => dealPanels))} />
    ),
  };
}
