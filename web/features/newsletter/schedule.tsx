import type { ReactNode } from "react";
import * as z from "zod/mini";
import { scheduleSchema } from "#contracts/newsletter.ts";
import { read } from "#web/lib/api.ts";
import { longDateTime } from "#web/lib/dates.ts";
import { useAction } from "#web/lib/use-action.ts";
import { FormDialog } from "#web/ui/form-dialog.tsx";
import { InstantField } from "#web/ui/instant-field.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { type Issue, issuesApi } from "./issue.tsx";

const futureSchema = scheduleSchema.check(
  z.refine(({ at }) => Date.parse(at) > Date.now(), {
    path: ["at"],
    error: "To schedule it, give a future time",
  }),
);

export function ScheduleDialog({
  at,
  onChoose,
  onClose,
}: {
  at: string | null | undefined;
  onChoose: (at: string) => void;
  onClose: () => void;
}): ReactNode {
  return (
    <FormDialog
      title="Schedule this issue"
      description="It is saved now, and goes within a minute of that time, to whoever is in its audience then."
      schema={futureSchema}
      defaults={{ at: at ?? "" }}
      submitLabel="Schedule it"
      failure="It was not scheduled"
      onClose={onClose}
      send={async (values) => void onChoose(values.at)}
    >
      {({ form }) => <InstantField control={form.control} name="at" label="Send at" />}
    </FormDialog>
  );
}

export function ScheduleNotice({ issue: { id, dueAt, dueProblem } }: { issue: Issue }): ReactNode {
  const cancel = useAction({
    run: () => read(issuesApi[":id"].schedule.$delete({ param: { id } })),
    success: { title: "It is a draft again" },
    failure: "It is still scheduled",
  });
  if (!dueAt)
    return <Notice tone="failure">{dueProblem && `It was not sent at its time. ${dueProblem}`}</Notice>;
  return (
    <Notice tone="warning">
      It goes on {longDateTime(dueAt)}, as it was last saved.{" "}
      <button type="button" className="link" onClick={() => cancel.mutate()}>
        Cancel the schedule
      </button>
    </Notice>
  );
}
