import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { passwordOnlySchema } from "#contracts/accounts.ts";
import { cookies } from "#contracts/cookies.ts";
import { sessionLimits } from "#contracts/session-limits.ts";
import { deviceName, type OpenSession, SessionRows } from "#web/features/accounts/session-rows.tsx";
import { api, read } from "#web/lib/api.ts";
import { DialogButton } from "#web/ui/dialog-button.tsx";
import { TextField } from "#web/ui/fields.tsx";
import { FormDialog } from "#web/ui/form-dialog.tsx";
import { Panel } from "#web/ui/panel.tsx";
import { Loaded } from "#web/ui/states.tsx";
import type { Account } from "./account.ts";

const route = api.account.sessions;

/** With no session, it ends all the others. */
const endDialog = (close: () => void, session?: OpenSession): ReactNode => (
  <FormDialog
    title={session ? `End the session on ${deviceName(session)}?` : "End all other sessions?"}
    description="If you do not recognise one, change your password too."
    submitLabel={session ? "End the session" : "End them"}
    schema={passwordOnlySchema}
    failure="No session was ended"
    onClose={close}
    send={async (json) => {
      await read(
        session ? route[":id"].$delete({ param: { id: session.id }, json }) : route.$delete({ json }),
      );
      return { title: session ? "Session ended" : "You are signed out everywhere else" };
    }}
  >
    {({ field }) => (
      <TextField
        label="Current password"
        type="password"
        autoComplete="current-password"
        {...field("password")}
      />
    )}
  </FormDialog>
);

export function SessionsPanel({ account }: { account: Account }): ReactNode {
  const query = useQuery({ queryKey: ["sessions"], queryFn: () => read(route.$get()) });
  const idle =
    account.role === "member" ? `${cookies.session.days} days` : `${sessionLimits.teamIdleHours} hours`;
  return (
    <Panel
      title="Where you are signed in"
      description={`A session ends after ${idle} unused, and after ${sessionLimits.lifetimeDays} days in any case.`}
      actions={
        (query.data?.total ?? 0) > 1 && (
          <DialogButton variant="secondary" small dialog={endDialog}>
            End all others
          </DialogButton>
        )
      }
    >
      <Loaded query={query}>
        {(sessions) => (
          <SessionRows
            {...sessions}
            end={(session) => (
              <DialogButton
                variant="quiet"
                small
                aria-label={`End: ${deviceName(session)}`}
                dialog={(close) => endDialog(close, session)}
              >
                End
              </DialogButton>
            )}
          />
        )}
      </Loaded>
    </Panel>
  );
}
