import type { InferResponseType } from "hono/client";
import { Plus, X } from "lucide-react";
import { type ReactNode, useId } from "react";
import { useFieldArray } from "react-hook-form";
import type * as z from "zod/mini";
import { consultantFormSchema } from "#contracts/consultants.ts";
import { dayIn } from "#contracts/days.ts";
import { api, read } from "#web/lib/api.ts";
import { site } from "#web/lib/site.ts";
import { toast } from "#web/lib/toast.tsx";
import { type SaveForm, useSaveForm } from "#web/lib/use-save-form.ts";
import { ownZone } from "#web/lib/zone.ts";
import { Button, SubmitButton } from "#web/ui/button.tsx";
import { EditNotice } from "#web/ui/edit-notice.tsx";
import { Checkbox, TextField } from "#web/ui/fields.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { asNumber, SlotFields, savedToast, WeeklyHours } from "./hours-fields.tsx";

export type OwnHours = InferResponseType<typeof api.admin.me.availability.$get>;
type Editor = SaveForm<z.input<typeof consultantFormSchema>, z.output<typeof consultantFormSchema>>;

/** The calendars have their own panel, so that no address is ever in this form's draft. */
const formValues = ({ calendars: _, calendarUrls: __, ...hours }: OwnHours) => hours;

const numberOrNone = {
  setValueAs: (typed: unknown) => (typed === "" || typed === null ? null : Number(typed)),
};

function DaysOff({ of: { form, field } }: { of: Editor }): ReactNode {
  const { fields, append, remove } = useFieldArray({ control: form.control, name: "daysOff" });
  const today = dayIn(ownZone());
  function keepInOrder(index: number): void {
    const { from = "", to = "" } = form.getValues(`daysOff.${index}`) ?? {};
    if (to < from) form.setValue(`daysOff.${index}.to`, from);
  }
  return (
    <fieldset className="grid min-w-0 justify-items-start gap-3 text-sm">
      <legend className="mb-2 font-medium">Days off</legend>
      {fields.length === 0 && <p className="text-muted">None. Nothing is offered on a day off.</p>}
      {fields.map(({ id }, index) => (
        <div
          key={id}
          className="grid w-full max-w-md grid-cols-[1fr_auto] items-start gap-2 max-sm:border-b max-sm:pb-3"
        >
          <div className="grid grid-cols-1 gap-2 sm:grid-cols-2">
            <TextField
              label="First day"
              type="date"
              {...field(`daysOff.${index}.from`, { onBlur: () => keepInOrder(index) })}
            />
            <TextField label="Last day" type="date" {...field(`daysOff.${index}.to`)} />
          </div>
          <Button
            variant="quiet"
            small
            className="mt-7.5 px-2"
            aria-label="Remove these days off"
            onClick={() => remove(index)}
          >
            <X size={16} />
          </Button>
        </div>
      ))}
      <Button variant="secondary" small onClick={() => append({ from: today, to: today })}>
        <Plus size={16} /> Add days off
      </Button>
    </fieldset>
  );
}

function Services({ of: { form } }: { of: Editor }): ReactNode {
  const chosen = form.watch("services") ?? [];
  const { services } = site();
  const removed = chosen.filter((slug) => !services.some((service) => service.slug === slug));
  const choices = [
    ...services,
    ...removed.map((slug) => ({ slug, title: `${slug} (no longer on the site)` })),
  ];
  const toggle = (slug: string): void =>
    form.setValue(
      "services",
      chosen.includes(slug) ? chosen.filter((one) => one !== slug) : [...chosen, slug],
    );
  return (
    <div className="grid gap-3 text-sm">
      <details>
        <summary className="py-1 font-medium">
          Services that you offer: {chosen.length === 0 ? "all" : `${chosen.length} of ${choices.length}`}
        </summary>
        <p className="mt-2 text-muted">
          With none ticked, you offer them all. A visitor who names no service can be booked with anyone.
        </p>
        <div className="mt-3 grid gap-x-6 gap-y-2.5 sm:grid-cols-2">
          {choices.map(({ slug, title }) => (
            <Checkbox key={slug} checked={chosen.includes(slug)} onChange={() => toggle(slug)}>
              {title}
            </Checkbox>
          ))}
        </div>
      </details>
      <Notice tone="failure">{form.formState.errors.services?.message}</Notice>
    </div>
  );
}

export function OwnHoursForm({ stored }: { stored: OwnHours }): ReactNode {
  const zones = useId();
  const editor: Editor = useSaveForm({
    schema: consultantFormSchema,
    stored: formValues(stored),
    keepAs: "own-hours",
    amends: true,
    failure: "Your hours were not saved",
    async save({ version, ...hours }, { headers }) {
      const merged = hours.weekly.length < editor.form.getValues("weekly").length;
      const saved = await read(
        api.admin.me.availability.$put({ json: { ...hours, ifVersion: version } }, { headers }),
      );
      toast(savedToast(merged));
      return formValues(saved);
    },
  });
  const { formProps, field, sending } = editor;
  return (
    <form {...formProps} className="grid grid-cols-1 gap-x-12 gap-y-6 xl:grid-cols-[1.5fr_1fr]">
      <div className="grid grid-cols-1 content-start gap-6">
        <WeeklyHours of={editor} />
        <DaysOff of={editor} />
        <Services of={editor} />
      </div>
      <div className="grid grid-cols-1 content-start gap-5">
        <TextField
          label="Time zone"
          list={zones}
          hint="Your hours and days off are in it."
          {...field("timeZone")}
        />
        <datalist id={zones}>
          {Intl.supportedValuesOf("timeZone").map((zone) => (
            <option key={zone} value={zone} />
          ))}
        </datalist>
        <SlotFields of={editor} />
        <TextField
          label="Gap around meetings, in minutes"
          type="number"
          {...field("bufferMinutes", asNumber)}
        />
        <TextField
          label="Most bookings a day"
          type="number"
          optional
          {...field("dailyLimit", numberOrNone)}
        />
        <TextField
          label="Name in your link"
          autoCapitalize="none"
          hint="Changing it ends the old link."
          {...field("linkName")}
        />
        <EditNotice of={editor} />
        <SubmitButton sending={sending} busyLabel="Saving..." className="justify-self-end">
          Save hours
        </SubmitButton>
      </div>
    </form>
  );
}
