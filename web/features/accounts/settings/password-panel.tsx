import type { ReactNode } from "react";
import { passwordChangeSchema } from "#contracts/accounts.ts";
import { minimumPassword } from "#contracts/limits.ts";
import { NewPasswordField } from "#web/features/accounts/new-password-field.tsx";
import { withSecondFactor } from "#web/features/accounts/passkeys.ts";
import { withNewSession } from "#web/features/accounts/session.ts";
import { whatEnds } from "#web/features/accounts/what-ends.ts";
import { api, read } from "#web/lib/api.ts";
import { DialogButton } from "#web/ui/dialog-button.tsx";
import { FormDialog } from "#web/ui/form-dialog.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { Panel } from "#web/ui/panel.tsx";
import type { Account } from "./account.ts";
import { ProofFields } from "./proof-fields.tsx";

export function PasswordPanel({ account }: { account: Account }): ReactNode {
  const changeDialog = (close: () => void): ReactNode => (
    <FormDialog
      title="Change your password"
      description={whatEnds(account, { newPassword: true })}
      submitLabel="Set the password"
      schema={passwordChangeSchema(minimumPassword[account.role])}
      failure="The password was not changed"
      onClose={close}
      send={async (values) => {
        const json = await withSecondFactor(account, values);
        await withNewSession(read(api.account.password.$post({ json })));
        return { title: "Password changed", description: "You are signed out everywhere else." };
      }}
    >
      {({ field }) => (
        <>
          <ProofFields field={field} />
          <NewPasswordField
            label="New password"
            holder={account.role}
            names={[account.fullName, account.email]}
            {...field("newPassword")}
          />
        </>
      )}
    </FormDialog>
  );
  return (
    <Panel
      title="Password"
      description="Changing it signs you out everywhere else."
      actions={
        <DialogButton variant="secondary" small dialog={changeDialog}>
          Change password
        </DialogButton>
      }
    >
      {account.easyToGuess && (
        <Notice tone="warning">Your password is easy to guess. Four unrelated words would be safer.</Notice>
      )}
    </Panel>
  );
}
