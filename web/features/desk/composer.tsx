import { type ReactNode, useEffect } from "react";
import { useWatch } from "react-hook-form";
import { type Entry, entrySchema, type Reply, replySchema } from "#contracts/desk.ts";
import { useSession } from "#web/features/accounts/session.ts";
import { type Contact, contactApi } from "#web/features/contacts/contact.tsx";
import { read } from "#web/lib/api.ts";
import { firm } from "#web/lib/site.ts";
import { toast } from "#web/lib/toast.tsx";
import { type SaveForm, useSaveForm } from "#web/lib/use-save-form.ts";
import { SubmitButton } from "#web/ui/button.tsx";
import { EditNotice } from "#web/ui/edit-notice.tsx";
import { TextArea, TextField } from "#web/ui/fields.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { Tabs } from "#web/ui/tabs.tsx";

// Ids sort by time, and this one first.
const beforeAnyLead = "00000000-0000-0000-0000-000000000000";

interface Answering {
  editor: SaveForm<Reply, Reply> | SaveForm<Entry, Entry>;
  contact: Contact;
}

/** Notes which leads there were when the writing began, so that one which arrives meanwhile is not taken as answered. */
function NewLeadNotice({ editor, contact: { newestLeadId } }: Answering): ReactNode {
  const { control, setValue } = editor.form as SaveForm<Reply, Reply>["form"];
  const [text, noted] = useWatch({ control, name: ["text", "upToLeadId"] });
  const begun = text !== "";
  useEffect(() => {
    if (begun && !noted) setValue("upToLeadId", newestLeadId ?? beforeAnyLead);
    if (!begun && noted) setValue("upToLeadId", undefined);
  }, [begun, noted, newestLeadId, setValue]);
  if (!noted || !newestLeadId || newestLeadId <= noted) return null;
  return (
    <Notice tone="warning">
      They have written again since you began. That message will still wait, unless{" "}
      <button type="button" className="link" onClick={() => setValue("upToLeadId", newestLeadId)}>
        this answers it too
      </button>
      .
    </Notice>
  );
}

function ReplyForm({ contact }: { contact: Contact }): ReactNode {
  const user = useSession();
  const editor = useSaveForm({
    schema: replySchema,
    stored: { subject: `Your message to ${firm().name}`, text: "" },
    keepAs: `reply:${contact.id}`,
    failure: "The reply was not sent",
    async save(json, { headers }) {
      await read(contactApi.replies.$post({ param: { id: contact.id }, json }, { headers }));
      toast({ title: "Reply queued", description: "The timeline shows when it has gone." });
      return undefined;
    },
  });
  const { field, formProps, sending } = editor;
  if (contact.doNotContactAt)
    return (
      <p className="text-sm text-muted">You cannot write to them while they are marked do-not-contact.</p>
    );
  return (
    <form {...formProps} className="grid grid-cols-1 gap-4">
      <TextField label="Subject" {...field("subject")} />
      <TextArea label="Message" hint={`Their answer will go to ${user?.email}.`} {...field("text")} />
      <EditNotice of={editor} />
      <NewLeadNotice editor={editor} contact={contact} />
      <SubmitButton sending={sending} busyLabel="Sending..." small className="justify-self-end">
        Send reply
      </SubmitButton>
    </form>
  );
}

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

function EntryForm({ contact, kind }: { contact: Contact; kind: Entry["kind"] }): ReactNode {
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
      {kind !== "note" && <NewLeadNotice editor={editor} contact={contact} />}
      <SubmitButton sending={sending} busyLabel="Saving..." small className="justify-self-end">
        {submit}
      </SubmitButton>
    </form>
  );
}

export function Composer({ contact }: { contact: Contact }): ReactNode {
  return (
    <div className="card rounded-xl p-4 sm:p-6">
      <Tabs
        label="Add to the timeline"
        keepPanels
        tabs={{
          Reply: <ReplyForm contact={contact} />,
          Notes: <EntryForm contact={contact} kind="note" />,
          Call: <EntryForm contact={contact} kind="call" />,
          "Outside reply": <EntryForm contact={contact} kind="outside-reply" />,
        }}
      />
    </div>
  );
}
