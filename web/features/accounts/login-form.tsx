import { type ReactNode, useState } from "react";
import { Link } from "react-router-dom";
import { loginSchema } from "#contracts/accounts.ts";
import { paths } from "#contracts/paths.ts";
import { ApiError, api, read } from "#web/lib/api.ts";
import { toast } from "#web/lib/toast.tsx";
import { useApiForm } from "#web/lib/use-api-form.ts";
import { SubmitButton } from "#web/ui/button.tsx";
import { TextField } from "#web/ui/fields.tsx";
import { CodeField } from "./code-field.tsx";
import { PasskeyLogin } from "./passkey-login.tsx";
import { changeUser, unsavedCodes } from "./session.ts";

export function LoginForm(): ReactNode {
  /** What the server asked for besides the password. */
  const [needsCode, setNeedsCode] = useState<string>();
  const { formProps, field, sending } = useApiForm({
    schema: loginSchema,
    failure: "Login failed",
    fallback: "Please check your credentials and try again.",
    async send(json) {
      try {
        const { user, recoveryCodes } = await read(api.auth.login.$post({ json }));
        unsavedCodes.set(recoveryCodes);
        changeUser(user);
      } catch (error) {
        // The first request for a code is the next step, not a failure.
        if (!needsCode && error instanceof ApiError && error.fields.code)
          return setNeedsCode(error.fields.code);
        throw error;
      }
      toast({ title: "Login successful", description: "Welcome back" });
    },
  });
  return (
    <form {...formProps} className="grid gap-5">
      <TextField label="Email" type="email" autoComplete="username webauthn" {...field("email")} />
      <TextField label="Password" type="password" autoComplete="current-password" {...field("password")} />
      {needsCode && <CodeField autoFocus hint={`${needsCode}.`} {...field("code")} />}
      <SubmitButton sending={sending} busyLabel="Logging in...">
        Login
      </SubmitButton>
      <PasskeyLogin />
      <Link to={paths.forgot} className="link justify-self-center text-sm">
        Forgotten your password?
      </Link>
    </form>
  );
}
