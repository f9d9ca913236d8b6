import { useQueryClient } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useNavigate } from "react-router-dom";
import type * as z from "zod/mini";
import { adminPaths } from "#contracts/admin-paths.ts";
import { revisedWebinarSchema } from "#contracts/webinars.ts";
import { api, read } from "#web/lib/api.ts";
import { toast } from "#web/lib/toast.tsx";
import { useSaveForm } from "#web/lib/use-save-form.ts";
import { SubmitButton } from "#web/ui/button.tsx";
import { Dialog } from "#web/ui/dialog.tsx";
import { EditNotice } from "#web/ui/edit-notice.tsx";
import { Checkbox, TextArea, TextField } from "#web/ui/fields.tsx";
import { InstantField } from "#web/ui/instant-field.tsx";
import { PersonField } from "#web/ui/person-field.tsx";
import { type ManagedWebinar, webinarApi } from "./managed-webinar.tsx";

const valuesOf = (webinar?: ManagedWebinar): z.input<typeof revisedWebinarSchema> => ({
  version: webinar?.version ?? 0,
  title: webinar?.title ?? "",
  description: webinar?.description ?? "",
  presenter: webinar?.presenter ?? "",
  startsAt: webinar?.startsAt ?? "",
  minutes: webinar?.minutes ?? 60,
  joinUrl: webinar?.joinUrl ?? "",
  published: webinar?.published ?? true,
  illustrative: webinar?.illustrative ?? false,
});

/** With no webinar, it creates one. */
export function DetailsDialog({
  webinar,
  onClose,
}: {
  webinar?: ManagedWebinar;
  onClose: () => void;
}): ReactNode {
  const client = useQueryClient();
  const navigate = useNavigate();
  const editor = useSaveForm({
    schema: revisedWebinarSchema,
    stored: valuesOf(webinar),
    keepAs: `webinar:${webinar?.id ?? "new"}`,
    amends: true,
    failure: "The webinar was not saved",
    async save(json, { headers, savedId }) {
      const id = webinar?.id ?? savedId;
      const saved = await (id
        ? read(webinarApi.$put({ param: { id }, json }, { headers }))
        : read(api.admin.webinars.$post({ json }, { headers })));
      client.setQueryData(["webinar", saved.id], saved);
      toast({ title: "Webinar saved" });
      onClose();
      if (!webinar) void navigate(adminPaths.webinars(saved.id));
      return valuesOf(saved);
    },
  });
  const { form, formProps, field, sending } = editor;
  const expected = webinar?.state === "upcoming" && webinar.registrants > 0;
  return (
    <Dialog
      title={webinar ? "Edit or move the webinar" : "New webinar"}
      description={
        expected && "A new title, time, length or join link sends every registrant a calendar update."
      }
      onClose={onClose}
    >
      <form {...formProps} className="grid gap-4">
        <TextField label="Title" {...field("title")} />
        <TextArea label="Description" {...field("description")} />
        <PersonField label="Presenter" {...field("presenter")} />
        <div className="grid gap-4 sm:grid-cols-[2fr_1fr]">
          <InstantField control={form.control} name="startsAt" label="Starts" />
          <TextField label="Minutes" type="number" {...field("minutes", { valueAsNumber: true })} />
        </div>
        <TextField
          label="Join link"
          type="url"
          optional
          hint="From your meeting service. Only registrants see it, in their mail and on their dashboard."
          {...field("joinUrl")}
        />
        <Checkbox {...field("published")}>Published on the site</Checkbox>
        <Checkbox {...field("illustrative")}>Marked as an illustrative sample</Checkbox>
        <EditNotice of={editor} noun="webinar" />
        <SubmitButton sending={sending} busyLabel="Saving...">
          Save webinar
        </SubmitButton>
      </form>
    </Dialog>
  );
}
