import { formatDistanceStrict } from "date-fns/formatDistanceStrict";
import type { InferResponseType } from "hono/client";
import { Send } from "lucide-react";
import type { ReactNode } from "react";
import { adminPaths } from "#contracts/admin-paths.ts";
import { paths } from "#contracts/paths.ts";
import { api, read } from "#web/lib/api.ts";
import { longDateTime } from "#web/lib/dates.ts";
import { useAction } from "#web/lib/use-action.ts";
import { Badge } from "#web/ui/badge.tsx";
import { Button, ButtonLink } from "#web/ui/button.tsx";
import { Facts } from "#web/ui/facts.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { Panel } from "#web/ui/panel.tsx";

export type Status = InferResponseType<typeof api.admin.status.$get>;

const providers = { local: "The local mailbox", cloudflare: "Cloudflare", resend: "Resend" };

function Unreadable({ title }: { title: string }): ReactNode {
  return <Panel title={title} description="This cannot be read until the database has been migrated." />;
}

export function MailPanel({ mail }: Status): ReactNode {
  const test = useAction({
    run: () => read(api.admin.status["test-mail"].$post()),
    failure: "No test was sent",
  });
  const { data } = test;
  return (
    <Panel
      title="Mail"
      description="A test goes to your own address."
      actions={
        <Button variant="secondary" small disabled={test.isPending} onClick={() => test.mutate()}>
          <Send size={15} /> {test.isPending ? "Sending..." : "Send a test"}
        </Button>
      }
    >
      <Facts
        facts={{
          Provider: mail.provider ? providers[mail.provider] : "Not set up",
          From: mail.from ?? "Not set up",
          "New leads go to": mail.team ?? "Not set up",
          "Answers go to": mail.replyAddress
            ? `The inbox, by ${mail.replyAddress}`
            : "Whoever wrote, since REPLY_ADDRESS is not set",
          Newsletters: mail.sendsNewsletters ? "Can be sent" : "Need Resend, which is not set up",
        }}
      />
      <div role="status" className="wrap-anywhere empty:sr-only">
        {data?.accepted && (
          <Notice>
            {mail.provider === "local"
              ? `The test is in the local mailbox, at ${paths.mailbox}. No mail leaves this machine.`
              : `The provider accepted a test for ${data.to}. Check that it arrives, and not as spam.`}
          </Notice>
        )}
        {data?.reason && <Notice tone="failure">The test was not accepted. {data.reason}</Notice>}
      </div>
    </Panel>
  );
}

export function OutboxPanel({ outbox, checkedAt }: Status): ReactNode {
  if (!outbox) return <Unreadable title="Outbox" />;
  const { late, due, oldestDueAt, troubled } = outbox;
  return (
    <Panel
      title="Outbox"
      description="Mail is late after ten minutes."
      actions={
        <ButtonLink variant="secondary" small to={adminPaths.deliveries}>
          See deliveries
        </ButtonLink>
      }
    >
      <Facts
        facts={{
          State: late ? <Badge tone="danger">Late</Badge> : <Badge tone="accent">On time</Badge>,
          "Oldest due": oldestDueAt ? formatDistanceStrict(oldestDueAt, checkedAt) : "Nothing is due",
          "Due now": due.toLocaleString("en"),
          "Failed or being retried": troubled.toLocaleString("en"),
        }}
      />
    </Panel>
  );
}

export function CronPanel({ cron }: Status): ReactNode {
  if (!cron) return <Unreadable title="Cron" />;
  const running = cron.ranAt ? <Badge tone="accent">Running</Badge> : <Badge>Yet to start</Badge>;
  return (
    <Panel title="Cron" description="Each minute it sends what is due and deletes what has expired.">
      <Facts
        facts={{
          State: cron.stopped ? <Badge tone="danger">Stopped</Badge> : running,
          "Last run": cron.ranAt ? longDateTime(cron.ranAt) : "Never",
        }}
      />
      <Notice tone="warning">
        {cron.failedJobs.length > 0 &&
          `These jobs failed in the last run: ${cron.failedJobs.join(", ")}. The log says why.`}
      </Notice>
    </Panel>
  );
}

export function ModelPanel({ model }: Status): ReactNode {
  const title = "The assistant's model";
  if (!model) return <Unreadable title={title} />;
  const { name, used, budget, lastProblem } = model;
  return (
    <Panel title={title} description="Without a model, or past the budget, the assistant answers by search.">
      <Facts
        facts={{
          Model: <span className="wrap-anywhere">{name ?? "None"}</span>,
          "Budget used today (UTC)": `${used.toLocaleString("en")} of ${budget.toLocaleString("en")} requests`,
        }}
      />
      <Notice tone="warning">{lastProblem && `The latest request failed. ${lastProblem}`}</Notice>
    </Panel>
  );
}

export function SitePanel({ site, pendingMigrations, settingProblems }: Status): ReactNode {
  return (
    <Panel title="Site">
      <Facts
        facts={{
          Address: <span className="wrap-anywhere">{site.url}</span>,
          Build: site.build,
          Database: pendingMigrations.length > 0 ? "Behind this build" : "Has every migration",
          Settings: settingProblems.length > 0 ? `${settingProblems.length} to correct` : "All valid",
        }}
      />
    </Panel>
  );
}
