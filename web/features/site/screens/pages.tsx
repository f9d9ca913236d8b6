import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { adminPaths } from "#contracts/admin-paths.ts";
import { type ListedPage, removalWarning } from "#web/features/site/editor/page.ts";
import { PageState } from "#web/features/site/editor/page-state.tsx";
import { api, read } from "#web/lib/api.ts";
import { longDate } from "#web/lib/dates.ts";
import { refreshSite } from "#web/lib/site.ts";
import { useAction } from "#web/lib/use-action.ts";
import { Button, ButtonLink } from "#web/ui/button.tsx";
import { ConfirmButton } from "#web/ui/confirm-button.tsx";
import { Stacked } from "#web/ui/data-table.tsx";
import { PagedList } from "#web/ui/paged-list.tsx";
import { Screen } from "#web/ui/screen.tsx";

function RowActions({ page }: { page: ListedPage }): ReactNode {
  const { id, version, title } = page;
  const route = api.admin.pages[":id"];
  const remove = useAction({
    run: () => read(route.$delete({ param: { id } })).then(refreshSite),
    success: { title: `Removed: ${title}` },
    failure: "The page was not removed",
  });
  const restore = useAction({
    run: (_: undefined, attempt) =>
      read(route.reset.$post({ param: { id }, json: { version } }, attempt)).then(refreshSite),
    success: { title: `Restored: ${title}`, description: "It is public again, with its default text." },
    failure: "The page was not restored",
  });
  return (
    <div className="flex gap-2 md:justify-end">
      {page.state === "removed" ? (
        <Button
          variant="secondary"
          small
          aria-label={`Restore: ${title}`}
          onClick={() => restore.mutate(undefined)}
        >
          Restore
        </Button>
      ) : (
        <>
          {!page.permanent && (
            <ConfirmButton
              variant="quiet"
              small
              className="max-md:order-1"
              aria-label={`Remove: ${title}`}
              question={`Remove “${title}”?`}
              consequence={removalWarning(page)}
              confirmLabel="Remove"
              onConfirm={() => remove.mutate()}
            >
              Remove
            </ConfirmButton>
          )}
          <ButtonLink to={adminPaths.pages(id)} variant="secondary" small aria-label={`Edit: ${title}`}>
            Edit
          </ButtonLink>
        </>
      )}
    </div>
  );
}

export function Component(): ReactNode {
  const actions = (
    <>
      <ButtonLink to={adminPaths.pages("new-service")} variant="secondary" small>
        <Plus size={16} /> New service
      </ButtonLink>
      <ButtonLink to={adminPaths.pages("new")} small>
        <Plus size={16} /> New page
      </ButtonLink>
    </>
  );
  return (
    <Screen
      title="Pages"
      description="The home page, the services, the legal pages and any that you add."
      actions={actions}
    >
      <PagedList
        noun="pages"
        load={(query) => read(api.admin.pages.$get({ query }))}
        empty="No pages found."
        columns={[
          {
            heading: "Page",
            cell: ({ title, path }) => <Stacked wide main={title} detail={decodeURI(path)} />,
          },
          { heading: "Kind", cell: ({ isService }) => (isService ? "Service" : "Page") },
          { heading: "Status", cell: (page) => <PageState {...page} /> },
          {
            heading: "Text",
            className: "md:whitespace-nowrap",
            cell: ({ followsDefault, updatedAt }) =>
              followsDefault || !updatedAt ? "The default" : `Saved ${longDate(updatedAt)}`,
          },
          { cell: (page) => <RowActions page={page} /> },
        ]}
      />
    </Screen>
  );
}
