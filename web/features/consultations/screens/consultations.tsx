import type { ReactNode } from "react";
import { longDay } from "#contracts/days.ts";
import { StatusButtons } from "#web/features/consultations/consultation-actions.tsx";
import { useDeskFilters } from "#web/features/contacts/use-desk-filters.tsx";
import { leadsInBulk } from "#web/features/leads/bulk-actions.tsx";
import { actionsColumn, leadColumns } from "#web/features/leads/columns.tsx";
import { LeadDialog } from "#web/features/leads/lead-dialog.tsx";
import { api, read } from "#web/lib/api.ts";
import { longDateTime } from "#web/lib/dates.ts";
import { download } from "#web/lib/download.ts";
import { PagedList } from "#web/ui/paged-list.tsx";
import { Screen } from "#web/ui/screen.tsx";
import { StatusBadge } from "#web/ui/status-badge.tsx";

export function Component(): ReactNode {
  const filters = useDeskFilters({
    status: { "": "Any status", pending: "Pending", completed: "Completed", cancelled: "Cancelled" },
  });
  return (
    <Screen
      title="Consultations"
      description="Requests for a free consultation, newest first. Booked times are in your own zone."
    >
      <PagedList
        noun="consultation requests"
        failure="Error loading consultations"
        load={(query) => read(api.admin.consultations.$get({ query: { ...query, ...filters.values } }))}
        exportCsv={(query) =>
          download(api.admin["consultations.csv"].$get({ query: { ...query, ...filters.values } }))
        }
        filters={filters}
        bulk={leadsInBulk("consultation", filters.values)}
        empty="No consultation requests found."
        columns={[
          leadColumns.person,
          leadColumns.company,
          {
            heading: "Date",
            cell: (lead) =>
              lead.startsAt ? (
                <>
                  {longDateTime(lead.startsAt)}
                  {lead.consultant && <span className="block text-muted">With {lead.consultant}</span>}
                </>
              ) : lead.preferredDate ? (
                longDay(lead.preferredDate)
              ) : (
                "N/A"
              ),
          },
          {
            heading: "Status",
            cell: (lead) => <StatusBadge status={lead.noShow ? "no-show" : lead.status} />,
          },
          leadColumns.received,
          actionsColumn((lead) => <StatusButtons lead={lead} icons />),
        ]}
      />
      <LeadDialog title="Consultation Details" />
    </Screen>
  );
}
