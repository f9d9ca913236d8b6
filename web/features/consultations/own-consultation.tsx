import { useQuery } from "@tanstack/react-query";
import type { InferResponseType } from "hono/client";
import { type ReactNode, useState } from "react";
import { longDay, longMoment } from "#contracts/days.ts";
import { paths } from "#contracts/paths.ts";
import { ApiError, type api } from "#web/lib/api.ts";
import { unlessSilenced } from "#web/lib/mail-caveat.ts";
import { useAction } from "#web/lib/use-action.ts";
import { ownZone } from "#web/lib/zone.ts";
import { Badge } from "#web/ui/badge.tsx";
import { Button, ButtonLink } from "#web/ui/button.tsx";
import { ConfirmButton } from "#web/ui/confirm-button.tsx";
import { DateField } from "#web/ui/date-field.tsx";
import { Dialog } from "#web/ui/dialog.tsx";
import { DialogButton } from "#web/ui/dialog-button.tsx";
import { StatusBadge } from "#web/ui/status-badge.tsx";
import { daysWith, type FreeTimes, SlotPicker } from "./slot-picker.tsx";

type Consultation = InferResponseType<typeof api.booking.$get>;

interface Props {
  consultation: Consultation;
  freeTimes: () => Promise<FreeTimes>;
  move: (to: { startsAt: string; timeZone: string }) => Promise<Consultation>;
  cancel: () => Promise<unknown>;
}

export function consultationTime({ startsAt, preferredDate }: Consultation): string {
  if (startsAt) return longMoment(startsAt, ownZone());
  return preferredDate ? `${longDay(preferredDate)}, time to be agreed` : "Time to be agreed";
}

/** To staff it is pending until it has been held. To its visitor, one that has a time is settled. */
export function ConsultationBadge({ status, startsAt }: Consultation): ReactNode {
  return status === "pending" && startsAt ? (
    <Badge tone="accent">Booked</Badge>
  ) : (
    <StatusBadge status={status} />
  );
}

function MoveDialog({ consultation, freeTimes, move, onClose }: Props & { onClose: () => void }): ReactNode {
  const query = useQuery({ queryKey: ["times to move to", consultation.id], queryFn: freeTimes });
  const [day, setDay] = useState("");
  const [choice, setChoice] = useState({ day, startsAt: "" });
  const startsAt = choice.day === day ? choice.startsAt : "";
  const moving = useAction({
    async run(startsAt: string) {
      const { consultant } = await move({ startsAt, timeZone: ownZone() });
      onClose();
      return consultant && consultant !== consultation.consultant ? `It is now with ${consultant}. ` : "";
    },
    success: (change) => ({
      title: "Consultation moved",
      description: `${change}A new invitation is on its way to your inbox, ${unlessSilenced}.`,
    }),
    failure: "The consultation was not moved",
  });
  const footer = (
    <Button small disabled={!startsAt || moving.isPending} onClick={() => moving.mutate(startsAt)}>
      Move to this time
    </Button>
  );
  const refusal = moving.variables === startsAt ? moving.error : null;
  const error = refusal instanceof ApiError ? refusal.fields.startsAt : undefined;
  return (
    <Dialog title="Pick a new time" onClose={onClose} footer={footer}>
      <div className="grid gap-5">
        <DateField
          label="Day"
          name="day"
          required
          onChange={setDay}
          freeDays={async () => daysWith(query.data ?? (await freeTimes()))}
        />
        {day && (
          <SlotPicker
            query={query}
            day={day}
            value={startsAt}
            onChange={(startsAt) => setChoice({ day, startsAt })}
            error={error}
          />
        )}
      </div>
    </Dialog>
  );
}

/** A consultation as the person who asked for it sees it, by mailed link or on their dashboard. */
export function OwnConsultation(props: Props): ReactNode {
  const { consultation, cancel } = props;
  const { startsAt, consultant, howToMeet, canChange } = consultation;
  const cancelling = useAction({
    run: cancel,
    success: { title: "Consultation cancelled" },
    failure: "The consultation was not cancelled",
  });
  return (
    <div className="flex flex-wrap items-center justify-between gap-4">
      <div className="grid min-w-0 gap-1.5">
        <ConsultationBadge {...consultation} />
        <p className="font-medium">{consultationTime(consultation)}</p>
        {consultant && <p className="text-sm wrap-anywhere">With {consultant}</p>}
        {howToMeet && <p className="text-sm text-muted wrap-anywhere">{howToMeet}</p>}
      </div>
      {consultation.status === "cancelled" && (
        <ButtonLink to={paths.consultation()} variant="secondary" small>
          Book again
        </ButtonLink>
      )}
      {canChange && (
        <div className="flex gap-2">
          {startsAt && (
            <DialogButton
              variant="secondary"
              small
              dialog={(close) => <MoveDialog {...props} onClose={close} />}
            >
              Move
            </DialogButton>
          )}
          <ConfirmButton
            variant="danger"
            small
            question="Cancel this consultation?"
            consequence="You are welcome to ask for another at any time."
            confirmLabel="Cancel consultation"
            onConfirm={() => cancelling.mutate()}
          >
            Cancel
          </ConfirmButton>
        </div>
      )}
    </div>
  );
}
