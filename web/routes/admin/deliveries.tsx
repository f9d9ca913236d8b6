import type { ReactNode } from "react";
import { api, read } from "#web/lib/api.ts";
import { longDateTime } from "#web/lib/dates.ts";
import { Badge } from "#web/ui/badge.tsx";
import { Stacked } from "#web/ui/data-table.tsx";
import { PagedList } from "#web/ui/paged-list.tsx";
import { RetryButton } from "#web/ui/retry-button.tsx";
import { Screen } from "#web/ui/screen.tsx";

export function Component(): ReactNode {
  return (
    <Screen
      title="Deliveries"
      description="Mail that has not gone yet. Waiting mail is tried again by itself; failed mail needs Retry."
    >
      <PagedList
        noun="deliveries"
        load={(query) => read(api.admin.deliveries.$get({ query }))}
        refreshMs={5000}
        empty="Everything has been delivered."
        columns={[
          {
            heading: "Mail",
            cell: (row) => <Stacked main={row.subject} detail={`To ${row.recipient ?? "the team"}`} />,
          },
          {
            heading: "Status",
            cell: (row) =>
              row.status === "failed" ? (
                <Badge tone="danger">Failed</Badge>
              ) : (
                <Badge tone="warning">Waiting</Badge>
              ),
          },
          { heading: "Attempts", cell: (row) => row.attempts },
          {
            heading: "Reason",
            className: "max-w-sm wrap-anywhere max-md:col-span-2",
            cell: (row) => row.lastError ?? "In the queue",
          },
          {
            heading: "Next attempt",
            className: "max-md:col-span-2",
            cell: (row) => (row.status === "waiting" ? longDateTime(row.dueAt) : "None"),
          },
          {
            cell: (row) => (
              <RetryButton
                requeue={() => read(api.admin.deliveries[":id"].retry.$post({ param: { id: row.id } }))}
                outcome="It leaves this list once it has been sent."
              />
            ),
          },
        ]}
      />
    </Screen>
  );
}
