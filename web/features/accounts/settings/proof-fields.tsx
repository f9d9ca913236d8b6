import type { ComponentProps, ReactNode } from "react";
import { CodeField } from "#web/features/accounts/code-field.tsx";
import { useSession } from "#web/features/accounts/session.ts";
import { TextField } from "#web/ui/fields.tsx";

interface Props {
  field: (name: "password" | "code") => Omit<ComponentProps<typeof TextField>, "label">;
}

/** The fields of `proofSchema`: the current password, and a code if enrolled. Send them through `withSecondFactor`. */
export function ProofFields({ field }: Props): ReactNode {
  const user = useSession();
  return (
    <>
      <TextField
        label="Current password"
        type="password"
        autoComplete="current-password"
        {...field("password")}
      />
      {user?.enrolled && !user.usesPasskey && <CodeField {...field("code")} />}
      {user?.usesPasskey && (
        <CodeField
          optional
          label={user.usesApp ? "Code" : "Recovery code"}
          hint={`Leave it empty to use your passkey. Without that, give ${user.usesApp ? "your app's code or " : ""}a recovery code.`}
          {...field("code")}
        />
      )}
    </>
  );
}
