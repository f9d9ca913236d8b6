import { useQueryClient } from "@tanstack/react-query";
import { type ReactNode, useRef } from "react";
import { useWatch } from "react-hook-form";
import { useNavigate, useSearchParams } from "react-router-dom";
import type * as z from "zod/mini";
import { adminPaths } from "#contracts/admin-paths.ts";
import { limits } from "#contracts/limits.ts";
import { revisedIssueSchema } from "#contracts/newsletter.ts";
import { useSegmentNames } from "#web/features/contacts/segments.ts";
import { read } from "#web/lib/api.ts";
import { longDateTime } from "#web/lib/dates.ts";
import type { Toast } from "#web/lib/toast.tsx";
import { useAction } from "#web/lib/use-action.ts";
import { useSaveForm } from "#web/lib/use-save-form.ts";
import { Button } from "#web/ui/button.tsx";
import { ConfirmButton } from "#web/ui/confirm-button.tsx";
import { DialogButton } from "#web/ui/dialog-button.tsx";
import { EditNotice } from "#web/ui/edit-notice.tsx";
import { Options, SelectField, TextField } from "#web/ui/fields.tsx";
import { MarkdownFormField } from "#web/ui/markdown-field.tsx";
import { MarkdownPreview } from "#web/ui/markdown-preview.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { type Issue, issuesApi, subscribersInWords, useAudience, useTopics } from "./issue.tsx";
import { ScheduleDialog, ScheduleNotice } from "./schedule.tsx";

type Values = z.input<typeof revisedIssueSchema>;

/** Each button saves first, so that what is sent is what is on the screen. */
const afterSaving = {
  nothing: async (): Promise<Toast> => ({ title: "Draft saved" }),
  async test(id: string): Promise<Toast> {
    const { to, status, reason } = await read(issuesApi[":id"].test.$post({ param: { id } }));
    if (status === "sent") return { title: "Test sent", description: `The provider accepted it for ${to}.` };
    if (!reason) return { title: "Test queued", description: "It is waiting its turn behind other mail." };
    const title =
      status === "waiting" ? "The test has not gone, and will be tried again" : "The test was refused";
    return { title, description: reason, tone: "failure" };
  },
  async schedule(id: string, at: string): Promise<Toast> {
    await read(issuesApi[":id"].schedule.$put({ param: { id }, json: { at } }));
    return { title: "Scheduled", description: `It goes on ${longDateTime(at)}.` };
  },
  async send(id: string): Promise<Toast> {
    await read(issuesApi[":id"].send.$post({ param: { id } }));
    return { title: "Sending has begun", description: "It carries on if you leave this page." };
  },
};

const valuesOf = (issue?: Issue, segmentId = ""): Values => ({
  subject: issue?.subject ?? "",
  content: issue?.content ?? "",
  segmentId: issue ? (issue.segmentId ?? "") : segmentId,
  topicId: issue?.topicId ?? "",
  version: issue?.version ?? 0,
});

export function IssueEditor({ issue }: { issue?: Issue }): ReactNode {
  const client = useQueryClient();
  const navigate = useNavigate();
  const [search] = useSearchParams();
  const [segments, topics] = [useSegmentNames(), useTopics().data?.items ?? []];
  const dueAt = useRef("");
  const pressed = useRef<keyof typeof afterSaving>(undefined);
  const following = useAction({
    run: ({ step, id }: { step: keyof typeof afterSaving; id: string }) =>
      afterSaving[step](id, dueAt.current),
    success: (outcome) => outcome,
    failure: "The draft was saved, but not sent",
  });

  const editor = useSaveForm({
    schema: revisedIssueSchema,
    stored: valuesOf(issue, search.get("segment") ?? ""),
    keepAs: `issue:${issue?.id ?? "new"}`,
    amends: true,
    failure: "The issue was not saved",
    async save(json, { headers, savedId }) {
      const id = issue?.id ?? savedId;
      const saved = await (id
        ? read(issuesApi[":id"].$put({ param: { id }, json }, { headers }))
        : read(issuesApi.$post({ json }, { headers })));
      client.setQueryData(["issue", saved.id], saved);
      following.mutate({ step: pressed.current ?? "nothing", id: saved.id });
      if (!issue) void navigate(adminPaths.newsletter(saved.id), { replace: true });
      return valuesOf(saved);
    },
  });
  const { form, formProps, field } = editor;
  const sending = editor.sending || following.isPending;
  const content = useWatch({ control: form.control, name: "content" });

  const aim = { segmentId: form.watch("segmentId") ?? "", topicId: form.watch("topicId") ?? "" };
  const audience = useAudience(aim);

  async function press(button: keyof typeof afterSaving): Promise<void> {
    if (pressed.current) return;
    pressed.current = button;
    await formProps.onSubmit();
    pressed.current = undefined;
  }

  const cannotMail = sending || !audience || audience.obstacle !== null;
  const readers = subscribersInWords(audience?.subscribers ?? 0);
  return (
    <form {...formProps} aria-label="Issue" className="card grid grid-cols-1 gap-5 rounded-xl p-4 sm:p-6">
      {issue && <ScheduleNotice issue={issue} />}
      <TextField label="Subject" autoComplete="off" {...field("subject")} />
      <div className="grid grid-cols-1 gap-5 lg:grid-cols-2">
        <SelectField label="Segment" {...field("segmentId")} value={aim.segmentId}>
          <Options options={{ "": "Every subscriber", ...segments }} />
        </SelectField>
        <SelectField
          label="Topic"
          hint={aim.topicId && "Those who have turned this topic off do not get it."}
          {...field("topicId")}
          value={aim.topicId}
        >
          <Options
            options={{
              "": "No topic",
              ...Object.fromEntries(topics.map(({ id, name }) => [id, name])),
            }}
          />
        </SelectField>
        <MarkdownFormField
          control={form.control}
          name="content"
          label="Content"
          hint={`Up to ${limits.issue.toLocaleString("en")} characters. Our postal address and an unsubscribe link are added.`}
        />
        <MarkdownPreview source={content} />
      </div>
      <EditNotice of={editor} noun="issue" />
      <Notice tone="warning">{audience?.obstacle}</Notice>
      <div className="flex flex-wrap justify-end gap-2 max-sm:*:grow">
        <Button variant="secondary" disabled={sending} onClick={() => press("nothing")}>
          {issue?.dueAt ? "Save changes" : "Save draft"}
        </Button>
        <Button variant="secondary" disabled={cannotMail} onClick={() => press("test")}>
          Send me a test
        </Button>
        <DialogButton
          variant="secondary"
          disabled={cannotMail}
          dialog={(close) => (
            <ScheduleDialog
              at={issue?.dueAt}
              onClose={close}
              onChoose={(at) => {
                dueAt.current = at;
                void press("schedule");
              }}
            />
          )}
        >
          {issue?.dueAt ? "Change its time" : "Schedule"}
        </DialogButton>
        <ConfirmButton
          variant="primary"
          disabled={cannotMail || audience.subscribers === 0}
          question={`Send this issue to ${readers}?`}
          consequence="It cannot be edited afterwards, and mail that has gone cannot be recalled."
          confirmLabel="Send now"
          onConfirm={() => press("send")}
        >
          Send to {readers}
        </ConfirmButton>
      </div>
    </form>
  );
}
