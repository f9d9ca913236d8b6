import type { ReactNode } from "react";
import { leadsInBulk } from "#web/features/leads/bulk-actions.tsx";
import { actionsColumn, leadColumns } from "#web/features/leads/columns.tsx";
import { HeldButtons } from "#web/features/leads/lead-actions.tsx";
import { LeadDialog } from "#web/features/leads/lead-dialog.tsx";
import { api, read } from "#web/lib/api.ts";
import { firm } from "#web/lib/site.ts";
import { PagedList } from "#web/ui/paged-list.tsx";
import { Screen } from "#web/ui/screen.tsx";

export function Component(): ReactNode {
  return (
    <Screen
      title="Held as spam"
      description={`No mail goes out for these. Release one to make it an ordinary lead; the rest are deleted after ${firm().heldSpamDays} days.`}
    >
      <PagedList
        noun="held leads"
        load={(query) => read(api.admin.held.$get({ query }))}
        bulk={leadsInBulk("held")}
        empty="Nothing is being held."
        columns={[
          leadColumns.person,
          leadColumns.message,
          { heading: "Why", className: "md:max-w-56", cell: (lead) => lead.heldReason },
          leadColumns.received,
          actionsColumn((lead) => <HeldButtons lead={lead} />),
        ]}
      />
      <LeadDialog title="Held Lead" />
    </Screen>
  );
}
