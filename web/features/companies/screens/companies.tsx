import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import { adminPaths } from "#contracts/admin-paths.ts";
import { CompanyDialog } from "#web/features/companies/company-dialog.tsx";
import { api, read } from "#web/lib/api.ts";
import { longDate } from "#web/lib/dates.ts";
import { DialogButton } from "#web/ui/dialog-button.tsx";
import { PagedList } from "#web/ui/paged-list.tsx";
import { Screen } from "#web/ui/screen.tsx";

export function Component(): ReactNode {
  return (
    <Screen
      title="Companies"
      description="Each client, with its people, deals, engagements, files and invoices."
      actions={
        <DialogButton small dialog={(close) => <CompanyDialog company={{}} onClose={close} />}>
          <Plus size={16} /> New company
        </DialogButton>
      }
    >
      <PagedList
        noun="companies"
        load={(query) => read(api.admin.companies.$get({ query }))}
        empty="No companies found. Accepting a proposal makes one, or you can."
        columns={[
          {
            heading: "Company",
            cell: ({ id, name }) => (
              <Link to={adminPaths.companies(id)} className="link font-medium wrap-anywhere">
                {name}
              </Link>
            ),
          },
          { heading: "Mail domain", className: "wrap-anywhere", cell: ({ domain }) => domain },
          { heading: "Members", className: "tabular-nums", cell: ({ members }) => members },
          { heading: "Added", cell: ({ createdAt }) => longDate(createdAt) },
        ]}
      />
    </Screen>
  );
}
