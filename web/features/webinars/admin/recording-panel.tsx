import { useQueryClient } from "@tanstack/react-query";
import type { ReactNode } from "react";
import type * as z from "zod/mini";
import { recordingFormSchema } from "#contracts/webinars.ts";
import { read } from "#web/lib/api.ts";
import { longDateTime } from "#web/lib/dates.ts";
import { toast } from "#web/lib/toast.tsx";
import { useAction } from "#web/lib/use-action.ts";
import { useSaveForm } from "#web/lib/use-save-form.ts";
import { SubmitButton } from "#web/ui/button.tsx";
import { ConfirmButton } from "#web/ui/confirm-button.tsx";
import { EditNotice } from "#web/ui/edit-notice.tsx";
import { TextField } from "#web/ui/fields.tsx";
import { MarkdownFormField } from "#web/ui/markdown-field.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { Panel } from "#web/ui/panel.tsx";
import { type ManagedWebinar, webinarApi } from "./managed-webinar.tsx";

function MailOffer({ webinar }: { webinar: ManagedWebinar }): ReactNode {
  const { id, registrants, recordingMailedAt, state } = webinar;
  const send = useAction({
    run: () => read(webinarApi.recording.mail.$post({ param: { id } })),
    success: { title: "Mail to registrants queued" },
    failure: "Error mailing registrants",
  });
  if (recordingMailedAt)
    return <Notice>The mail to registrants was queued on {longDateTime(recordingMailedAt)}.</Notice>;
  if (state !== "recorded" || registrants === 0) return null;
  return (
    <Notice>
      <p className="mb-3">Registrants have not been told that this is on demand.</p>
      <ConfirmButton
        variant="primary"
        small
        disabled={send.isPending}
        question={registrants === 1 ? "Mail the one registrant?" : `Mail ${registrants} registrants?`}
        consequence="Each gets a link to the webinar's page. This can be sent only once."
        confirmLabel="Send"
        onConfirm={() => send.mutate()}
      >
        Mail registrants
      </ConfirmButton>
    </Notice>
  );
}

const valuesOf = ({ recordingUrl, notes, version }: ManagedWebinar): z.input<typeof recordingFormSchema> => ({
  recordingUrl: recordingUrl ?? "",
  notes: notes ?? "",
  version,
});

export function RecordingPanel({ webinar }: { webinar: ManagedWebinar }): ReactNode {
  const client = useQueryClient();
  const { id, state, startsAt } = webinar;
  const editor = useSaveForm({
    schema: recordingFormSchema,
    stored: valuesOf(webinar),
    keepAs: `recording:${id}`,
    amends: true,
    failure: "The recording was not saved",
    async save({ version, ...recording }, { headers }) {
      const json = { ...recording, ifVersion: version };
      const saved = await read(webinarApi.recording.$put({ param: { id }, json }, { headers }));
      client.setQueryData(["webinar", id], saved);
      toast({ title: saved.kind === "recorded" ? "Recording saved" : "Recording removed" });
      return valuesOf(saved);
    },
  });
  const { form, formProps, field, sending } = editor;
  function remove(): void {
    form.setValue("recordingUrl", "");
    form.setValue("notes", "");
    void formProps.onSubmit();
  }
  if (new Date(startsAt) > new Date()) {
    return <Panel title="Recording" description="You can attach one here once the webinar has started." />;
  }
  return (
    <Panel title="Recording" description="A link, notes or both put the webinar in the On-demand list.">
      <MailOffer webinar={webinar} />
      <form {...formProps} className="grid gap-4">
        <TextField
          label="Recording link"
          type="url"
          hint="A YouTube or Vimeo video plays on the page. Any other https link opens in a new tab."
          {...field("recordingUrl")}
        />
        <MarkdownFormField control={form.control} name="notes" label="Notes" compact />
        <EditNotice of={editor} noun="recording" />
        <div className="flex flex-wrap justify-end gap-2">
          {state === "recorded" && (
            <ConfirmButton
              variant="quiet"
              small
              disabled={sending}
              question="Remove this recording?"
              consequence="The link and the notes are deleted, and the webinar leaves the On-demand list."
              confirmLabel="Remove"
              onConfirm={remove}
            >
              Remove recording
            </ConfirmButton>
          )}
          <SubmitButton sending={sending} busyLabel="Saving..." small>
            {state === "recorded" ? "Save recording" : "Attach recording"}
          </SubmitButton>
        </div>
      </form>
    </Panel>
  );
}
