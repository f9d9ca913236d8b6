import type { ReactNode } from "react";
import { type Entry, entrySchema } from "#contracts/desk.ts";
import { type Contact, contactApi } from "#web/features/contacts/contact.tsx";
import { type Conversation, useConversation } from "#web/features/inbox/conversation.ts";
import { NewsNotice } from "#web/features/inbox/news-notice.tsx";
import { ReplyForm } from "#web/features/inbox/reply-form.tsx";
import { read } from "#web/lib/api.ts";
import { toast } from "#web/lib/toast.tsx";
import { useSaveForm } from "#web/lib/use-save-form.ts";
import { SubmitButton } from "#web/ui/button.tsx";
import { EditNotice } from "#web/ui/edit-notice.tsx";
import { TextArea } from "#web/ui/fields.tsx";
import { Loaded } from "#web/ui/states.tsx";
import { Tabs } from "#web/ui/tabs.tsx";

const answers = "Counts as an answer. Nothing is sent.";
const wording = {
  note: {
    label: "Note",
    hint: "Not shown on their dashboard, but part of their data if they ask for it.",
    submit: "Add note",
    done: "Note added",
  },
  call: { label: "What was said", hint: answers, submit: "Log call", done: "Call logged" },
  "outside-reply": { label: "What you sent them", hint: answers, submit: "Log reply", done: "Reply logged" },
};

interface Props {
  contact: Contact;
  conversation: Conversation;
  kind: Entry["kind"];
}

function EntryForm({ contact, conversation, kind }: Props): ReactNode {
  const { label, hint, submit, done } = wording[kind];
  const editor = useSaveForm({
    schema: entrySchema,
    stored: { kind, text: "" },
    keepAs: `${kind}:${contact.id}`,
    failure: "That was not saved",
    async save(json, { headers }) {
      await read(contactApi.entries.$post({ param: { id: contact.id }, json }, { headers }));
      toast({ title: done });
      return undefined;
    },
  });
  const { field, formProps, sending } = editor;
  return (
    <form {...formProps} className="grid grid-cols-1 gap-4">
      <TextArea label={label} hint={hint} {...field("text")} />
      <EditNotice of={editor} />
      {kind !== "note" && <NewsNotice form={editor.form} conversation={conversation} />}
      <SubmitButton sending={sending} busyLabel="Saving..." small className="justify-self-end">
        {submit}
      </SubmitButton>
    </form>
  );
}

export function Composer({ contact }: { contact: Contact }): ReactNode {
  return (
    <div className="card rounded-xl p-4 sm:p-6">
      <Loaded query={useConversation(contact.id)}>
        {(conversation) => (
          <Tabs
            label="Add to the timeline"
            keepPanels
            tabs={{
              Reply: <ReplyForm {...{ contact, conversation }} />,
              Notes: <EntryForm {...{ contact, conversation }} kind="note" />,
              Call: <EntryForm {...{ contact, conversation }} kind="call" />,
              "Outside reply": <EntryForm {...{ contact, conversation }} kind="outside-reply" />,
            }}
          />
        )}
      </Loaded>
    </div>
  );
}
