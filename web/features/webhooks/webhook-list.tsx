import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { api, read } from "#web/lib/api.ts";
import { longDate } from "#web/lib/dates.ts";
import { useAction } from "#web/lib/use-action.ts";
import { Button } from "#web/ui/button.tsx";
import { ConfirmButton } from "#web/ui/confirm-button.tsx";
import { Panel } from "#web/ui/panel.tsx";
import { Rows } from "#web/ui/rows.tsx";
import { Loaded } from "#web/ui/states.tsx";

const route = api.admin.webhooks;

function Actions({ id, label }: { id: string; label: string }): ReactNode {
  const test = useAction({
    run: () => read(route[":id"].test.$post({ param: { id } })),
    success: ({ reason }) =>
      reason === null
        ? { title: "Test delivered", description: `${label} accepted it.` }
        : { title: "Test not delivered", description: reason, tone: "failure" },
    failure: "No test was sent",
  });
  const remove = useAction({
    run: () => read(route[":id"].$delete({ param: { id } })),
    success: { title: "Webhook deleted" },
    failure: "The webhook was not deleted",
  });
  return (
    <>
      <Button variant="secondary" small disabled={test.isPending} onClick={() => test.mutate()}>
        {test.isPending ? "Testing..." : "Send a test"}
      </Button>
      <ConfirmButton
        variant="quiet"
        small
        disabled={remove.isPending}
        question={`Delete ${label}?`}
        consequence="It gets nothing more, not even what is waiting, and its deliveries leave the log."
        confirmLabel="Delete the webhook"
        onConfirm={() => remove.mutate()}
      >
        Delete
      </ConfirmButton>
    </>
  );
}

export function WebhookList(): ReactNode {
  const query = useQuery({ queryKey: ["webhooks"], queryFn: () => read(route.$get({ query: {} })) });
  return (
    <Panel title="Targets">
      <Loaded query={query}>
        {({ items }) => (
          <Rows
            items={items}
            empty="There are no webhooks yet."
            row={({ id, name, host, takes, createdAt }) => ({
              main: name ?? host,
              detail: `${name ? `${host} · ` : ""}${takes === "audit" ? "The audit log" : "Leads and emergencies"} · Added ${longDate(createdAt)}`,
              end: <Actions id={id} label={name ?? host} />,
            })}
          />
        )}
      </Loaded>
    </Panel>
  );
}
