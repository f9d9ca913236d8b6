import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { replyBlanks, revisedSavedReplySchema, type SavedReply } from "#contracts/inbox.ts";
import { useSavedReplies } from "#web/features/inbox/reply-form.tsx";
import { api, read } from "#web/lib/api.ts";
import { useAction } from "#web/lib/use-action.ts";
import { DialogButton } from "#web/ui/dialog-button.tsx";
import { EditOrDelete } from "#web/ui/edit-or-delete.tsx";
import { TextArea, TextField } from "#web/ui/fields.tsx";
import { FormDialog } from "#web/ui/form-dialog.tsx";
import { Rows } from "#web/ui/rows.tsx";
import { Screen } from "#web/ui/screen.tsx";
import { Loaded } from "#web/ui/states.tsx";

const route = api.admin["saved-replies"];
const blanks = Object.entries(replyBlanks).map(
  ([word, meaning]) => `{{${word}}} is ${meaning.toLowerCase()}`,
);

interface Props {
  reply: Partial<SavedReply & { id: string; version: number }>;
  onClose: () => void;
}

function ReplyDialog({ reply: { id, ...reply }, onClose }: Props): ReactNode {
  return (
    <FormDialog
      title={id ? "Edit saved reply" : "New saved reply"}
      schema={revisedSavedReplySchema}
      defaults={{ title: "", text: "", version: 0, ...reply }}
      keepAs={`saved reply:${id ?? "new"}`}
      amends
      submitLabel="Save reply"
      failure="The reply was not saved"
      onClose={onClose}
      send={async (json, { headers, savedId = id }) => {
        if (savedId) await read(route[":id"].$put({ param: { id: savedId }, json }, { headers }));
        else await read(route.$post({ json }, { headers }));
        return { title: "Reply saved" };
      }}
    >
      {({ field }) => (
        <>
          <TextField label="Name" hint="Only the team sees it." {...field("title")} />
          <TextArea label="Text" rows={8} hint={`${blanks.join(", ")}.`} {...field("text")} />
        </>
      )}
    </FormDialog>
  );
}

export function Component(): ReactNode {
  const remove = useAction({
    run: (id: string) => read(route[":id"].$delete({ param: { id } })),
    success: { title: "Reply deleted" },
    failure: "The reply was not deleted",
  });
  return (
    <Screen
      title="Saved replies"
      description="Anyone on the team can insert one in a reply, with the person's name filled in, and change it there."
      actions={
        <DialogButton small dialog={(close) => <ReplyDialog reply={{}} onClose={close} />}>
          <Plus size={16} /> New saved reply
        </DialogButton>
      }
    >
      <div className="card rounded-xl p-4 sm:p-6">
        <Loaded query={useSavedReplies()}>
          {({ items }) => (
            <Rows
              items={items}
              empty="None has been saved yet."
              row={(reply) => ({
                main: reply.title,
                detail: reply.text,
                end: (
                  <EditOrDelete
                    name={reply.title}
                    dialog={(close) => <ReplyDialog reply={reply} onClose={close} />}
                    question="Delete this saved reply?"
                    consequence="It goes for the whole team."
                    onDelete={() => remove.mutate(reply.id)}
                  />
                ),
              })}
            />
          )}
        </Loaded>
      </div>
    </Screen>
  );
}
