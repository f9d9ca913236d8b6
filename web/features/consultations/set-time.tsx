import type { ReactNode } from "react";
import { instant } from "#contracts/fields.ts";
import { staffTimeSchema } from "#contracts/scheduling.ts";
import type { Lead } from "#web/features/leads/lead.ts";
import { api, read } from "#web/lib/api.ts";
import { longDateTime } from "#web/lib/dates.ts";
import type { Toast } from "#web/lib/toast.tsx";
import { DialogButton } from "#web/ui/dialog-button.tsx";
import { TextField } from "#web/ui/fields.tsx";
import { FormDialog } from "#web/ui/form-dialog.tsx";
import { InstantField } from "#web/ui/instant-field.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { useBlockedTimes } from "./blocked-times.tsx";
import { ConsultantField } from "./consultant-field.tsx";

/** Shown while the time is being chosen, since an invitation cannot be taken back unseen. */
function BlockedWarning({ startsAt, minutes }: { startsAt: string; minutes: number | undefined }): ReactNode {
  const start = Date.parse(startsAt);
  const end = start + (minutes || 1) * 60_000;
  const blocked = useBlockedTimes().data?.items.find(
    (time) => Date.parse(time.startsAt) < end && Date.parse(time.endsAt) > start,
  );
  return (
    <div role="status" className="empty:-mt-5">
      {blocked && (
        <Notice tone="warning">
          This time is blocked{blocked.reason && ` (${blocked.reason})`}, from{" "}
          {longDateTime(blocked.startsAt)} to {longDateTime(blocked.endsAt)}. You can still book it.
        </Notice>
      )}
    </div>
  );
}

function spanOf(startsAt: string, minutes: number | undefined): { startsAt?: string; endsAt?: string } {
  const end = new Date(Date.parse(startsAt) + (minutes || 1) * 60_000);
  const span = { startsAt, endsAt: end.toJSON() };
  return Object.values(span).every((time) => instant.safeParse(time).success) ? span : {};
}

type Answer = Record<"invited" | "changed" | "blocked", boolean> & { consultant: string | null };

function outcome({ invited, changed, blocked, consultant }: Answer): Toast {
  const mail = invited
    ? "The invitations are queued."
    : "Only the team gets an invitation: this person is marked do-not-contact, or their address bounces.";
  return {
    title: blocked ? "Time set, within a blocked time" : "Time set",
    description: changed
      ? `${consultant ? `It is with ${consultant}. ` : ""}${mail}`
      : "It had this time already, so no second invitation was sent.",
  };
}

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
      defaults={{ startsAt: startsAt ?? "", minutes, consultantId: startsAt ? lead.consultantId : undefined }}
      failure="The time was not set"
      onClose={close}
      send={async (json) =>
        outcome(await read(api.admin.consultations[":id"].time.$put({ param: { id }, json })))
      }
    >
      {({ form, field }) => (
        <>
          <InstantField control={form.control} name="startsAt" label="Start" />
          <TextField label="Length in minutes" type="number" {...field("minutes", { valueAsNumber: true })} />
          <ConsultantField
            when={{ ...spanOf(form.watch("startsAt"), form.watch("minutes")), except: id }}
            value={form.watch("consultantId")}
            onChange={(chosen) => form.setValue("consultantId", chosen)}
            orAnyone={!startsAt}
            error={form.formState.errors.consultantId?.message}
          />
          <BlockedWarning startsAt={form.watch("startsAt")} minutes={form.watch("minutes")} />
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
