import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import { paths } from "#contracts/paths.ts";
import { useSession, withNewSession } from "#web/features/accounts/session.ts";
import { ProofDialog } from "#web/features/accounts/settings/factor-dialogs.tsx";
import { api, read } from "#web/lib/api.ts";
import { Badge } from "#web/ui/badge.tsx";
import { DialogButton } from "#web/ui/dialog-button.tsx";
import { Panel } from "#web/ui/panel.tsx";
import { Loaded } from "#web/ui/states.tsx";

const route = api.admin["access-policy"];

const changeDialog = (passkeysRequired: boolean, close: () => void): ReactNode => (
  <ProofDialog
    title={passkeysRequired ? "Require passkeys of the team?" : "Make passkeys optional?"}
    description={
      passkeysRequired
        ? "At once, anyone on the team who did not sign in with a passkey is kept out of the admin area until they do. The API tokens of someone who has none stop until they add one. They are told by mail. Confirm this with your own passkey."
        : "A password with an app's code will open the admin area again."
    }
    submitLabel={passkeysRequired ? "Require passkeys" : "Make them optional"}
    onClose={close}
    send={async (proof) => {
      await withNewSession(read(route.$put({ json: { passkeysRequired, ...proof } })));
      return { title: passkeysRequired ? "Passkeys are required" : "Passkeys are optional" };
    }}
  />
);

export function PolicyPanel(): ReactNode {
  const query = useQuery({ queryKey: ["access-policy"], queryFn: () => read(route.$get()) });
  const hasOwn = useSession()?.usesPasskey;
  return (
    <Panel
      title="Passkeys for the team"
      description="A password and a code can be phished, and a passkey cannot. Members are never asked for one."
    >
      <Loaded query={query}>
        {({ passkeysRequired }) => (
          <div className="flex flex-wrap items-center gap-x-3 gap-y-2 text-sm text-muted">
            {passkeysRequired ? <Badge tone="accent">Required</Badge> : <Badge>Optional</Badge>}
            <p className="mr-auto">
              {!hasOwn && (
                <>
                  To require them, first{" "}
                  <Link to={paths.account} className="link">
                    add one to your own account
                  </Link>
                  .
                </>
              )}
            </p>
            <DialogButton
              variant="secondary"
              small
              disabled={!hasOwn}
              dialog={(close) => changeDialog(!passkeysRequired, close)}
            >
              {passkeysRequired ? "Make optional" : "Require"}
            </DialogButton>
          </div>
        )}
      </Loaded>
    </Panel>
  );
}
