import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { blockedTimeSchema } from "#contracts/scheduling.ts";
import { api, read } from "#web/lib/api.ts";
import { longDateTime } from "#web/lib/dates.ts";
import { useAction } from "#web/lib/use-action.ts";
import { Button } from "#web/ui/button.tsx";
import { DialogButton } from "#web/ui/dialog-button.tsx";
import { TextField } from "#web/ui/fields.tsx";
import { FormDialog } from "#web/ui/form-dialog.tsx";
import { InstantField } from "#web/ui/instant-field.tsx";
import { Panel } from "#web/ui/panel.tsx";
import { Rows } from "#web/ui/rows.tsx";
import { Loaded } from "#web/ui/states.tsx";

const route = api.admin["blocked-times"];

export const useBlockedTimes = () =>
  useQuery({ queryKey: ["blocked times"], queryFn: () => read(route.$get()) });

const blockDialog = (close: () => void): ReactNode => (
  <FormDialog
    title="Block a time"
    submitLabel="Block"
    schema={blockedTimeSchema}
    failure="The time was not blocked"
    keepAs="blocked-time"
    onClose={close}
    send={async (json, { headers }) => {
      const { bookingsWithin } = await read(route.$post({ json }, { headers }));
      const description =
        bookingsWithin > 0
          ? `Bookings already in that time: ${bookingsWithin}. They stand until you move or cancel them.`
          : undefined;
      return { title: "Time blocked", description };
    }}
  >
    {({ form, field }) => (
      <>
        <InstantField control={form.control} name="startsAt" label="From" />
        <InstantField control={form.control} name="endsAt" label="Until" />
        <TextField label="Reason" optional hint="Only staff see it." {...field("reason")} />
      </>
    )}
  </FormDialog>
);

export function BlockedTimes(): ReactNode {
  const query = useBlockedTimes();
  const unblock = useAction({
    run: (id: string) => read(route[":id"].$delete({ param: { id } })),
    success: { title: "Time unblocked" },
    failure: "The time is still blocked",
  });
  return (
    <Panel
      title="Blocked times"
      description="Holidays and meetings, when no one can be booked."
      actions={
        <DialogButton variant="secondary" small dialog={blockDialog}>
          Block a time
        </DialogButton>
      }
    >
      <Loaded query={query}>
        {({ items }) => (
          <Rows
            items={items}
            empty="Nothing is blocked."
            row={({ id, startsAt, endsAt, reason }) => ({
              main: `${longDateTime(startsAt)} to ${longDateTime(endsAt)}`,
              detail: reason,
              end: (
                <Button variant="quiet" small onClick={() => unblock.mutate(id)}>
                  Unblock
                </Button>
              ),
            })}
          />
        )}
      </Loaded>
    </Panel>
  );
}
