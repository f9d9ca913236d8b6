import type { ReactNode } from "react";
import { money } from "#contracts/money.ts";
import { type Contact, StageBadge } from "#web/features/contacts/contact.tsx";
import { api, read } from "#web/lib/api.ts";
import { DialogButton } from "#web/ui/dialog-button.tsx";
import { GrowingList } from "#web/ui/growing-list.tsx";
import { Panel } from "#web/ui/panel.tsx";
import { Rows } from "#web/ui/rows.tsx";
import { DealLink } from "./deal.tsx";
import { DealDialog } from "./deal-dialog.tsx";
import { TasksPanel } from "./tasks.tsx";
export function DealsPanel(whose: { contactId: string } | { companyId: string }): ReactNode {
  return (
    <Panel
      title="Deals"
      actions={
        <DialogButton
          variant="secondary"
          small
          dialog={(close) => <DealDialog deal={whose} onClose={close} />}
        >
          New deal
        </DialogButton>
      }
    >
      <GrowingList
        source={{
          key: ["deals", JSON.stringify(whose)],
          load: (query) => read(api.admin.deals.$get({ query: { ...query, ...whose } })),
        }}
      >
        {(items) => (
          <Rows
            items={items}
            empty="None yet."
            row={(deal) => ({
              main: <DealLink deal={deal} />,
              detail: money(deal.amountMinor, deal.currency),
              end: <StageBadge stage={deal.stage} />,
            })}
          />
        )}
      </GrowingList>
    </Panel>
  );
}

export function ContactDeals({ contact }: { contact: Contact }): ReactNode {
  return (
    <>
      <DealsPanel contactId={contact.id} />
      <TasksPanel contactId={contact.id} />
    </>
  );
}
