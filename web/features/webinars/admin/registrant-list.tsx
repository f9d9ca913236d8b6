import type { ReactNode } from "react";
import { longDay } from "#contracts/days.ts";
import { api, read } from "#web/lib/api.ts";
import { longDate } from "#web/lib/dates.ts";
import { download } from "#web/lib/download.ts";
import { useAction } from "#web/lib/use-action.ts";
import { Badge } from "#web/ui/badge.tsx";
import { Button } from "#web/ui/button.tsx";
import { Stacked } from "#web/ui/data-table.tsx";
import { PagedList } from "#web/ui/paged-list.tsx";
import { webinarApi } from "./managed-webinar.tsx";

export function RegistrantList({ id, held }: { id: string; held: boolean }): ReactNode {
  const param = { id };
  const mark = useAction({
    run: (row: { id: string; missed: boolean }) =>
      read(api.admin.registrations[":id"].$patch({ param: { id: row.id }, json: { missed: !row.missed } })),
    failure: "That was not saved",
  });
  return (
    <PagedList
      noun="registrations"
      filters={{ controls: null, values: param }}
      load={(query) => read(webinarApi.registrations.$get({ param, query }))}
      exportCsv={(query) => download(webinarApi["registrations.csv"].$get({ param, query }))}
      empty="No registrations found."
      columns={[
        { heading: "Name", cell: (row) => <Stacked main={row.name} detail={row.email} /> },
        { heading: "Company", cell: (row) => <Stacked main={row.company} detail={row.jobTitle} /> },
        { heading: "Reminder", cell: (row) => (row.reminderDate ? longDay(row.reminderDate) : "N/A") },
        {
          heading: "Status",
          cell: (row) =>
            row.cancelledAt ? (
              <Badge>Cancelled</Badge>
            ) : row.missed ? (
              <Badge tone="warning">Absent</Badge>
            ) : (
              <Badge tone="accent">Registered</Badge>
            ),
        },
        { heading: "Received", cell: (row) => longDate(row.createdAt) },
        {
          cell: (row) =>
            held &&
            !row.cancelledAt && (
              <Button variant="quiet" small onClick={() => mark.mutate(row)}>
                {row.missed ? "Mark present" : "Mark absent"}
                <span className="sr-only">: {row.name}</span>
              </Button>
            ),
        },
      ]}
    />
  );
}
