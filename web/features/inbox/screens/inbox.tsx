import type { InferResponseType } from "hono/client";
import type { ReactNode } from "react";
import { Link, useSearchParams } from "react-router-dom";
import { adminPaths } from "#contracts/admin-paths.ts";
import { type InboxView, inboxViews } from "#contracts/inbox.ts";
import { contactApi } from "#web/features/contacts/contact.tsx";
import { ListRow, refreshMs } from "#web/features/inbox/list-row.tsx";
import { WaitActions } from "#web/features/inbox/wait-actions.tsx";
import { WaitingFor } from "#web/features/inbox/waiting-for.tsx";
import { api, read } from "#web/lib/api.ts";
import { longDateTime } from "#web/lib/dates.ts";
import { useAction } from "#web/lib/use-action.ts";
import { Badge } from "#web/ui/badge.tsx";
import { Button, ButtonLink } from "#web/ui/button.tsx";
import { PagedList } from "#web/ui/paged-list.tsx";
import { Screen } from "#web/ui/screen.tsx";
import { Tabs } from "#web/ui/tabs.tsx";

function Person(person: InferResponseType<typeof api.admin.inbox.$get>["items"][number]): ReactNode {
  const { id, company, preview, assigneeName, waitingSince, snoozedUntil } = person;
  const name = person.name ?? person.email;
  const take = useAction({
    run: () => read(contactApi.take.$post({ param: { id } })),
    success: { title: `${name} is yours` },
    failure: "The contact was not changed",
  });
  return (
    <ListRow
      title={
        <>
          <Link to={adminPaths.contact(id)} className="truncate py-0.5 hover:text-accent hover:underline">
            {name}
          </Link>
          {snoozedUntil ? (
            <Badge>Until {longDateTime(snoozedUntil)}</Badge>
          ) : (
            <WaitingFor since={waitingSince} />
          )}
          {person.bounces && <Badge tone="danger">Bounced</Badge>}
        </>
      }
      detail={[company, assigneeName ? `With ${assigneeName}` : "Unassigned"].filter(Boolean).join(" · ")}
      preview={preview}
    >
      {!assigneeName && (
        <Button variant="secondary" small aria-label={`Take: ${name}`} onClick={() => take.mutate()}>
          Take
        </Button>
      )}
      <WaitActions {...person} name={name} />
    </ListRow>
  );
}

const empties: Record<InboxView, string> = {
  waiting: "No one is waiting.",
  mine: "None of yours is waiting.",
  unassigned: "No one who waits is unassigned.",
  snoozed: "No one is snoozed.",
};

function People({ view }: { view: InboxView }): ReactNode {
  const [search] = useSearchParams();
  return (
    <PagedList
      noun="conversations"
      load={(query) => read(api.admin.inbox.$get({ query: { ...query, view } }))}
      filters={{ controls: null, values: { view } }}
      refreshMs={refreshMs}
      empty={
        search.get("q") ? "No name, address or company here matches. Contacts has everyone." : empties[view]
      }
      draw={(people) => (
        <ul className="divide-y">
          {people.map((person) => (
            <Person key={person.id} {...person} />
          ))}
        </ul>
      )}
    />
  );
}

export function Component(): ReactNode {
  const [search, setSearch] = useSearchParams();
  const shown =
    Object.entries(inboxViews).find(([view]) => view === search.get("view"))?.[1] ?? inboxViews.waiting;
  const people = Object.entries(inboxViews).map(([view, label]) => [
    label,
    <People key={view} view={view as InboxView} />,
  ]);
  return (
    <Screen
      title="Inbox"
      description="Everyone who is owed a reply, the longest wait first."
      actions={
        <ButtonLink to={adminPaths.savedReplies} variant="secondary" small>
          Saved replies
        </ButtonLink>
      }
    >
      <Tabs
        label="Inbox"
        value={shown}
        onChange={(label) => setSearch({ view: label.toLowerCase() }, { replace: true })}
        tabs={Object.fromEntries(people)}
      />
    </Screen>
  );
}
