import { useQuery } from "@tanstack/react-query";
import type { InferResponseType } from "hono/client";
import type { ReactNode } from "react";
import { onCallChoicesSchema } from "#contracts/emergency.ts";
import { emergencyMinutes } from "#contracts/emergency-timing.ts";
import { useCan } from "#web/features/accounts/require-permission.tsx";
import { api, read } from "#web/lib/api.ts";
import { DialogButton } from "#web/ui/dialog-button.tsx";
import { Checkbox } from "#web/ui/fields.tsx";
import { FormDialog } from "#web/ui/form-dialog.tsx";
import { Panel } from "#web/ui/panel.tsx";
import { Rows } from "#web/ui/rows.tsx";
import { Loaded } from "#web/ui/states.tsx";
import { TestAlertButton } from "./test-alert.tsx";

const route = api.admin["on-call"];

type Team = InferResponseType<typeof route.$get>["items"];

function EditDialog({ team, onClose }: { team: Team; onClose: () => void }): ReactNode {
  return (
    <FormDialog
      title="Who is on call"
      description="If everyone chosen leaves the team, the owners are on call again."
      submitLabel="Save"
      schema={onCallChoicesSchema}
      defaults={Object.fromEntries(team.map(({ id, onCall }) => [id, onCall]))}
      failure="The list was not changed"
      onClose={onClose}
      send={async (_, { headers, changes }) => {
        await read(route.$patch({ json: { onCall: changes as Record<string, boolean> } }, { headers }));
        return { title: "On-call list saved" };
      }}
    >
      {({ field }) =>
        team.map(({ id, fullName, email }) => (
          <Checkbox key={id} {...field(id)}>
            <span className="block font-medium text-strong">{fullName}</span>
            <span className="wrap-anywhere">{email}</span>
          </Checkbox>
        ))
      }
    </FormDialog>
  );
}

export function OnCallPanel(): ReactNode {
  const query = useQuery({ queryKey: ["on call"], queryFn: () => read(route.$get()) });
  const team = query.data?.items;
  const actions = useCan("on-call:write") && team && (
    <>
      <DialogButton variant="secondary" small dialog={(close) => <EditDialog team={team} onClose={close} />}>
        Edit the list
      </DialogButton>
      <TestAlertButton />
    </>
  );
  return (
    <Panel
      title="On call"
      description={`They and the webhooks are alerted at once. All staff follow, every ${emergencyMinutes.reminder} minutes, until someone acknowledges.`}
      actions={actions}
    >
      <Loaded query={query}>
        {({ items }) => (
          <Rows
            items={items.filter(({ onCall }) => onCall)}
            empty="Nobody is on call."
            row={({ fullName, email }) => ({ main: fullName, detail: email })}
          />
        )}
      </Loaded>
    </Panel>
  );
}
