import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { type ReactNode, useMemo } from "react";
import { adminPaths } from "#contracts/admin-paths.ts";
import { renderMarkdown } from "#contracts/markdown.ts";
import { useSegmentNames } from "#web/features/contacts/segments.ts";
import { read } from "#web/lib/api.ts";
import { longDateTime } from "#web/lib/dates.ts";
import { useAction } from "#web/lib/use-action.ts";
import { Button, ButtonLink } from "#web/ui/button.tsx";
import { ConfirmButton } from "#web/ui/confirm-button.tsx";
import { Figures } from "#web/ui/figures.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { Panel } from "#web/ui/panel.tsx";
import { Progress } from "#web/ui/progress.tsx";
import { Prose } from "#web/ui/prose.tsx";
import { Loaded } from "#web/ui/states.tsx";
import { type Issue, issuesApi, subscribersInWords, useTopics } from "./issue.tsx";

function IssueReport({ issue: { id, progress } }: { issue: Issue }): ReactNode {
  const query = useQuery({
    queryKey: ["issue report", id, progress.sent],
    queryFn: () => read(issuesApi[":id"].report.$get({ param: { id } })),
    placeholderData: keepPreviousData,
  });
  const brought = query.data?.brought;
  return (
    <Panel
      title="What came of it"
      description="Delivered is what the provider took and has not reported as bounced. There is no tracking pixel, so opens are not known. Visits and leads are by its links to this site."
      actions={
        brought &&
        brought.leads > 0 && (
          <ButtonLink
            variant="secondary"
            small
            to={`${adminPaths.reports}?${new URLSearchParams({ from: brought.from, to: brought.to, measure: "leads", row: `=${brought.campaign}` })}`}
          >
            See its leads
          </ButtonLink>
        )
      }
    >
      <Loaded query={query}>
        {({ delivered, bounced, unsubscribed }) => (
          <Figures
            figures={{
              Delivered: delivered,
              Bounced: bounced,
              Unsubscribed: unsubscribed,
              ...(brought && { Visits: brought.visits, Leads: brought.leads }),
            }}
          />
        )}
      </Loaded>
    </Panel>
  );
}

export function SentIssue({ issue }: { issue: Issue }): ReactNode {
  const { total, sent, waiting, failed, cancelled } = issue.progress;
  const request = { param: { id: issue.id } };
  const stop = useAction({
    run: () => read(issuesApi[":id"].stop.$post(request)),
    success: { title: "Sending stopped" },
    failure: "Error stopping the issue",
  });
  const retry = useAction({
    run: () => read(issuesApi[":id"].retry.$post(request)),
    success: { title: "Queued again" },
    failure: "Error retrying the issue",
  });
  const { html } = useMemo(() => renderMarkdown(issue.content), [issue.content]);
  const [segments, topics] = [useSegmentNames(), useTopics().data?.items];
  const aim = [
    issue.segmentId && `Segment: ${segments[issue.segmentId] ?? "one that has gone"}.`,
    issue.topicId && `Topic: ${topics?.find(({ id }) => id === issue.topicId)?.name ?? "one that has gone"}.`,
  ]
    .join(" ")
    .trim();
  const actions = (
    <>
      {failed > 0 && (
        <Button variant="secondary" small disabled={retry.isPending} onClick={() => retry.mutate()}>
          Retry failed copies
        </Button>
      )}
      {waiting > 0 && (
        <ConfirmButton
          variant="danger"
          small
          question="Stop sending this issue?"
          consequence="Subscribers who do not have it yet will not get it. Sending cannot be started again."
          confirmLabel="Stop"
          onConfirm={() => stop.mutate()}
        >
          Stop sending
        </ConfirmButton>
      )}
    </>
  );
  return (
    <>
      <Panel title="Progress" description={`Begun on ${longDateTime(issue.sentAt ?? "")}.`} actions={actions}>
        <p role="status" className="text-sm font-medium">
          Sent to {sent.toLocaleString("en")} of {subscribersInWords(total)}
        </p>
        <Progress label="Copies sent" value={sent} max={total - cancelled} />
        <Figures figures={{ Sent: sent, Waiting: waiting, Failed: failed, Withdrawn: cancelled }} />
        <Notice tone={failed > 0 ? "failure" : "warning"}>
          {issue.problem &&
            `${failed > 0 ? "Some copies failed" : "Some copies will be tried again"}. ${issue.problem}`}
        </Notice>
      </Panel>
      <IssueReport issue={issue} />
      <Panel title={issue.subject} description={aim}>
        <Prose html={html} className="max-w-2xl text-small" />
      </Panel>
    </>
  );
}
