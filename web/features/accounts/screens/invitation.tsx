import type { InferResponseType } from "hono/client";
import type { ReactNode } from "react";
import { acceptanceSchema } from "#contracts/accounts.ts";
import { paths } from "#contracts/paths.ts";
import { roleInASentence } from "#contracts/roles.ts";
import { FixedEmail } from "#web/features/accounts/fixed-email.tsx";
import { LinkPage } from "#web/features/accounts/link-page.tsx";
import { NewPasswordField } from "#web/features/accounts/new-password-field.tsx";
import { useArrival } from "#web/features/accounts/use-arrival.ts";
import { signInInstead } from "#web/features/accounts/what-ends.ts";
import { api, read } from "#web/lib/api.ts";
import { useApiForm } from "#web/lib/use-api-form.ts";
import { SubmitButton } from "#web/ui/button.tsx";
import { TextField } from "#web/ui/fields.tsx";

type Props = InferResponseType<typeof api.auth.invitation.$get> & { token: string };

function AcceptanceForm({ email, role, token }: Props): ReactNode {
  const arrive = useArrival("Invitation accepted, and password set");
  const { form, formProps, field, sending } = useApiForm({
    schema: acceptanceSchema,
    defaults: { token },
    failure: "The invitation was not accepted",
    ifDoneAlready: signInInstead,
    send: (json) => read(api.auth.invitation.$post({ json })).then(arrive),
  });
  return (
    <form {...formProps} className="grid gap-5">
      <p className="text-sm text-muted">
        You are invited as {roleInASentence[role]}. If this address already has an account, the password that
        you choose replaces its old one. An account that never confirmed the address starts afresh, without
        its conversations with the assistant.
      </p>
      <FixedEmail email={email} />
      <TextField label="Full Name" autoComplete="name" {...field("fullName")} />
      <NewPasswordField
        label="Password"
        holder={role}
        names={[form.watch("fullName"), email]}
        {...field("password")}
      />
      <SubmitButton sending={sending} busyLabel="Joining...">
        Accept the invitation
      </SubmitButton>
    </form>
  );
}

export function Component(): ReactNode {
  return (
    <LinkPage
      title="Join the team"
      look={(query) => read(api.auth.invitation.$get({ query }))}
      wayOn={{ label: "Go to sign in", to: paths.auth() }}
    >
      {(link, token) => <AcceptanceForm {...link} token={token} />}
    </LinkPage>
  );
}
