import { type ReactNode, useState } from "react";
import { unsavedCodes, withNewSession } from "#web/features/accounts/session.ts";
import { whatEnds } from "#web/features/accounts/what-ends.ts";
import { ApiError, api, read } from "#web/lib/api.ts";
import type { Toast } from "#web/lib/toast.tsx";
import { Badge } from "#web/ui/badge.tsx";
import { DialogButton } from "#web/ui/dialog-button.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { Panel } from "#web/ui/panel.tsx";
import type { Account } from "./account.ts";
import { awaitingCodes } from "./awaiting-codes.ts";
import { type Offer, ProofDialog, ScanDialog } from "./factor-dialogs.tsx";
import { RecoveryCodes } from "./recovery-codes.tsx";

const fewCodes = 2;

function standing({ enrolled, verified, recoveryCodesLeft }: Account): string {
  if (enrolled) return `Recovery codes left: ${recoveryCodesLeft}`;
  return verified ? "Your password alone opens your account." : "Confirm your email address first.";
}

export function FactorPanel({ account }: { account: Account }): ReactNode {
  const [offer, setOffer] = useState<Offer & { replaces: Account["factorSetUpAt"] }>();
  const unsaved = unsavedCodes.use();
  const { enrolled, usesPasskey } = account;
  const hasApp = account.factorSetUpAt !== null;
  const before = awaitingCodes.use();
  const missedCodes = hasApp && before?.id === account.id && before.factorSetUpAt !== account.factorSetUpAt;
  // The answer was lost, but the app is set up, so there is nothing left to scan.
  if (missedCodes && offer && offer.replaces !== account.factorSetUpAt) setOffer(undefined);

  function show({ recoveryCodes }: { recoveryCodes: string[] }): void {
    unsavedCodes.set(recoveryCodes);
    awaitingCodes.set(null);
  }

  async function turnOn(json: { code: string }): Promise<Toast> {
    awaitingCodes.set({ id: account.id, factorSetUpAt: account.factorSetUpAt });
    try {
      await withNewSession(read(api.account.totp.confirm.$post({ json })).then(show));
    } catch (error) {
      // A wrong code means that the set-up is still open.
      if (error instanceof ApiError && error.fields.code) awaitingCodes.set(null);
      throw error;
    }
    return { title: "Two-step sign-in is on" };
  }

  const enrolDialog = (close: () => void): ReactNode => (
    <ProofDialog
      title={hasApp ? "Replace your authenticator app" : "Set up two-step sign-in"}
      description={
        hasApp
          ? "The old app works until you confirm the new one."
          : "You will need an authenticator app on your phone."
      }
      submitLabel="Continue"
      onClose={close}
      send={async (json) =>
        void setOffer({ ...(await read(api.account.totp.$post({ json }))), replaces: account.factorSetUpAt })
      }
    />
  );
  const renewDialog = (close: () => void): ReactNode => (
    <ProofDialog
      title="Make new recovery codes"
      description="The old ones stop working, and you are signed out everywhere else."
      submitLabel="Make codes"
      onClose={close}
      send={async (json) => {
        show(await read(api.account["recovery-codes"].$post({ json })));
        return { title: "New recovery codes made" };
      }}
    />
  );
  const removal = usesPasskey ? "Remove app" : "Turn off";
  const removeDialog = (close: () => void): ReactNode => (
    <ProofDialog
      title={usesPasskey ? "Remove your authenticator app" : "Turn off two-step sign-in"}
      description={`${usesPasskey ? "Your passkeys and recovery codes stay" : "Your password alone will open your account"}. ${whatEnds(account)}`}
      submitLabel={removal}
      onClose={close}
      send={async (json) => {
        await withNewSession(read(api.account.totp.$delete({ json })));
        return { title: usesPasskey ? "App removed" : "Two-step sign-in is off" };
      }}
    />
  );

  return (
    <Panel
      title="Two-step sign-in"
      description={
        usesPasskey
          ? "Your password alone is not enough. Without a passkey, you also give a code from an authenticator app, or a recovery code."
          : "A code from an authenticator app, as well as your password."
      }
      actions={
        <DialogButton
          variant={enrolled ? "secondary" : "primary"}
          small
          disabled={!account.verified}
          dialog={enrolDialog}
        >
          {hasApp ? "Replace app" : enrolled ? "Add an app" : "Set up"}
        </DialogButton>
      }
    >
      <div className="flex flex-wrap items-center gap-x-3 gap-y-2 text-sm text-muted">
        {enrolled ? <Badge tone="accent">On</Badge> : <Badge>Off</Badge>}
        <p className="mr-auto">{standing(account)}</p>
        {enrolled && (
          <DialogButton variant="secondary" small dialog={renewDialog}>
            New recovery codes
          </DialogButton>
        )}
        {hasApp && !account.mustKeepFactor && (
          <DialogButton variant="danger" small dialog={removeDialog}>
            {removal}
          </DialogButton>
        )}
      </div>
      {missedCodes && (
        <Notice tone="warning">
          Two-step sign-in is on, but its recovery codes did not reach this browser. Press New recovery codes,
          and give the next code that your app shows.
        </Notice>
      )}
      {enrolled && account.recoveryCodesLeft <= fewCodes && (
        <Notice tone="warning">
          {account.recoveryCodesLeft === 0
            ? "You have no recovery codes"
            : "Your recovery codes are running out"}
          . If you have lost your passkey or your app, add another now. Then press New recovery codes.
        </Notice>
      )}
      {enrolled && unsaved && <RecoveryCodes codes={unsaved} />}
      {offer && (
        <ScanDialog
          offer={offer}
          onClose={() => setOffer(undefined)}
          warning={whatEnds(account)}
          send={turnOn}
        />
      )}
    </Panel>
  );
}
