import type { ReactNode } from "react";
import { registerSchema } from "#contracts/accounts.ts";
import { api, read } from "#web/lib/api.ts";
import { keptStore } from "#web/lib/kept-store.ts";
import { toast } from "#web/lib/toast.tsx";
import { useApiForm } from "#web/lib/use-api-form.ts";
import { SubmitButton } from "#web/ui/button.tsx";
import { TextField } from "#web/ui/fields.tsx";
import { NewPasswordField } from "./new-password-field.tsx";
import { changeUser } from "./session.ts";
import { signInInstead } from "./what-ends.ts";

const blank = { fullName: "", email: "" };
/** Never the password. */
const draft = keptStore("register-draft", blank);

export function RegisterForm(): ReactNode {
  const { form, formProps, field, sending } = useApiForm({
    schema: registerSchema,
    defaults: { ...draft.get(), password: "", confirmPassword: "" },
    failure: "Registration failed",
    ifDoneAlready: signInInstead,
    fallback: "There was an error creating your account. Please try again.",
    async send(json) {
      changeUser((await read(api.auth.register.$post({ json }))).user);
      draft.set(blank);
      toast({
        title: "Registration successful",
        description: "Your account has been created. You are now logged in",
      });
    },
  });
  const keep = (): void =>
    draft.set({ fullName: form.getValues("fullName"), email: form.getValues("email") });
  return (
    <form {...formProps} onChange={keep} className="grid gap-5">
      <TextField label="Full Name" autoComplete="name" {...field("fullName")} />
      <TextField label="Email" type="email" autoComplete="username" {...field("email")} />
      <NewPasswordField
        label="Password"
        holder="member"
        names={form.watch(["fullName", "email"])}
        {...field("password")}
      />
      <TextField
        label="Confirm Password"
        type="password"
        autoComplete="new-password"
        {...field("confirmPassword")}
      />
      <SubmitButton sending={sending} busyLabel="Creating Account...">
        Create Account
      </SubmitButton>
    </form>
  );
}
