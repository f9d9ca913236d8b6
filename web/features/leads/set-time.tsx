import type { ReactNode } from "react";
import { staffTimeSchema } from "#contracts/scheduling.ts";
import { api, read } from "#web/lib/api.ts";
import { DialogButton } from "#web/ui/dialog-button.tsx";
import { TextField } from "#web/ui/fields.tsx";
import { FormDialog } from "#web/ui/form-dialog.tsx";
import { InstantField } from "#web/ui/instant-field.tsx";
import type { Lead } from "./lead.ts";

export function SetTimeButton({ lead }: { lead: Lead }): ReactNode {
  const { id, startsAt, endsAt } = lead;
  const label = startsAt ? "Move" : "Set a time";
  const minutes = startsAt && endsAt ? (Date.parse(endsAt) - Date.parse(startsAt)) / 60_000 : 30;
  const dialog = (close: () => void): ReactNode => (
    <FormDialog
      title={label}
      description="It may be outside your usual hours. Both sides get an invitation."
      submitLabel="Send the invitation"
      schema={staffTimeSchema}
      defaults={{ startsAt: startsAt ?? "", minutes }}
      failure="The time was not set"
      onClose={close}
      send={async (json) => {
        const { invited } = await read(api.admin.consultations[":id"].time.$put({ param: { id }, json }));
        const description = invited
          ? "The invitations are queued."
          : "Only the team gets an invitation: this person is marked do-not-contact.";
        return { title: "Time set", description };
      }}
    >
      {({ form, field }) => (
        <>
          <InstantField control={form.control} name="startsAt" label="Start" />
          <TextField label="Length in minutes" type="number" {...field("minutes", { valueAsNumber: true })} />
        </>
      )}
    </FormDialog>
  );
  return (
    <DialogButton variant="secondary" small dialog={dialog}>
      {label}
    </DialogButton>
  );
}
