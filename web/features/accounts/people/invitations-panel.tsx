import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { type Invite, inviteSchema } from "#contracts/accounts.ts";
import { linkLifetime } from "#contracts/link-lifetimes.ts";
import { roleNames, teamRoles } from "#contracts/roles.ts";
import { api, read } from "#web/lib/api.ts";
import { longDateTime } from "#web/lib/dates.ts";
import type { Toast } from "#web/lib/toast.tsx";
import { useAction } from "#web/lib/use-action.ts";
import type { Attempt } from "#web/lib/use-attempt.ts";
import { Button } from "#web/ui/button.tsx";
import { SelectField, TextField } from "#web/ui/fields.tsx";
import { FormDialog } from "#web/ui/form-dialog.tsx";
import { Panel } from "#web/ui/panel.tsx";
import { Rows } from "#web/ui/rows.tsx";
import { Loaded } from "#web/ui/states.tsx";
import { invitationsQuery } from "./ended-invitations.ts";
import { rolesExplained } from "./roles-explained.ts";

const route = api.admin.invitations;

async function invite(json: Invite, { headers }: Attempt): Promise<Toast> {
  await read(route.$post({ json }, { headers }));
  return {
    title: "Invitation queued",
    description: `Its link works for ${linkLifetime("invitation")}. If the mail cannot be sent, Deliveries says why.`,
  };
}

export const inviteDialog = (close: () => void): ReactNode => (
  <FormDialog
    title="Invite a colleague"
    description="They get a link with which to choose a password."
    submitLabel="Send the invitation"
    schema={inviteSchema}
    defaults={{ email: "", role: "staff" }}
    failure="No invitation was sent"
    onClose={close}
    send={invite}
  >
    {({ field }) => (
      <>
        <TextField label="Email" type="email" autoComplete="off" {...field("email")} />
        <SelectField label="Role" hint={rolesExplained} {...field("role")}>
          {teamRoles.map((role) => (
            <option key={role} value={role}>
              {roleNames[role]}
            </option>
          ))}
        </SelectField>
      </>
    )}
  </FormDialog>
);

export function InvitationsPanel(): ReactNode {
  const query = useQuery(invitationsQuery);
  const resend = useAction({ run: invite, success: (outcome) => outcome, failure: "No invitation was sent" });
  const withdraw = useAction({
    run: (id: string) => read(route[":id"].$delete({ param: { id } })),
    success: { title: "Invitation withdrawn" },
    failure: "The invitation was not withdrawn",
  });
  const busy = resend.isPending || withdraw.isPending;
  return (
    <Panel title="Invitations" description="Sending one again ends its earlier link.">
      <Loaded query={query}>
        {({ items }) => (
          <Rows
            items={items}
            empty="No invitation is waiting."
            row={({ id, email, role, expiresAt }) => ({
              main: <span className="wrap-anywhere">{email}</span>,
              detail: `${roleNames[role]}. Expires ${longDateTime(expiresAt)}.`,
              end: (
                <>
                  <Button
                    variant="secondary"
                    small
                    disabled={busy}
                    onClick={() => resend.mutate({ email, role })}
                  >
                    Send again
                  </Button>
                  <Button variant="quiet" small disabled={busy} onClick={() => withdraw.mutate(id)}>
                    Withdraw
                  </Button>
                </>
              ),
            })}
          />
        )}
      </Loaded>
    </Panel>
  );
}
