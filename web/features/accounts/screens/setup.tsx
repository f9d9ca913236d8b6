import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useNavigate } from "react-router-dom";
import { setupSchema } from "#contracts/accounts.ts";
import { paths } from "#contracts/paths.ts";
import { NewPasswordField } from "#web/features/accounts/new-password-field.tsx";
import { changeUser } from "#web/features/accounts/session.ts";
import { signInInstead } from "#web/features/accounts/what-ends.ts";
import { api, read } from "#web/lib/api.ts";
import { useLinkToken } from "#web/lib/link-token.tsx";
import { useApiForm } from "#web/lib/use-api-form.ts";
import { ButtonLink, SubmitButton } from "#web/ui/button.tsx";
import { CardPage } from "#web/ui/card-page.tsx";
import { TextField } from "#web/ui/fields.tsx";

export function Component(): ReactNode {
  const token = useLinkToken();
  const navigate = useNavigate();
  const setup = useQuery({ queryKey: ["setup"], queryFn: () => read(api.auth.setup.$get()) });
  const { form, formProps, field, sending } = useApiForm({
    schema: setupSchema,
    defaults: { token },
    failure: "Set-up failed",
    ifDoneAlready: signInInstead,
    async send(json) {
      changeUser((await read(api.auth.setup.$post({ json }))).user);
      await navigate(paths.admin, { replace: true });
    },
  });

  if (setup.data?.done && !sending) {
    return (
      <CardPage title="This site is already set up" intro="The set-up link works once, and it has been used.">
        <ButtonLink to={paths.admin}>Go to the admin area</ButtonLink>
      </CardPage>
    );
  }
  return (
    <CardPage
      title="Create the first owner"
      intro="An owner can see and change everything on this site. This page works once."
    >
      <form {...formProps} className="grid gap-5">
        {!token && (
          <TextField
            label="Set-up token"
            autoComplete="off"
            hint="The value of SETUP_TOKEN."
            {...field("token")}
          />
        )}
        <TextField label="Full Name" autoComplete="name" {...field("fullName")} />
        <TextField label="Email" type="email" autoComplete="username" {...field("email")} />
        <NewPasswordField
          label="Password"
          holder="owner"
          names={form.watch(["fullName", "email"])}
          {...field("password")}
        />
        <SubmitButton sending={sending} busyLabel="Creating Account...">
          Create Owner Account
        </SubmitButton>
      </form>
    </CardPage>
  );
}
