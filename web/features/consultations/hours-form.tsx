import type { ReactNode } from "react";
import { type Availability, hoursFormSchema } from "#contracts/scheduling.ts";
import { api, read } from "#web/lib/api.ts";
import { toast } from "#web/lib/toast.tsx";
import { useSaveForm } from "#web/lib/use-save-form.ts";
import { SubmitButton } from "#web/ui/button.tsx";
import { EditNotice } from "#web/ui/edit-notice.tsx";
import { SlotFields, savedToast, WeeklyHours } from "./hours-fields.tsx";

export function HoursForm({ stored }: { stored: Availability & { version: number } }): ReactNode {
  const editor = useSaveForm({
    schema: hoursFormSchema,
    stored,
    keepAs: "hours",
    amends: true,
    failure: "The hours were not saved",
    async save({ version, ...hours }, { headers }) {
      const merged = hours.weekly.length < form.getValues("weekly").length;
      const saved = await read(
        api.admin.availability.$put({ json: { ...hours, ifVersion: version } }, { headers }),
      );
      toast(savedToast(merged));
      return saved;
    },
  });
  const { form, formProps, sending } = editor;
  return (
    <form {...formProps} className="grid grid-cols-1 gap-x-12 gap-y-6 xl:grid-cols-[1.5fr_1fr]">
      <WeeklyHours of={editor} />
      <div className="grid content-start gap-5">
        <SlotFields of={editor} />
        <EditNotice of={editor} />
        <SubmitButton sending={sending} busyLabel="Saving..." className="justify-self-end">
          Save hours
        </SubmitButton>
      </div>
    </form>
  );
}
