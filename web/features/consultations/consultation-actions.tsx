import { Check, X } from "lucide-react";
import type { ReactNode } from "react";
import type { Lead } from "#web/features/leads/lead.ts";
import { api, read } from "#web/lib/api.ts";
import { useAction } from "#web/lib/use-action.ts";
import { Button } from "#web/ui/button.tsx";
import { DialogButton } from "#web/ui/dialog-button.tsx";
import { CancelConsultation } from "./cancel-consultation.tsx";
import { NoShowButton } from "./no-show.tsx";
import { ReassignButton } from "./reassign.tsx";
import { SetTimeButton } from "./set-time.tsx";

/** In a table row they are icons; in the dialog, words. */
export function StatusButtons({ lead, icons }: { lead: Lead; icons?: boolean }): ReactNode {
  const complete = useAction({
    run: () =>
      read(api.admin.consultations[":id"].$patch({ param: { id: lead.id }, json: { status: "completed" } })),
    success: { title: "Status updated", description: "Consultation status changed to completed." },
    failure: "Error updating status",
  });
  if (lead.status !== "pending") return null;
  const look = (label: string, variant: "danger" | "primary") =>
    icons
      ? { variant: "quiet" as const, title: label, "aria-label": `${label}: ${lead.name}`, className: "px-2" }
      : { variant };
  return (
    <>
      <DialogButton
        small
        disabled={complete.isPending}
        dialog={(close) => <CancelConsultation lead={lead} onClose={close} />}
        {...look("Cancel Request", "danger")}
      >
        <X size={16} /> {!icons && "Cancel Request"}
      </DialogButton>
      <Button
        small
        disabled={complete.isPending}
        onClick={() => complete.mutate()}
        {...look("Mark Completed", "primary")}
      >
        <Check size={16} /> {!icons && "Mark Completed"}
      </Button>
    </>
  );
}

export function ConsultationActions({ lead }: { lead: Lead }): ReactNode {
  return (
    <>
      {lead.status === "pending" && (
        <>
          <SetTimeButton lead={lead} />
          <ReassignButton lead={lead} />
        </>
      )}
      <NoShowButton lead={lead} />
      <StatusButtons lead={lead} />
    </>
  );
}
