import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { adminPaths } from "#contracts/admin-paths.ts";
import { DetailsDialog } from "#web/features/webinars/admin/details-dialog.tsx";
import { WebinarBadges } from "#web/features/webinars/admin/managed-webinar.tsx";
import { api, read } from "#web/lib/api.ts";
import { longDateTime } from "#web/lib/dates.ts";
import { ButtonLink } from "#web/ui/button.tsx";
import { Stacked } from "#web/ui/data-table.tsx";
import { DialogButton } from "#web/ui/dialog-button.tsx";
import { PagedList } from "#web/ui/paged-list.tsx";
import { Screen } from "#web/ui/screen.tsx";

export function Component(): ReactNode {
  const create = (
    <DialogButton small dialog={(close) => <DetailsDialog onClose={close} />}>
      <Plus size={16} /> New webinar
    </DialogButton>
  );
  return (
    <Screen title="Webinars" description="Last added first, with times in your own zone." actions={create}>
      <PagedList
        noun="webinars"
        load={(query) => read(api.admin.webinars.$get({ query }))}
        empty="No webinars found."
        columns={[
          { heading: "Webinar", cell: (row) => <Stacked wide main={row.title} detail={row.presenter} /> },
          { heading: "Starts", cell: (row) => longDateTime(row.startsAt) },
          { heading: "Status", cell: (row) => <WebinarBadges webinar={row} /> },
          {
            cell: (row) => (
              <ButtonLink to={adminPaths.webinars(row.id)} variant="secondary" small>
                Manage<span className="sr-only">: {row.title}</span>
              </ButtonLink>
            ),
          },
        ]}
      />
    </Screen>
  );
}
