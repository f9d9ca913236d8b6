import type { ReactNode } from "react";
import { defaultTokenDays, newTokenSchema } from "#contracts/api-tokens.ts";
import { permissions, scopes } from "#contracts/permissions.ts";
import { withSecondFactor } from "#web/features/accounts/passkeys.ts";
import { useSession } from "#web/features/accounts/session.ts";
import { ProofFields } from "#web/features/accounts/settings/proof-fields.tsx";
import { api, read } from "#web/lib/api.ts";
import { Checkbox, Options, SelectField, TextField } from "#web/ui/fields.tsx";
import { FormDialog } from "#web/ui/form-dialog.tsx";

const lifetimes = { 1: "A day", 7: "A week", 30: "30 days", 90: "90 days", 365: "A year" };

interface Props {
  onMade: (made: { name: string; token: string }) => void;
  onClose: () => void;
}

export function TokenDialog({ onMade, onClose }: Props): ReactNode {
  const user = useSession();
  const offered = scopes.filter((scope) => user?.permissions.includes(scope));
  return (
    <FormDialog
      title="Make an API token"
      description="It acts as you, within its scopes, and never does more than you can at the time."
      submitLabel="Make the token"
      schema={newTokenSchema}
      defaults={{ name: "", scopes: [], days: defaultTokenDays, password: "" }}
      failure="No token was made"
      onClose={onClose}
      send={async (values, { headers }) => {
        const json = await withSecondFactor(user, values);
        const { token } = await read(api.admin.tokens.$post({ json }, { headers }));
        return void onMade({ name: json.name, token });
      }}
    >
      {({ field }) => {
        const { error, ...scope } = field("scopes");
        return (
          <>
            <div className="grid grid-cols-1 gap-5 sm:grid-cols-[1fr_9rem]">
              <TextField label="Name" autoComplete="off" placeholder="What will use it" {...field("name")} />
              <SelectField label="Lasts" {...field("days", { valueAsNumber: true })}>
                <Options options={lifetimes} />
              </SelectField>
            </div>
            <fieldset className="min-w-0">
              <legend className="mb-1.5 text-sm font-medium">Scopes</legend>
              <div className="grid max-h-60 gap-2.5 overflow-y-auto rounded-lg border p-3">
                {offered.map((name) => (
                  <Checkbox key={name} value={name} {...scope}>
                    <code className="text-strong">{name}</code>{" "}
                    <span className="block">{permissions[name].allows}</span>
                  </Checkbox>
                ))}
              </div>
              {error && (
                <p role="alert" className="mt-1.5 text-sm text-danger">
                  {error}
                </p>
              )}
            </fieldset>
            <ProofFields field={field} />
          </>
        );
      }}
    </FormDialog>
  );
}
