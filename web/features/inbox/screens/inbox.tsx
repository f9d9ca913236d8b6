import { formatDistanceToNowStrict } from "date-fns/formatDistanceToNowStrict";
import type { InferResponseType } from "hono/client";
import { type ReactNode, useState } from "react";
import { Link, useSearchParams } from "react-router-dom";
import { type InboxView, inboxViews } from "#contracts/inbox.ts";
import { paths } from "#contracts/paths.ts";
import { useSession } from "#web/features/accounts/session.ts";
import { contactApi } from "#web/features/contacts/contact.tsx";
import { UnsortedDialog } from "#web/features/inbox/unsorted-dialog.tsx";
import { WaitActions } from "#web/features/inbox/wait-actions.tsx";
import { WaitingFor } from "#web/features/inbox/waiting-for.tsx";
import { api, read } from "#web/lib/api.ts";
import { useAttention } from "#web/lib/attention.ts";
import { longDateTime } from "#web/lib/dates.ts";
import { firm } from "#web/lib/site.ts";
import { useAction } from "#web/lib/use-action.ts";
import { Badge } from "#web/ui/badge.tsx";
import { Button, ButtonLink } from "#web/ui/button.tsx";
import { PagedList } from "#web/ui/paged-list.tsx";
import { Screen } from "#web/ui/screen.tsx";
import { Tabs } from "#web/ui/tabs.tsx";

const refreshMs = 30_000;
const row = "flex flex-wrap items-center gap-x-4 gap-y-2 px-4 py-3 text-sm";
const summary = "grid min-w-0 flex-1 basis-72 grid-cols-1 gap-0.5";

function Person(person: InferResponseType<typeof api.admin.inbox.$get>["items"][number]): ReactNode {
  const { id, company, preview, assigneeName, waitingSince, snoozedUntil } = person;
  const name = person.name ?? person.email;
  const assigneeId = useSession()?.id;
  const take = useAction({
    run: () => read(contactApi.$patch({ param: { id }, json: { assigneeId } })),
    success: { title: `${name} is yours` },
    failure: "The contact was not changed",
  });
  return (
    <li className={row}>
      <div className={summary}>
        <p className="flex min-w-0 items-center gap-2">
          <Link
            to={paths.admin.contact(id)}
            className="truncate py-0.5 font-medium hover:text-accent hover:underline"
          >
            {name}
          </Link>
          {snoozedUntil ? (
            <Badge>Until {longDateTime(snoozedUntil)}</Badge>
          ) : (
            <WaitingFor since={waitingSince} />
          )}
        </p>
        <p className="truncate text-xs text-muted">
          {[company, assigneeName ? `With ${assigneeName}` : "Unassigned"].filter(Boolean).join(" · ")}
        </p>
        <p className="line-clamp-2 text-muted wrap-anywhere">{preview}</p>
      </div>
      <div className="flex flex-wrap gap-2">
        {!assigneeName && (
          <Button variant="secondary" small aria-label={`Take: ${name}`} onClick={() => take.mutate()}>
            Take
          </Button>
        )}
        <WaitActions {...person} name={name} />
      </div>
    </li>
  );
}

const empties: Record<InboxView, string> = {
  waiting: "No one is waiting.",
  mine: "None of yours is waiting.",
  unassigned: "No one who waits is unassigned.",
  snoozed: "No one is snoozed.",
};

function People({ view }: { view: InboxView }): ReactNode {
  return (
    <PagedList
      noun="conversations"
      load={(query) => read(api.admin.inbox.$get({ query: { ...query, view } }))}
      filters={{ controls: null, values: { view } }}
      refreshMs={refreshMs}
      empty={empties[view]}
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

function Unsorted(): ReactNode {
  const [open, setOpen] = useState<string>();
  return (
    <>
      <p className="mb-4 text-sm text-muted">
        Mail that came with no signed address, so its sender is unproven. It is deleted after{" "}
        {firm().heldSpamDays} days.
      </p>
      <PagedList
        noun="unsorted messages"
        load={(query) => read(api.admin.unsorted.$get({ query }))}
        refreshMs={refreshMs}
        empty="Nothing is waiting to be sorted."
        draw={(messages) => (
          <ul className="divide-y">
            {messages.map(({ id, subject, sender, preview, automatic, createdAt }) => (
              <li key={id} className={row}>
                <div className={summary}>
                  <p className="flex min-w-0 items-center gap-2">
                    <span className="truncate font-medium">{subject}</span>{" "}
                    {automatic && <Badge>Automatic</Badge>}
                  </p>
                  <p className="truncate text-xs text-muted">
                    {sender} · {formatDistanceToNowStrict(createdAt, { addSuffix: true })}
                  </p>
                  <p className="line-clamp-2 text-muted wrap-anywhere">{preview}</p>
                </div>
                <Button
                  variant="secondary"
                  small
                  aria-label={`Read and sort: ${subject}`}
                  onClick={() => setOpen(id)}
                >
                  Read and sort
                </Button>
              </li>
            ))}
          </ul>
        )}
      />
      {open && <UnsortedDialog id={open} onClose={() => setOpen(undefined)} />}
    </>
  );
}

const views = { ...inboxViews, unsorted: "Unsorted" };

export function Component(): ReactNode {
  const [search, setSearch] = useSearchParams();
  const shown = Object.entries(views).find(([view]) => view === search.get("view"))?.[1] ?? views.waiting;
  const people = Object.entries(inboxViews).map(([view, label]) => [
    label,
    <People key={view} view={view as InboxView} />,
  ]);
  return (
    <Screen
      title="Inbox"
      description="Everyone who is owed a reply, the longest wait first."
      actions={
        <ButtonLink to={paths.admin.savedReplies} variant="secondary" small>
          Saved replies
        </ButtonLink>
      }
    >
      <Tabs
        label="Inbox"
        value={shown}
        onChange={(label) => setSearch({ view: label.toLowerCase() }, { replace: true })}
        counts={{ Unsorted: useAttention().data?.unsortedMail }}
        tabs={{ ...Object.fromEntries(people), Unsorted: <Unsorted /> }}
      />
    </Screen>
  );
}
