import { useQuery } from "@tanstack/react-query";
import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { useNavigate, useParams } from "react-router-dom";
import { adminPaths } from "#contracts/admin-paths.ts";
import { IssueBadge, issuesApi, subscribersInWords, useAudience } from "#web/features/newsletter/issue.tsx";
import { IssueEditor } from "#web/features/newsletter/issue-editor.tsx";
import { SentIssue } from "#web/features/newsletter/sent-issue.tsx";
import { TopicsPanel } from "#web/features/newsletter/topics-panel.tsx";
import { read } from "#web/lib/api.ts";
import { longDate } from "#web/lib/dates.ts";
import { useAction } from "#web/lib/use-action.ts";
import { ButtonLink } from "#web/ui/button.tsx";
import { ConfirmButton } from "#web/ui/confirm-button.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { PagedList } from "#web/ui/paged-list.tsx";
import { Screen } from "#web/ui/screen.tsx";
import { Loaded } from "#web/ui/states.tsx";

const newIssue = "new";

function IssueList(): ReactNode {
  const audience = useAudience();
  return (
    <Screen
      title="Newsletter"
      description={`Issues go to confirmed subscribers only.${audience ? ` You have ${subscribersInWords(audience.subscribers)}.` : ""}`}
      actions={
        <ButtonLink to={adminPaths.newsletter(newIssue)} small>
          <Plus size={16} /> Write an issue
        </ButtonLink>
      }
    >
      <Notice tone="warning">{audience?.obstacle}</Notice>
      <PagedList
        noun="issues"
        load={(query) => read(issuesApi.$get({ query }))}
        refreshMs={5000}
        empty="No issues found."
        columns={[
          {
            heading: "Subject",
            cell: ({ subject }) => <span className="font-medium wrap-anywhere">{subject}</span>,
          },
          { heading: "Status", cell: ({ state }) => <IssueBadge state={state} /> },
          { heading: "Date", cell: (issue) => longDate(issue.sentAt ?? issue.dueAt ?? issue.createdAt) },
          {
            cell: ({ id, subject, sentAt }) => (
              <ButtonLink to={adminPaths.newsletter(id)} variant="secondary" small>
                {sentAt ? "View" : "Edit"}
                <span className="sr-only">: {subject}</span>
              </ButtonLink>
            ),
          },
        ]}
      />
      <TopicsPanel />
    </Screen>
  );
}

function StoredIssue({ id }: { id: string }): ReactNode {
  const navigate = useNavigate();
  const query = useQuery({
    queryKey: ["issue", id],
    queryFn: () => read(issuesApi[":id"].$get({ param: { id } })),
    refetchInterval: ({ state }) =>
      state.data?.state === "sending" ? 1500 : state.data?.state === "scheduled" && 20_000,
    gcTime: 1000,
  });
  const remove = useAction({
    async run() {
      await read(issuesApi[":id"].$delete({ param: { id } }));
      await navigate(adminPaths.newsletter(), { replace: true, flushSync: true });
    },
    success: { title: "Draft deleted" },
    failure: "Error deleting the draft",
  });
  const state = query.data?.state;
  const deletion = (
    <ConfirmButton
      variant="quiet"
      small
      question="Delete this draft?"
      consequence="Its text cannot be brought back."
      confirmLabel="Delete"
      onConfirm={() => remove.mutate()}
    >
      Delete
    </ConfirmButton>
  );
  return (
    <Screen
      title="Newsletter issue"
      description={state && <IssueBadge state={state} />}
      actions={(state === "draft" || state === "scheduled") && deletion}
    >
      <Loaded query={query}>
        {(issue) => (issue.sentAt ? <SentIssue issue={issue} /> : <IssueEditor issue={issue} />)}
      </Loaded>
    </Screen>
  );
}

export function Component(): ReactNode {
  const { id } = useParams();
  if (!id) return <IssueList />;
  if (id !== newIssue) return <StoredIssue key={id} id={id} />;
  return (
    <Screen title="Write an issue" description="Send yourself a test before you send it to subscribers.">
      <IssueEditor />
    </Screen>
  );
}
