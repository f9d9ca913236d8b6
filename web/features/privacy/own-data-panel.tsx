import { Download } from "lucide-react";
import type { ReactNode } from "react";
import type { Proof } from "#contracts/accounts.ts";
import { useLeave } from "#web/features/accounts/leaving.ts";
import { useSession } from "#web/features/accounts/session.ts";
import { ProofDialog } from "#web/features/accounts/settings/factor-dialogs.tsx";
import { ApiError, api, read } from "#web/lib/api.ts";
import { download } from "#web/lib/download.ts";
import type { Toast } from "#web/lib/toast.tsx";
import { useAction } from "#web/lib/use-action.ts";
import { Button } from "#web/ui/button.tsx";
import { DialogButton } from "#web/ui/dialog-button.tsx";
import { Panel } from "#web/ui/panel.tsx";

async function deleteAccount(json: Proof): Promise<Toast> {
  try {
    await read(api.account.$delete({ json }));
    return { title: "Your account has been deleted" };
  } catch (error) {
    const lost = error instanceof ApiError && error.unconfirmed;
    if (!lost || (await read(api.auth.session.$get()).catch(() => undefined))?.user !== null) throw error;
    return {
      title: "Your account seems to be deleted",
      description: "No answer came, but your session has ended, as it does with the account.",
    };
  }
}

export function OwnDataPanel(): ReactNode {
  const account = useSession();
  const leave = useLeave();
  const exporting = useAction({ run: () => download(api.account.export.$get()), failure: "Export failed" });
  if (!account) return null;
  const reach = account.verified
    ? "everything that we hold under your account and your address"
    : "what you have done with this account. Confirm your address to reach everything else that we hold under it";
  const lost =
    account.role === "owner"
      ? "Invitations that you have sent, booked consultations and webinar places go with it."
      : "Booked consultations and webinar places go with it.";
  return (
    <Panel title="Your data" description={`Download or delete ${reach}.`}>
      <div className="flex flex-wrap gap-2">
        <Button variant="secondary" small disabled={exporting.isPending} onClick={() => exporting.mutate()}>
          <Download size={16} /> Download my data
        </Button>
        <DialogButton
          variant="danger"
          small
          dialog={(close) => (
            <ProofDialog
              title="Delete your account?"
              description={`This cannot be undone. ${lost}${account.role === "member" ? "" : " Consultations booked with you go to colleagues who are free."} We keep invoices, as the law requires.`}
              submitLabel="Delete for good"
              onClose={close}
              send={async (json) => {
                const outcome = await deleteAccount(json);
                await leave();
                return outcome;
              }}
            />
          )}
        >
          Delete my account
        </DialogButton>
      </div>
    </Panel>
  );
}
