import type { ReactNode } from "react";
import { api, read } from "#web/lib/api.ts";
import { useAction } from "#web/lib/use-action.ts";
import { ConfirmButton } from "#web/ui/confirm-button.tsx";

export function ClearBounce({ email }: { email: string }): ReactNode {
  const clear = useAction({
    run: () => read(api.admin.bounces.clear.$post({ json: { email } })),
    success: { title: "Bounce cleared" },
    failure: "The bounce was not cleared",
  });
  return (
    <ConfirmButton
      variant="secondary"
      small
      aria-label={`Clear the bounce: ${email}`}
      question="Does this address work now?"
      consequence="A consultation to come gets a new invitation and reminder. Other mail that was held back is not sent. Your mail provider may have a suppression list of its own, from which to remove the address too."
      confirmLabel="Clear"
      onConfirm={() => clear.mutate()}
    >
      Clear the bounce
    </ConfirmButton>
  );
}
