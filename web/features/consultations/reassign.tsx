import type { ReactNode } from "react";
import { reassignSchema } from "#contracts/scheduling.ts";
import type { Lead } from "#web/features/leads/lead.ts";
import { api, read } from "#web/lib/api.ts";
import { DialogButton } from "#web/ui/dialog-button.tsx";
import { FormDialog } from "#web/ui/form-dialog.tsx";
import { ConsultantField } from "./consultant-field.tsx";

export function ReassignButton({ lead: { id, startsAt, endsAt, consultantId } }: { lead: Lead }): ReactNode {
  if (!startsAt || !endsAt) return null;
  const dialog = (close: () => void): ReactNode => (
    <FormDialog
      title="Reassign"
      description="The time stays. If it is still to come, the visitor and the new consultant get an invitation with that consultant's meeting link."
      submitLabel="Reassign"
      schema={reassignSchema}
      defaults={{ consultantId }}
      failure="It was not reassigned"
      onClose={close}
      send={async (json) => {
        const route = api.admin.consultations[":id"].consultant;
        const { changed, invited } = await read(route.$put({ param: { id }, json }));
        if (!changed) return { title: "It has that consultant already" };
        return {
          title: "Reassigned",
          description: invited ? "The invitations are queued." : "The visitor was not told.",
        };
      }}
    >
      {({ form }) => (
        <ConsultantField
          when={{ startsAt, endsAt, except: id }}
          value={form.watch("consultantId")}
          onChange={(chosen = null) => form.setValue("consultantId", chosen, { shouldValidate: true })}
          error={form.formState.errors.consultantId?.message}
        />
      )}
    </FormDialog>
  );
  return (
    <DialogButton variant="secondary" small dialog={dialog}>
      Reassign
    </DialogButton>
  );
}
