import { Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { webhookSchema } from "#contracts/webhooks.ts";
import { api, read } from "#web/lib/api.ts";
import { Button } from "#web/ui/button.tsx";
import { Dialog } from "#web/ui/dialog.tsx";
import { DialogButton } from "#web/ui/dialog-button.tsx";
import { SelectField, TextField } from "#web/ui/fields.tsx";
import { FormDialog } from "#web/ui/form-dialog.tsx";
import { Secret } from "#web/ui/secret.tsx";

export function AddWebhookButton(): ReactNode {
  const [secret, setSecret] = useState<string>();
  const forget = (): void => setSecret(undefined);
  const form = (close: () => void): ReactNode => (
    <FormDialog
      title="Add a webhook"
      description="What it receives is personal data, so use only a service that you trust with that."
      submitLabel="Add the webhook"
      schema={webhookSchema}
      failure="No webhook was added"
      onClose={close}
      send={async (json, { headers }) =>
        void setSecret((await read(api.admin.webhooks.$post({ json }, { headers }))).secret)
      }
    >
      {({ field }) => (
        <>
          <TextField
            label="URL"
            type="url"
            autoComplete="off"
            placeholder="https://"
            hint="Your own endpoint, or a Slack incoming hook. Only its host name is shown again."
            {...field("url")}
          />
          <SelectField label="Send it" {...field("takes")}>
            <option value="leads">New leads and emergencies</option>
            <option value="audit">Every entry of the audit log</option>
          </SelectField>
          <TextField label="Name" optional autoComplete="off" {...field("name")} />
        </>
      )}
    </FormDialog>
  );
  return (
    <>
      <DialogButton small dialog={form}>
        <Plus size={16} /> Add a webhook
      </DialogButton>
      {secret && (
        <Dialog
          title="Its signing secret"
          description="Copy it now: it is not shown again. Your endpoint checks signatures with it. Slack does not need it."
          onClose={forget}
          footer={
            <Button small onClick={forget}>
              Done
            </Button>
          }
        >
          <Secret value={secret} />
        </Dialog>
      )}
    </>
  );
}
