import type { ReactNode } from "react";
import { mostCalendars, newCalendarSchema, refreshMinutes } from "#contracts/consultants.ts";
import { api, read } from "#web/lib/api.ts";
import { longDateTime } from "#web/lib/dates.ts";
import { useAction } from "#web/lib/use-action.ts";
import { Badge } from "#web/ui/badge.tsx";
import { Button } from "#web/ui/button.tsx";
import { ConfirmButton } from "#web/ui/confirm-button.tsx";
import { DialogButton } from "#web/ui/dialog-button.tsx";
import { Facts } from "#web/ui/facts.tsx";
import { TextField } from "#web/ui/fields.tsx";
import { FormDialog } from "#web/ui/form-dialog.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { Panel } from "#web/ui/panel.tsx";
import { Rows } from "#web/ui/rows.tsx";
import type { OwnHours } from "./own-hours-form.tsx";

type Calendar = OwnHours["calendars"][number];

/** Two can share a host, which is all that we show of an address. */
const nameAmong = (all: Calendar[], one: Calendar): string =>
  `Calendar ${all.indexOf(one) + 1}, at ${one.host}`;

const route = api.admin.me.calendars;

// It has no `keepAs`, since the address is a secret.
const connectDialog = (close: () => void): ReactNode => (
  <FormDialog
    title="Connect a calendar"
    description="We keep only when you are busy, never what for. The address is stored encrypted, and is not shown again."
    submitLabel="Connect"
    schema={newCalendarSchema}
    failure="The calendar was not connected"
    onClose={close}
    send={async (json) => {
      await read(route.$post({ json }));
      return { title: "Calendar connected" };
    }}
  >
    {({ field }) => (
      <>
        <TextField
          label="Secret ICS address"
          inputMode="url"
          autoComplete="off"
          spellCheck={false}
          {...field("url")}
        />
        <Facts
          facts={{
            "Google Calendar": "Settings, your calendar, Integrate calendar, Secret address in iCal format.",
            Outlook:
              "Settings, Calendar, Shared calendars, Publish a calendar. “Can view when I'm busy” is enough. Copy the ICS link.",
          }}
        />
      </>
    )}
  </FormDialog>
);

const lastRead = ({ readAt, busyTimes }: Calendar): string =>
  readAt ? `Read on ${longDateTime(readAt)}. Busy times: ${busyTimes}.` : "Never read.";

function trouble(name: string, { problem, readAt, unreadable }: Calendar): string {
  const meanwhile = readAt ? "Its last busy times still count." : "Its events do not block bookings yet.";
  if (problem) return `${name}, cannot be read. ${problem} ${meanwhile}`;
  return unreadable > 0 ? `${name}, has events that made no sense, and block nothing: ${unreadable}.` : "";
}

export function CalendarTroubles({ calendars }: { calendars: Calendar[] }): ReactNode {
  return calendars.map((calendar) => (
    <Notice key={calendar.id} tone="warning">
      {trouble(nameAmong(calendars, calendar), calendar)}
    </Notice>
  ));
}

export function OwnCalendars({ calendars }: { calendars: Calendar[] }): ReactNode {
  const reading = useAction({
    run: (id: string) => read(route[":id"].read.$post({ param: { id } })),
    success: ({ problem }) =>
      problem
        ? { title: "The calendar was not read", description: problem, tone: "failure" }
        : { title: "Calendar read" },
    failure: "The calendar was not read",
  });
  const removing = useAction({
    run: (id: string) => read(route[":id"].$delete({ param: { id } })),
    success: { title: "Calendar removed" },
    failure: "The calendar was not removed",
  });
  return (
    <Panel
      title="Your calendars"
      description={`No time is offered while one of these shows you busy. We read them about every ${refreshMinutes} minutes, but a published calendar can lag: Google and Outlook may take hours to show a change, and a visitor can book that time meanwhile.`}
      actions={
        calendars.length < mostCalendars && (
          <DialogButton variant="secondary" small dialog={connectDialog}>
            Connect a calendar
          </DialogButton>
        )
      }
    >
      <Rows
        items={calendars}
        empty="None is connected."
        row={(calendar) => ({
          main: (
            <>
              <span className="mr-2 wrap-anywhere">{nameAmong(calendars, calendar)}</span>
              {calendar.problem && <Badge tone="danger">Failing</Badge>}
            </>
          ),
          detail: lastRead(calendar),
          end: (
            <>
              <Button
                variant="secondary"
                small
                disabled={reading.isPending}
                onClick={() => reading.mutate(calendar.id)}
              >
                Read now
              </Button>
              <ConfirmButton
                variant="quiet"
                small
                question={`Remove the calendar at ${calendar.host}?`}
                consequence="Its address and busy times are deleted, and those times can be booked at once."
                confirmLabel="Remove the calendar"
                onConfirm={() => removing.mutate(calendar.id)}
              >
                Remove
              </ConfirmButton>
            </>
          ),
        })}
      />
    </Panel>
  );
}
