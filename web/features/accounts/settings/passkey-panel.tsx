import { browserSupportsWebAuthn } from "@simplewebauthn/browser";
import { useQuery } from "@tanstack/react-query";
import type { InferResponseType } from "hono/client";
import { type ReactNode, useState } from "react";
import { passkeyNameSchema } from "#contracts/passkeys.ts";
import { createPasskey } from "#web/features/accounts/passkeys.ts";
import { unsavedCodes, withNewSession } from "#web/features/accounts/session.ts";
import { whatEnds } from "#web/features/accounts/what-ends.ts";
import { api, read } from "#web/lib/api.ts";
import { longDate } from "#web/lib/dates.ts";
import type { Toast } from "#web/lib/toast.tsx";
import { DialogButton } from "#web/ui/dialog-button.tsx";
import { TextField } from "#web/ui/fields.tsx";
import { FormDialog } from "#web/ui/form-dialog.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { Panel } from "#web/ui/panel.tsx";
import { Rows } from "#web/ui/rows.tsx";
import { Loaded } from "#web/ui/states.tsx";
import type { Account } from "./account.ts";
import { awaitingCodes } from "./awaiting-codes.ts";
import { ProofDialog } from "./factor-dialogs.tsx";

const route = api.account.passkeys;
type Passkey = InferResponseType<typeof route.$get>["items"][number];

interface NameProps {
  title: string;
  description?: string;
  submitLabel: string;
  failure: string;
  defaults?: { name: string };
  send: (values: { name: string }) => Promise<Toast>;
  onClose: () => void;
}

function NameDialog(props: NameProps): ReactNode {
  return (
    <FormDialog schema={passkeyNameSchema} {...props}>
      {({ field }) => (
        <TextField
          label="Name"
          autoComplete="off"
          hint="So that you know it again, such as Work laptop."
          {...field("name")}
        />
      )}
    </FormDialog>
  );
}

function Actions({
  passkey,
  account,
  isLast,
}: {
  passkey: Passkey;
  account: Account;
  isLast: boolean;
}): ReactNode {
  const param = { id: passkey.id };
  const afterwards = account.factorSetUpAt
    ? "You will sign in with your password and your app."
    : "Your password alone will open your account, and your recovery codes end.";
  const shutOut = account.passkeyRequired
    ? "The team must use passkeys, so the admin area closes to you and your API tokens stop, until you add another. "
    : "";
  const rename = (close: () => void): ReactNode => (
    <NameDialog
      title="Rename this passkey"
      submitLabel="Save name"
      failure="The name was not saved"
      defaults={{ name: passkey.name }}
      onClose={close}
      send={async (json) => {
        await read(route[":id"].$patch({ param, json }));
        return { title: "Name saved" };
      }}
    />
  );
  const remove = (close: () => void): ReactNode => (
    <ProofDialog
      title={`Remove ${passkey.name}?`}
      description={`${isLast ? `It is your last passkey. ${shutOut}${afterwards} ` : ""}${whatEnds(account)}`}
      submitLabel="Remove the passkey"
      danger
      onClose={close}
      send={async (json) => {
        await withNewSession(read(route[":id"].$delete({ param, json })));
        return {
          title: "Passkey removed",
          description: "Delete it from your device or password manager too.",
        };
      }}
    />
  );
  return (
    <>
      <DialogButton variant="secondary" small aria-label={`Rename ${passkey.name}`} dialog={rename}>
        Rename
      </DialogButton>
      <DialogButton variant="quiet" small aria-label={`Remove ${passkey.name}`} dialog={remove}>
        Remove
      </DialogButton>
    </>
  );
}

export function PasskeyPanel({ account }: { account: Account }): ReactNode {
  const query = useQuery({ queryKey: ["passkeys"], queryFn: () => read(route.$get()) });
  const [options, setOptions] = useState<object>();
  const before = awaitingCodes.use();
  const missedCodes = before?.firstPasskey && before.id === account.id && account.usesPasskey;
  const supported = browserSupportsWebAuthn();

  async function create({ name }: { name: string }, offer: object): Promise<Toast> {
    const created = await createPasskey(offer);
    if (!account.enrolled) awaitingCodes.set({ id: account.id, factorSetUpAt: null, firstPasskey: true });
    const adding = read(route.$post({ json: { name, created } })).then(({ recoveryCodes }) => {
      if (recoveryCodes) unsavedCodes.set(recoveryCodes);
      awaitingCodes.set(null);
    });
    await withNewSession(adding);
    return { title: "Passkey added" };
  }

  const begin = (close: () => void): ReactNode => (
    <ProofDialog
      title="Add a passkey"
      description="First, confirm that it is you."
      submitLabel="Continue"
      onClose={close}
      send={async (json) => void setOptions(await read(route.options.$post({ json })))}
    />
  );
  const empty = account.verified ? "You have none yet." : "Confirm your email address first.";
  return (
    <Panel
      title="Passkeys"
      description="Sign in with your fingerprint, face or PIN, and no password or code. A passkey cannot be phished."
      actions={
        <DialogButton variant="secondary" small disabled={!account.verified || !supported} dialog={begin}>
          Add a passkey
        </DialogButton>
      }
    >
      {!supported && <Notice tone="warning">This browser cannot make or use passkeys.</Notice>}
      <Loaded query={query}>
        {({ items }) => (
          <Rows
            items={items}
            empty={empty}
            row={(passkey) => ({
              main: <span className="wrap-anywhere">{passkey.name}</span>,
              detail: [
                passkey.synced ? "Synced" : "On one device",
                `Added ${longDate(passkey.createdAt)}`,
                passkey.lastUsedAt ? `Last used ${longDate(passkey.lastUsedAt)}` : "Not used yet",
              ].join(" · "),
              end: <Actions passkey={passkey} account={account} isLast={items.length === 1} />,
            })}
          />
        )}
      </Loaded>
      {missedCodes && (
        <Notice tone="warning">
          Your passkey was added, but its recovery codes did not reach this browser. Press New recovery codes,
          below.
        </Notice>
      )}
      {options && (
        <NameDialog
          title="Name your passkey"
          description={`Your browser then asks where to keep it. ${account.enrolled ? "" : `From then on your password alone will not open your account, and you get recovery codes. ${whatEnds(account)}`}`}
          submitLabel="Create the passkey"
          failure="No passkey was added"
          onClose={() => setOptions(undefined)}
          send={(values) => create(values, options)}
        />
      )}
    </Panel>
  );
}
