import type { ReactNode } from "react";
import { signatureSchema } from "#contracts/inbox.ts";
import { api, read } from "#web/lib/api.ts";
import { TextArea } from "#web/ui/fields.tsx";
import { FormDialog } from "#web/ui/form-dialog.tsx";

export function SignatureDialog({ text, onClose }: { text: string | null; onClose: () => void }): ReactNode {
  return (
    <FormDialog
      title="Your signature"
      description="It goes under each reply that you send."
      schema={signatureSchema}
      defaults={{ text: text ?? "" }}
      keepAs="signature"
      submitLabel="Save signature"
      failure="The signature was not saved"
      onClose={onClose}
      send={(json) => read(api.admin.me.signature.$put({ json })).then(() => ({ title: "Signature saved" }))}
    >
      {({ field }) => <TextArea label="Signature" optional rows={5} {...field("text")} />}
    </FormDialog>
  );
}
