import type { InferResponseType } from "hono/client";
import type { ReactNode } from "react";
import { resetSchema } from "#contracts/accounts.ts";
import { minimumPassword } from "#contracts/limits.ts";
import { paths } from "#contracts/paths.ts";
import { FixedEmail } from "#web/features/accounts/fixed-email.tsx";
import { LinkPage } from "#web/features/accounts/link-page.tsx";
import { NewPasswordField } from "#web/features/accounts/new-password-field.tsx";
import { useArrival } from "#web/features/accounts/use-arrival.ts";
import { signInInstead, whatEnds } from "#web/features/accounts/what-ends.ts";
import { api, read } from "#web/lib/api.ts";
import { useApiForm } from "#web/lib/use-api-form.ts";
import { SubmitButton } from "#web/ui/button.tsx";
import { TextField } from "#web/ui/fields.tsx";
import { Notice } from "#web/ui/notice.tsx";

type Props = InferResponseType<typeof api.auth.reset.$get> & { token: string };

function ResetForm({ email, role, removesFactor, startsAfresh, token }: Props): ReactNode {
  const arrive = useArrival("Password changed");
  const { formProps, field, sending } = useApiForm({
    schema: resetSchema(minimumPassword[role], { needsName: startsAfresh }),
    defaults: { token },
    failure: "The password was not changed",
    ifDoneAlready: signInInstead,
    send: (json) => read(api.auth.reset.$post({ json })).then(arrive),
  });
  return (
    <form {...formProps} className="grid gap-5">
      {startsAfresh && (
        <Notice tone="warning">
          This address was never confirmed, so we cannot tell who opened its account. A new password starts
          the account afresh, and{" "}
          <strong className="font-medium">deletes its conversations with the assistant</strong>. Enquiries,
          bookings and invoices under this address are kept.
        </Notice>
      )}
      <FixedEmail email={email} />
      {startsAfresh && <TextField label="Full Name" autoComplete="name" {...field("fullName")} />}
      <NewPasswordField label="New password" holder={role} names={[email]} {...field("password")} />
      {!startsAfresh && (
        <Notice>
          {whatEnds({ role }, { newPassword: true })}
          {removesFactor && " It also removes your authenticator app, passkeys and recovery codes."}
        </Notice>
      )}
      <SubmitButton sending={sending} busyLabel="Saving...">
        Set the password
      </SubmitButton>
    </form>
  );
}

export function Component(): ReactNode {
  return (
    <LinkPage
      title="Choose a new password"
      look={(query) => read(api.auth.reset.$get({ query }))}
      wayOn={{ label: "Ask for a new link", to: paths.forgot }}
    >
      {(link, token) => <ResetForm {...link} token={token} />}
    </LinkPage>
  );
}
