import { type ReactNode, useState } from "react";
import type { Lead } from "#web/features/leads/lead.ts";
import { api, read } from "#web/lib/api.ts";
import { longDateTime } from "#web/lib/dates.ts";
import { useAction } from "#web/lib/use-action.ts";
import { Button } from "#web/ui/button.tsx";
import { Dialog } from "#web/ui/dialog.tsx";
import { Checkbox } from "#web/ui/fields.tsx";
import { Notice } from "#web/ui/notice.tsx";

export function whoKnows(asked: boolean, told: boolean): string {
  if (told) return "A mail to tell them is queued.";
  return asked
    ? "They were not told: they are marked do-not-contact, or their address bounces."
    : "They were not told.";
}

export function CancelConsultation({ lead, onClose }: { lead: Lead; onClose: () => void }): ReactNode {
  const { id, name, email, startsAt, endsAt } = lead;
  const [tell, setTell] = useState(true);
  const cancel = useAction({
    async run() {
      const json = { status: "cancelled" as const, tell };
      const answer = await read(api.admin.consultations[":id"].$patch({ param: { id }, json }));
      onClose();
      return answer;
    },
    success: ({ told }) => ({
      title: "Status updated",
      description: `Consultation status changed to cancelled. ${whoKnows(tell, told)}`,
    }),
    failure: "Error updating status",
  });
  const what = startsAt ? `${name} is booked for ${longDateTime(startsAt)}` : `${name} has no time yet`;
  const holdsInvitation = endsAt !== null && Date.parse(endsAt) > Date.now();
  return (
    <Dialog
      title="Cancel this consultation?"
      description={`${what}. A cancelled consultation cannot be reopened.`}
      onClose={onClose}
      className="max-h-[90dvh] max-w-md"
      footer={
        <>
          <Button variant="quiet" small onClick={onClose}>
            Go back
          </Button>
          <Button variant="danger" small disabled={cancel.isPending} onClick={() => cancel.mutate()}>
            Cancel consultation
          </Button>
        </>
      }
    >
      <div className="grid grid-cols-1 gap-4">
        <Checkbox checked={tell} onChange={({ target }) => setTell(target.checked)}>
          <span className="wrap-anywhere">Tell them by email, at {email}</span>
        </Checkbox>
        <Notice tone="warning">
          {holdsInvitation && !tell && "It will stay in their calendar, so they may still turn up."}
        </Notice>
      </div>
    </Dialog>
  );
}
