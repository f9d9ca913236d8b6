import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { adminPaths } from "#contracts/admin-paths.ts";
import { stageNames } from "#contracts/desk.ts";
import { money } from "#contracts/money.ts";
import { StageBadge, useAssignees } from "#web/features/contacts/contact.tsx";
import { Board } from "#web/features/deals/board.tsx";
import { byCurrency, clientOf, DealLink } from "#web/features/deals/deal.tsx";
import { DealDialog } from "#web/features/deals/deal-dialog.tsx";
import { api, read } from "#web/lib/api.ts";
import { shortDay } from "#web/lib/dates.ts";
import { Button, ButtonLink } from "#web/ui/button.tsx";
import { Stacked } from "#web/ui/data-table.tsx";
import { DialogButton } from "#web/ui/dialog-button.tsx";
import { useListAddress, useListFilters } from "#web/ui/list-address.tsx";
import { PagedList } from "#web/ui/paged-list.tsx";
import { Screen } from "#web/ui/screen.tsx";

const useOwners = (): Record<string, string> => ({ "": "Any owner", none: "No owner", ...useAssignees() });

function DealList(): ReactNode {
  const filters = useListFilters({ stage: { "": "Any stage", ...stageNames }, owner: useOwners() });
  return (
    <PagedList
      noun="deals"
      load={(query) => read(api.admin.deals.$get({ query: { ...query, ...filters.values } }))}
      summary={({ totals }) => byCurrency(totals).map((amount) => ` · ${amount}`)}
      filters={filters}
      empty="No deals found."
      columns={[
        {
          heading: "Deal",
          cell: (deal) => <Stacked wide main={<DealLink deal={deal} />} detail={clientOf(deal)} />,
        },
        {
          heading: "Value",
          className: "tabular-nums",
          cell: (deal) => money(deal.amountMinor, deal.currency),
        },
        { heading: "Stage", cell: ({ stage }) => <StageBadge stage={stage} /> },
        { heading: "Owner", cell: ({ ownerName }) => ownerName },
        { heading: "Expected", cell: ({ expectedOn }) => expectedOn && shortDay(expectedOn) },
      ]}
    />
  );
}

function OwnersBoard(): ReactNode {
  const { controls, values } = useListFilters({ owner: useOwners() });
  return (
    <div className="grid grid-cols-1 gap-3">
      <div className="flex">{controls}</div>
      <Board owner={values.owner} />
    </div>
  );
}

export function Component(): ReactNode {
  const [place, change] = useListAddress();
  const asList = place.get("view") === "list";
  return (
    <Screen
      title="Deals"
      description="Values are before tax, and are totalled for each currency apart."
      actions={
        <>
          <ButtonLink to={adminPaths.proposalTemplates} variant="quiet" small>
            Proposal templates
          </ButtonLink>
          <Button
            variant="secondary"
            small
            onClick={() => change({ view: asList ? "" : "list", stage: "", q: "" })}
          >
            {asList ? "Show the board" : "Show as a list"}
          </Button>
          <DialogButton small dialog={(close) => <DealDialog deal={{}} onClose={close} />}>
            <Plus size={16} /> New deal
          </DialogButton>
        </>
      }
    >
      {asList ? <DealList /> : <OwnersBoard />}
    </Screen>
  );
}
