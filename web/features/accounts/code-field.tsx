import type { ComponentProps, ReactNode } from "react";
import { TextField } from "#web/ui/fields.tsx";

/** Not a numeric field, since it takes recovery codes too. */
export function CodeField(props: Partial<ComponentProps<typeof TextField>>): ReactNode {
  return (
    <TextField
      label="Code"
      autoComplete="one-time-code"
      autoCapitalize="none"
      spellCheck={false}
      hint="From your authenticator app, or one of your recovery codes."
      {...props}
    />
  );
}
