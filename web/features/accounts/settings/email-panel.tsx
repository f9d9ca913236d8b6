import type { ReactNode } from "react";
import { emailChangeSchema } from "#contracts/accounts.ts";
import { linkLifetime } from "#contracts/link-lifetimes.ts";
import { withSecondFactor } from "#web/features/accounts/passkeys.ts";
import { api, read } from "#web/lib/api.ts";
import { useAction } from "#web/lib/use-action.ts";
import { Badge } from "#web/ui/badge.tsx";
import { Button } from "#web/ui/button.tsx";
import { DialogButton } from "#web/ui/dialog-button.tsx";
import { TextField } from "#web/ui/fields.tsx";
import { FormDialog } from "#web/ui/form-dialog.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { Panel } from "#web/ui/panel.tsx";
import type { Account } from "./account.ts";
import { ProofFields } from "./proof-fields.tsx";

const changeDialog = (account: Account, close: () => void): ReactNode => (
  <FormDialog
    title="Change your email address"
    description="We mail a link to the new address and tell the old one. Nothing changes until you follow the link."
    submitLabel="Send the link"
    schema={emailChangeSchema}
    failure="No link was sent"
    onClose={close}
    send={async (json) => {
      await read(api.account.email.$post({ json: await withSecondFactor(account, json) }));
      return {
        title: "Check your new inbox",
        description: `The link works for ${linkLifetime("new-email")}.`,
      };
    }}
  >
    {({ field }) => (
      <>
        <TextField label="New email" type="email" autoComplete="email" {...field("email")} />
        <ProofFields field={field} />
      </>
    )}
  </FormDialog>
);

export function EmailPanel({ account }: { account: Account }): ReactNode {
  const resend = useAction({
    run: () => read(api.account.verification.$post()),
    success: { title: "Check your inbox", description: `The link works for ${linkLifetime("verify")}.` },
    failure: "No link was sent",
  });
  const cancel = useAction({
    run: () => read(api.account.email.$delete()),
    success: { title: "Change cancelled", description: "The link that we mailed no longer works." },
    failure: "The change was not cancelled",
  });
  return (
    <Panel
      title="Email address"
      description="You sign in with it, and it is where a password reset goes."
      actions={
        <DialogButton variant="secondary" small dialog={(close) => changeDialog(account, close)}>
          Change email
        </DialogButton>
      }
    >
      <p className="flex flex-wrap items-center gap-x-3 gap-y-1 wrap-anywhere">
        {account.email}
        {account.verified ? (
          <Badge tone="accent">Confirmed</Badge>
        ) : (
          <Badge tone="warning">Not confirmed</Badge>
        )}
      </p>
      {!account.verified && (
        <Notice tone="warning">
          <p>Follow the link that we mailed you. Until then you see only what you sent us while signed in.</p>
          <Button
            variant="secondary"
            small
            className="mt-3"
            disabled={resend.isPending}
            onClick={() => resend.mutate()}
          >
            Send a new link
          </Button>
        </Notice>
      )}
      {account.pendingEmail && (
        <Notice>
          <p>
            To finish the change, follow the link that we mailed to{" "}
            <span className="wrap-anywhere">{account.pendingEmail}</span>.
          </p>
          <Button
            variant="secondary"
            small
            className="mt-3"
            disabled={cancel.isPending}
            onClick={() => cancel.mutate()}
          >
            Cancel the change
          </Button>
        </Notice>
      )}
    </Panel>
  );
}
