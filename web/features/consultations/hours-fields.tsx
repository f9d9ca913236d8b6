// The fields that the firm's hours and a consultant's share.
import { Plus, X } from "lucide-react";
import type { ReactNode } from "react";
import { useFieldArray } from "react-hook-form";
import type { Availability } from "#contracts/scheduling.ts";
import type { SaveForm } from "#web/lib/use-save-form.ts";
import { Button } from "#web/ui/button.tsx";
import { TextField } from "#web/ui/fields.tsx";

const weekdays = Object.entries({
  Monday: 1,
  Tuesday: 2,
  Wednesday: 3,
  Thursday: 4,
  Friday: 5,
  Saturday: 6,
  Sunday: 0,
});
export const asNumber = { valueAsNumber: true } as const;

type Values = Omit<Availability, "meetingLink"> & { meetingLink?: string | null | undefined };

interface Props<Input extends Values, Output> {
  of: SaveForm<Input, Output>;
}

/** The form library's types cannot tell that a larger form has these fields too. */
const narrowed = <Input extends Values, Output>(editor: SaveForm<Input, Output>) =>
  editor as unknown as SaveForm<Values, Output>;

export function WeeklyHours<Input extends Values, Output>({ of }: Props<Input, Output>): ReactNode {
  const { form, field } = narrowed(of);
  const { fields, append, remove } = useFieldArray({ control: form.control, name: "weekly" });

  function range(name: string, index: number): ReactNode {
    const [{ error: fromError, ...from }, { error: toError, ...to }] = [
      field(`weekly.${index}.from`),
      field(`weekly.${index}.to`),
    ];
    const error = fromError ?? toError;
    return (
      <div key={fields[index]?.id} className="flex flex-wrap items-center gap-2">
        <input
          type="time"
          aria-label={`${name}, from`}
          className="control min-h-9 w-auto px-2 py-1 text-sm"
          {...from}
        />
        <input
          type="time"
          aria-label={`${name}, to`}
          className="control min-h-9 w-auto px-2 py-1 text-sm"
          {...to}
        />
        <Button
          variant="quiet"
          small
          className="px-2"
          aria-label={`Remove these hours on ${name}`}
          onClick={() => remove(index)}
        >
          <X size={16} />
        </Button>
        {error && (
          <p role="alert" className="w-full text-danger">
            {error}
          </p>
        )}
      </div>
    );
  }

  return (
    <div className="divide-y text-sm">
      {weekdays.map(([name, weekday]) => {
        const ranges = fields.flatMap((hours, index) =>
          hours.weekday === weekday ? [range(name, index)] : [],
        );
        return (
          <div
            key={name}
            className="grid grid-cols-[1fr_auto] items-start gap-2 py-2.5 sm:grid-cols-[6rem_1fr_auto]"
          >
            <p className="py-2 font-medium">{name}</p>
            <div className="grid gap-2 max-sm:order-1 max-sm:col-span-2">
              {ranges.length > 0 ? ranges : <p className="text-muted sm:py-2">Not offered</p>}
            </div>
            <Button
              variant="quiet"
              small
              className="px-2"
              repeatable
              aria-label={`Add hours on ${name}`}
              onClick={() => append({ weekday, from: "09:00", to: "17:00" })}
            >
              <Plus size={16} />
            </Button>
          </div>
        );
      })}
    </div>
  );
}

export function SlotFields<Input extends Values, Output>({ of }: Props<Input, Output>): ReactNode {
  const { field } = narrowed(of);
  return (
    <>
      <TextField label="Slot length, in minutes" type="number" {...field("slotMinutes", asNumber)} />
      <TextField label="Least notice, in hours" type="number" {...field("noticeHours", asNumber)} />
      <TextField label="Days ahead that can be booked" type="number" {...field("daysAhead", asNumber)} />
      <TextField
        label="Meeting link"
        optional
        inputMode="url"
        hint="Each invitation carries it. With none, the consultation is a phone call."
        {...field("meetingLink")}
      />
    </>
  );
}

export const savedToast = (merged: boolean) => ({
  title: merged ? "Hours saved, with those that overlapped joined" : "Hours saved",
  description: "Bookings that are already made stay as they are.",
});
