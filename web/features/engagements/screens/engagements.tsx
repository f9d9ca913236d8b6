import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import { adminPaths } from "#contracts/admin-paths.ts";
import { engagementStatusNames } from "#contracts/companies.ts";
import { datesOf, EngagementBadge } from "#web/features/engagements/engagement.tsx";
import { EngagementDialog } from "#web/features/engagements/engagement-dialog.tsx";
import { api, read } from "#web/lib/api.ts";
import { Badge } from "#web/ui/badge.tsx";
import { Stacked } from "#web/ui/data-table.tsx";
import { DialogButton } from "#web/ui/dialog-button.tsx";
import { useListFilters } from "#web/ui/list-address.tsx";
import { PagedList } from "#web/ui/paged-list.tsx";
import { Screen } from "#web/ui/screen.tsx";

export function Component(): ReactNode {
  const filters = useListFilters({
    status: { "": "Any status", retest: "Waiting for a retest", ...engagementStatusNames },
  });
  return (
    <Screen
      title="Engagements"
      description="Work for a client, and what it found. An accepted proposal opens one."
      actions={
        <DialogButton small dialog={(close) => <EngagementDialog engagement={{}} onClose={close} />}>
          <Plus size={16} /> New engagement
        </DialogButton>
      }
    >
      <PagedList
        noun="engagements"
        load={(query) => read(api.admin.engagements.$get({ query: { ...query, ...filters.values } }))}
        filters={filters}
        empty="No engagements found."
        columns={[
          {
            heading: "Engagement",
            cell: ({ id, title, companyName }) => (
              <Stacked
                wide
                main={
                  <Link to={adminPaths.engagements(id)} className="hover:text-accent hover:underline">
                    {title}
                  </Link>
                }
                detail={companyName}
              />
            ),
          },
          {
            heading: "Status",
            cell: (one) => (
              <div className="flex flex-wrap gap-1">
                <EngagementBadge {...one} />
                {Boolean(one.retests) && <Badge tone="warning">{one.retests} to retest</Badge>}
              </div>
            ),
          },
          { heading: "Consultant", cell: ({ consultantName }) => consultantName },
          { heading: "Dates", className: "max-md:col-span-2", cell: datesOf },
        ]}
      />
    </Screen>
  );
}
