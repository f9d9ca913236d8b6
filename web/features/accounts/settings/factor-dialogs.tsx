import type { ReactNode } from "react";
import { firstCodeSchema, type Proof, proofSchema } from "#contracts/accounts.ts";
import { withSecondFactor } from "#web/features/accounts/passkeys.ts";
import { useSession } from "#web/features/accounts/session.ts";
import type { Toast } from "#web/lib/toast.tsx";
import { TextField } from "#web/ui/fields.tsx";
import { FormDialog } from "#web/ui/form-dialog.tsx";
import { QrCode } from "#web/ui/qr-code.tsx";
import { Secret } from "#web/ui/secret.tsx";
import { ProofFields } from "./proof-fields.tsx";

interface ProofProps {
  title: string;
  description: string;
  submitLabel: string;
  danger?: boolean;
  send: (proof: Proof) => Promise<Toast | undefined>;
  onClose: () => void;
}

export function ProofDialog({ send, ...props }: ProofProps): ReactNode {
  const user = useSession();
  return (
    <FormDialog
      schema={proofSchema}
      failure="Nothing was changed"
      {...props}
      send={async (proof) => send(await withSecondFactor(user, proof))}
    >
      {({ field }) => <ProofFields field={field} />}
    </FormDialog>
  );
}

export interface Offer {
  uri: string;
  secret: string;
}

interface ScanProps {
  offer: Offer;
  /** What else turning it on does. */
  warning: string;
  send: (first: { code: string }) => Promise<Toast>;
  onClose: () => void;
}

export function ScanDialog({ offer, warning, send, onClose }: ScanProps): ReactNode {
  return (
    <FormDialog
      title="Scan this with your app"
      description={`Then enter the six digits that it shows. ${warning}`}
      submitLabel="Turn on"
      schema={firstCodeSchema}
      failure="The app was not set up"
      onClose={onClose}
      send={send}
    >
      {({ field }) => (
        <>
          <QrCode text={offer.uri} label="QR code for an authenticator app" />
          <div className="grid gap-2">
            <p className="text-sm text-muted">
              If you cannot scan it, type this key into the app, or{" "}
              <a href={offer.uri} className="link">
                open an app on this device
              </a>
              .
            </p>
            <Secret value={offer.secret.replace(/.{4}(?!$)/g, "$& ")} />
          </div>
          <TextField label="Code" inputMode="numeric" autoComplete="one-time-code" {...field("code")} />
        </>
      )}
    </FormDialog>
  );
}
