import type { InferResponseType } from "hono/client";
import { type ReactNode, useState } from "react";
import { leadFromMailSchema } from "#contracts/inbox.ts";
import { PersonSearch } from "#web/features/contacts/person-search.tsx";
import { api, read } from "#web/lib/api.ts";
import { longDateTime } from "#web/lib/dates.ts";
import { useAction } from "#web/lib/use-action.ts";
import { Button } from "#web/ui/button.tsx";
import { ConfirmButton } from "#web/ui/confirm-button.tsx";
import { Dialog } from "#web/ui/dialog.tsx";
import { Facts } from "#web/ui/facts.tsx";
import { TextField } from "#web/ui/fields.tsx";
import { FormDialog } from "#web/ui/form-dialog.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { Loaded } from "#web/ui/states.tsx";
import { Files } from "./files.tsx";
import { Folded, useMessage } from "./mail-body.tsx";

const route = api.admin.unsorted[":id"];

interface Step {
  message: InferResponseType<(typeof api.admin.messages)[":id"]["$get"]>;
  onBack: () => void;
  onDone: () => void;
}

function AttachDialog({ message: { id, sender }, onBack, onDone }: Step): ReactNode {
  const [q, setQ] = useState(sender);
  const attach = useAction({
    run: (contactId: string) => read(route.attach.$post({ param: { id }, json: { contactId } })).then(onDone),
    success: { title: "Attached", description: "It is on their timeline." },
    failure: "The message was not attached",
  });
  return (
    <Dialog
      title="Attach to a person"
      description="Anyone can put any address in From, so judge by what it says."
      onClose={onBack}
    >
      <PersonSearch
        q={q}
        onSearch={setQ}
        noMatch="No contact matches."
        canBeChosen={({ hasContact }) => hasContact}
        onChoose={attach.mutate}
      />
    </Dialog>
  );
}

function LeadDialog({ message: { id, sender, senderName }, onBack, onDone }: Step): ReactNode {
  return (
    <FormDialog
      title="Make it a lead"
      description="They will wait in the inbox. No receipt is sent. If a contact has this address, the lead is theirs."
      schema={leadFromMailSchema}
      defaults={{ name: senderName ?? "", email: sender, company: "" }}
      keepAs={`lead from:${id}`}
      submitLabel="Add lead"
      failure="The lead was not added"
      onClose={onBack}
      send={async (json, { headers }) => {
        await read(route.lead.$post({ param: { id }, json }, { headers }));
        onDone();
        return { title: "Lead added", description: "They are waiting in the inbox." };
      }}
    >
      {({ field }) => (
        <>
          <TextField label="Name" {...field("name")} />
          <TextField label="Email" type="email" {...field("email")} />
          <TextField label="Company" optional {...field("company")} />
        </>
      )}
    </FormDialog>
  );
}

export function UnsortedDialog({ id, onClose }: { id: string; onClose: () => void }): ReactNode {
  const query = useMessage(id);
  const [Next, setNext] = useState<typeof AttachDialog>();
  const discard = useAction({
    run: () => read(route.$delete({ param: { id } })).then(onClose),
    success: { title: "Discarded" },
    failure: "The message was not discarded",
  });
  const message = query.data;
  if (message && Next) return <Next message={message} onBack={() => setNext(undefined)} onDone={onClose} />;
  const choices = message && !message.contactId && (
    <>
      <ConfirmButton
        variant="quiet"
        small
        question="Discard this message?"
        consequence="It is deleted with its attachments, and its sender is not told."
        confirmLabel="Discard"
        onConfirm={() => discard.mutate()}
      >
        Discard
      </ConfirmButton>
      <Button variant="secondary" small onClick={() => setNext(() => AttachDialog)}>
        Attach to a person
      </Button>
      <Button small onClick={() => setNext(() => LeadDialog)}>
        Make it a lead
      </Button>
    </>
  );
  return (
    <Dialog
      title={message?.subject ?? "Message"}
      onClose={onClose}
      className="max-h-[90dvh] max-w-2xl wrap-anywhere"
      footer={choices}
    >
      <Loaded query={query}>
        {({ sender, senderName, others, createdAt, text, files, folded, contactId }) => (
          <div className="grid grid-cols-1 gap-4 text-sm">
            <Notice>{contactId && "This has been sorted already."}</Notice>
            <Facts
              facts={{
                From: senderName ? `${senderName}, ${sender}` : sender,
                Cc: others.join(", ") || null,
                Arrived: longDateTime(createdAt),
              }}
            />
            <p className="rounded-lg border bg-sunken p-4 whitespace-pre-wrap">{text || "It has no text."}</p>
            <Files files={files} />
            {folded && <Folded id={id} />}
          </div>
        )}
      </Loaded>
    </Dialog>
  );
}
