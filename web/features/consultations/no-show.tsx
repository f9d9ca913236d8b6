import type { ReactNode } from "react";
import { noShowSchema } from "#contracts/scheduling.ts";
import type { Lead } from "#web/features/leads/lead.ts";
import { api, read } from "#web/lib/api.ts";
import { useAction } from "#web/lib/use-action.ts";
import { Button } from "#web/ui/button.tsx";
import { DialogButton } from "#web/ui/dialog-button.tsx";
import { Checkbox } from "#web/ui/fields.tsx";
import { FormDialog } from "#web/ui/form-dialog.tsx";
import { whoKnows } from "./cancel-consultation.tsx";

const route = api.admin.consultations[":id"]["no-show"];

export function NoShowButton({ lead }: { lead: Lead }): ReactNode {
  const param = { id: lead.id };
  const undo = useAction({
    run: () => read(route.$put({ param, json: { noShow: false } })),
    success: { title: "It is pending again" },
    failure: "It is still a no-show",
  });
  if (lead.noShow)
    return (
      <Button variant="secondary" small disabled={undo.isPending} onClick={() => undo.mutate()}>
        Undo no-show
      </Button>
    );
  if (lead.status !== "pending" || !lead.startsAt || Date.parse(lead.startsAt) > Date.now()) return null;
  const dialog = (close: () => void): ReactNode => (
    <FormDialog
      title="Mark as a no-show?"
      description={`It closes the consultation, and shows on the timeline of ${lead.name}. You can undo it.`}
      submitLabel="Mark as a no-show"
      schema={noShowSchema}
      defaults={{ noShow: true, tell: true }}
      failure="It was not marked"
      onClose={close}
      send={async (json) => {
        const { told } = await read(route.$put({ param, json }));
        return { title: "Marked as a no-show", description: whoKnows(Boolean(json.tell), told) };
      }}
    >
      {({ field }) => (
        <Checkbox {...field("tell")}>
          <span className="wrap-anywhere">Invite them to book again, at {lead.email}</span>
        </Checkbox>
      )}
    </FormDialog>
  );
  return (
    <DialogButton variant="secondary" small dialog={dialog}>
      No-show
    </DialogButton>
  );
}
