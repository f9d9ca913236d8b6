import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { RedirectDialog } from "#web/features/redirects/redirect-dialog.tsx";
import { api, read } from "#web/lib/api.ts";
import { longDate } from "#web/lib/dates.ts";
import { useAction } from "#web/lib/use-action.ts";
import { ConfirmButton } from "#web/ui/confirm-button.tsx";
import { DialogButton } from "#web/ui/dialog-button.tsx";
import { EditOrDelete } from "#web/ui/edit-or-delete.tsx";
import { PagedList } from "#web/ui/paged-list.tsx";
import { Screen } from "#web/ui/screen.tsx";

const address = "max-md:col-span-2 wrap-anywhere";

function MissingPages(): ReactNode {
  const dismiss = useAction({
    run: (id: string) => read(api.admin["missing-pages"].dismiss.$post({ json: { id } })),
    success: { title: "Address dismissed" },
    failure: "The address was not dismissed",
  });
  return (
    <PagedList
      inDialog
      noun="missing pages"
      load={(query) => read(api.admin["missing-pages"].$get({ query }))}
      empty="No missing pages found."
      columns={[
        { heading: "Address", className: `w-full font-medium ${address}`, cell: ({ id }) => id },
        {
          heading: "Requests",
          className: "tabular-nums",
          cell: ({ requests }) => requests.toLocaleString("en"),
        },
        {
          heading: "Last asked for",
          className: "whitespace-nowrap",
          cell: ({ lastAskedAt }) => longDate(lastAskedAt),
        },
        {
          cell: ({ id }) => (
            <>
              <DialogButton
                variant="secondary"
                small
                aria-label={`Redirect this: ${id}`}
                dialog={(close) => <RedirectDialog redirect={{ from: id }} onClose={close} />}
              >
                Redirect this
              </DialogButton>
              <ConfirmButton
                variant="quiet"
                small
                aria-label={`Dismiss: ${id}`}
                question="Dismiss this address?"
                consequence="It stays off the list, even if it is asked for again. You can still add a redirect from it."
                confirmLabel="Dismiss"
                onConfirm={() => dismiss.mutate(id)}
              >
                Dismiss
              </ConfirmButton>
            </>
          ),
        },
      ]}
    />
  );
}

function Redirects(): ReactNode {
  const remove = useAction({
    run: (id: string) => read(api.admin.redirects[":id"].$delete({ param: { id } })),
    success: { title: "Redirect deleted" },
    failure: "The redirect was not deleted",
  });
  return (
    <PagedList
      noun="redirects"
      load={(query) => read(api.admin.redirects.$get({ query }))}
      empty="No redirects found."
      columns={[
        { heading: "Old address", className: `font-medium md:w-1/2 ${address}`, cell: ({ from }) => from },
        {
          heading: "New address",
          className: `md:w-1/2 ${address}`,
          cell: ({ to }) => (
            <a className="link" href={to} target="_blank" rel="noreferrer">
              {to}
            </a>
          ),
        },
        {
          cell: (redirect) => (
            <EditOrDelete
              name={redirect.from}
              dialog={(close) => <RedirectDialog redirect={redirect} onClose={close} />}
              question="Delete this redirect?"
              consequence="Links to the old address will no longer lead to the new one."
              onDelete={() => remove.mutate(redirect.id)}
            />
          ),
        },
      ]}
    />
  );
}

export function Component(): ReactNode {
  return (
    <Screen
      title="Redirects"
      description={
        <>
          Send an old address to a new one, while the site has no page there. Below them are the{" "}
          <a className="link" href="#missing-pages">
            missing pages
          </a>{" "}
          that visitors ask for.
        </>
      }
      actions={
        <DialogButton small dialog={(close) => <RedirectDialog redirect={{}} onClose={close} />}>
          <Plus size={16} /> New redirect
        </DialogButton>
      }
    >
      <Redirects />
      <div id="missing-pages" className="mt-4">
        <h2 className="font-semibold">Missing pages</h2>
        <p className="mt-1 max-w-2xl text-sm text-muted">
          Addresses that were answered with “not found” (404), the commonest first. Nothing is kept of who
          asked.
        </p>
      </div>
      <MissingPages />
    </Screen>
  );
}
