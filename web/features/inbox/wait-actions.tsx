import { addDays } from "date-fns/addDays";
import { addHours } from "date-fns/addHours";
import { nextMonday } from "date-fns/nextMonday";
import { setHours } from "date-fns/setHours";
import { startOfHour } from "date-fns/startOfHour";
import type { ReactNode } from "react";
import { snoozeSchema } from "#contracts/inbox.ts";
import { contactApi } from "#web/features/contacts/contact.tsx";
import { read } from "#web/lib/api.ts";
import { longDateTime } from "#web/lib/dates.ts";
import { useAction } from "#web/lib/use-action.ts";
import { Button } from "#web/ui/button.tsx";
import { ConfirmButton } from "#web/ui/confirm-button.tsx";
import { DialogButton } from "#web/ui/dialog-button.tsx";
import { FormDialog } from "#web/ui/form-dialog.tsx";
import { InstantField } from "#web/ui/instant-field.tsx";

interface Props {
  id: string;
  name: string;
  /** The newest thing of theirs that is on the screen. */
  newestId: string | null;
  snoozedUntil: string | null;
}

const morningOf = (day: Date): string => startOfHour(setHours(day, 9)).toISOString();

function SnoozeDialog({ id, name, newestId, onClose }: Props & { onClose: () => void }): ReactNode {
  const now = new Date();
  const times = {
    "In three hours": startOfHour(addHours(now, 3)).toISOString(),
    Tomorrow: morningOf(addDays(now, 1)),
    "Next Monday": morningOf(nextMonday(now)),
  };
  return (
    <FormDialog
      title={`Snooze ${name}`}
      description="They leave the inbox until then, or until they write again."
      schema={snoozeSchema}
      defaults={{ until: times.Tomorrow }}
      submitLabel="Snooze"
      failure="They were not snoozed"
      onClose={onClose}
      send={async ({ until }) => {
        await read(contactApi.snooze.$put({ param: { id }, json: { until, upToLeadId: newestId } }));
        return { title: `Snoozed until ${longDateTime(until ?? "")}` };
      }}
    >
      {({ form }) => (
        <>
          <div className="flex flex-wrap gap-2">
            {Object.entries(times).map(([label, time]) => (
              <Button key={label} variant="secondary" small onClick={() => form.setValue("until", time)}>
                {label}
              </Button>
            ))}
          </div>
          <InstantField control={form.control} name="until" label="Until" />
        </>
      )}
    </FormDialog>
  );
}

/** The two ways out of the inbox, other than answering. */
export function WaitActions(props: Props): ReactNode {
  const { id, name, newestId, snoozedUntil } = props;
  const close = useAction({
    run: () => read(contactApi["no-reply-needed"].$post({ param: { id }, json: { upToLeadId: newestId } })),
    success: { title: `${name} no longer waits` },
    failure: "Nothing was changed",
  });
  const wake = useAction({
    run: () => read(contactApi.snooze.$put({ param: { id }, json: { until: null } })),
    success: { title: `${name} is back in the inbox` },
    failure: "The snooze was not ended",
  });
  return (
    <>
      {snoozedUntil ? (
        <Button variant="secondary" small aria-label={`End snooze: ${name}`} onClick={() => wake.mutate()}>
          End snooze
        </Button>
      ) : (
        <DialogButton
          variant="secondary"
          small
          aria-label={`Snooze: ${name}`}
          dialog={(onClose) => <SnoozeDialog {...props} onClose={onClose} />}
        >
          Snooze
        </DialogButton>
      )}
      <ConfirmButton
        variant="secondary"
        small
        aria-label={`No reply needed: ${name}`}
        question={`Does ${name} need no reply?`}
        consequence="They leave the inbox, and nothing is sent. They come back if they write again."
        confirmLabel="No reply needed"
        onConfirm={() => close.mutate()}
      >
        No reply needed
      </ConfirmButton>
    </>
  );
}
