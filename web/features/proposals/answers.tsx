// What the holder of a proposal's link can do.
import { useQueryClient } from "@tanstack/react-query";
import type { ReactNode } from "react";
import * as z from "zod/mini";
import { longDay } from "#contracts/days.ts";
import { money } from "#contracts/money.ts";
import { acceptanceFields, declineSchema, proposalQuestionSchema } from "#contracts/proposals.ts";
import { api, read } from "#web/lib/api.ts";
import { toast } from "#web/lib/toast.tsx";
import { useApiForm } from "#web/lib/use-api-form.ts";
import { SubmitButton } from "#web/ui/button.tsx";
import { DialogButton } from "#web/ui/dialog-button.tsx";
import { Checkbox, TextArea, TextField } from "#web/ui/fields.tsx";
import { FormDialog } from "#web/ui/form-dialog.tsx";
import { Panel } from "#web/ui/panel.tsx";
import type { Paper } from "./paper.tsx";

const route = api.proposals;
const acceptFormSchema = z.object(acceptanceFields);

export function AcceptPanel({ paper, token }: { paper: Paper; token: string }): ReactNode {
  const client = useQueryClient();
  const { formProps, field, sending } = useApiForm({
    schema: acceptFormSchema,
    defaults: { name: "" },
    failure: "The proposal was not accepted",
    ifDoneAlready: "This page now shows how the proposal stands.",
    async send(json) {
      await read(route.accept.$post({ json: { ...json, token } }))
        .catch(async (error: unknown) => {
          // After a lost answer, the record says whether it went through.
          const now = await read(route.$get({ query: { token } })).catch(() => undefined);
          if (now?.proposal?.acceptance?.name !== json.name) throw error;
        })
        .finally(() => client.invalidateQueries());
      toast({
        title: "Thank you",
        description: "Your acceptance is recorded, and a copy is on its way to you.",
      });
    },
  });
  return (
    <Panel
      title="Accept this proposal"
      description={`${money(paper.totalMinor, paper.currency)} in all, if you accept by the end of ${longDay(paper.validUntil)}.`}
    >
      <form {...formProps} className="grid grid-cols-1 gap-4">
        <TextField label="Your full name" autoComplete="name" {...field("name")} />
        <Checkbox {...field("authorised")}>{paper.declaration}</Checkbox>
        <SubmitButton sending={sending} busyLabel="Recording...">
          Accept the proposal
        </SubmitButton>
        <p className="text-xs text-muted">
          We keep this exact version with your name, the time and your network address, and mail you a copy.
          That is a recorded acceptance, not a qualified electronic signature.
        </p>
      </form>
    </Panel>
  );
}

export function OtherAnswers({ token }: { token: string }): ReactNode {
  const asking = (close: () => void): ReactNode => (
    <FormDialog
      title="Ask a question"
      description="We answer by mail. Asking commits you to nothing."
      schema={proposalQuestionSchema}
      defaults={{ token, message: "" }}
      submitLabel="Send the question"
      failure="The question was not sent"
      onClose={close}
      send={async (json, { headers }) => {
        await read(route.questions.$post({ json }, { headers }));
        return { title: "Question sent", description: "We will answer by mail." };
      }}
    >
      {({ field }) => <TextArea label="Your question" {...field("message")} />}
    </FormDialog>
  );
  const declining = (close: () => void): ReactNode => (
    <FormDialog
      title="Decline this proposal?"
      description="It cannot be accepted afterwards, but we can send you another."
      schema={declineSchema}
      defaults={{ token, reason: "" }}
      submitLabel="Decline the proposal"
      danger
      failure="The proposal was not declined"
      onClose={close}
      send={async (json) => {
        await read(route.decline.$post({ json }));
        return { title: "Proposal declined", description: "Thank you for telling us." };
      }}
    >
      {({ field }) => <TextArea label="Your reason" optional {...field("reason")} />}
    </FormDialog>
  );
  return (
    <div className="flex flex-wrap gap-2 *:grow">
      <DialogButton variant="secondary" small dialog={asking}>
        Ask a question
      </DialogButton>
      <DialogButton variant="secondary" small dialog={declining}>
        Decline
      </DialogButton>
    </div>
  );
}
