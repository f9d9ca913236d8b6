import type { ReactNode } from "react";
import { paths } from "#contracts/paths.ts";
import { useAction } from "#web/lib/use-action.ts";
import { Button, ButtonLink } from "#web/ui/button.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { refreshSession, useSession } from "./session.ts";

interface Props {
  email: string;
  confirm: () => Promise<unknown>;
  /** Shown above the button. */
  children?: ReactNode;
}

export function ConfirmAddress({ email, confirm, children }: Props): ReactNode {
  const action = useAction({
    run: () => confirm().then(refreshSession),
    failure: "The address was not confirmed",
  });
  const isMember = (useSession()?.role ?? "member") === "member";
  const address = <strong className="font-medium wrap-anywhere">{email}</strong>;
  if (action.isSuccess) {
    return (
      <>
        <div role="status">
          <Notice>{address} is confirmed.</Notice>
        </div>
        {isMember && <ButtonLink to={paths.dashboard}>Go to your dashboard</ButtonLink>}
        <ButtonLink to={paths.account} variant={isMember ? "secondary" : "primary"}>
          Go to your account
        </ButtonLink>
      </>
    );
  }
  return (
    <>
      <p>Confirm that {address} is the address of your account.</p>
      {children}
      <Button disabled={action.isPending} onClick={() => action.mutate()}>
        Confirm my address
      </Button>
    </>
  );
}
