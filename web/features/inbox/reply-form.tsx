import { useQuery } from "@tanstack/react-query";
import { type ReactNode, use, useEffect, useState } from "react";
import { useWatch } from "react-hook-form";
import { type AttachedFile, fillSavedReply, replyFormSchema } from "#contracts/inbox.ts";
import { limits } from "#contracts/limits.ts";
import { useSession } from "#web/features/accounts/session.ts";
import { type Contact, contactApi } from "#web/features/contacts/contact.tsx";
import { api, read } from "#web/lib/api.ts";
import { firm } from "#web/lib/site.ts";
import { toast } from "#web/lib/toast.tsx";
import { UnsavedTextOwner, unsavedText } from "#web/lib/unsaved-text.ts";
import { withinLimit } from "#web/lib/upload.ts";
import { useAction } from "#web/lib/use-action.ts";
import { useSaveForm } from "#web/lib/use-save-form.ts";
import { SubmitButton } from "#web/ui/button.tsx";
import { EditNotice } from "#web/ui/edit-notice.tsx";
import { Options, SelectField, TextArea, TextField } from "#web/ui/fields.tsx";
import { FileButton } from "#web/ui/file-button.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { type Conversation, newestOf } from "./conversation.ts";
import { Files } from "./files.tsx";
import { NewsNotice } from "./news-notice.tsx";
import { SignatureDialog } from "./signature-dialog.tsx";

type Thread = Pick<Conversation["threads"][number], "id" | "subject">;

const subjectIn = (thread: Thread | undefined): string =>
  (thread ? `Re: ${thread.subject}` : `Your message to ${firm().name}`).slice(0, limits.title).toWellFormed();

export const useSavedReplies = () =>
  useQuery({ queryKey: ["saved replies"], queryFn: () => read(api.admin["saved-replies"].$get()) });

function SavedReplyChoice({ onChoose }: { onChoose: (text: string) => void }): ReactNode {
  const items = useSavedReplies().data?.items ?? [];
  const [chosen, setChosen] = useState("");
  const text = items.find(({ id }) => id === chosen)?.text;
  if (items.length === 0) return null;
  // Not on the choice itself, which the arrow keys make at every step.
  return (
    <div className="flex min-w-0 gap-2">
      <select
        aria-label="Saved reply"
        value={chosen}
        onChange={({ target }) => setChosen(target.value)}
        className="control min-h-9 max-w-48 py-1 pl-2.5 text-sm"
      >
        <Options
          options={{ "": "Saved replies", ...Object.fromEntries(items.map(({ id, title }) => [id, title])) }}
        />
      </select>
      {text && (
        <button
          type="button"
          className="link text-sm"
          onClick={() => {
            onChoose(text);
            setChosen("");
          }}
        >
          Insert
        </button>
      )}
    </div>
  );
}

export function ReplyForm({
  contact,
  conversation,
}: {
  contact: Contact;
  conversation: Conversation;
}): ReactNode {
  const { threads, signature, answersComeBack, mostBytes } = conversation;
  const param = { id: contact.id };
  const user = useSession();
  const keepAs = `reply:${contact.id}`;
  const owner = use(UnsavedTextOwner);
  const [thread, setThread] = useState((): Thread | undefined => {
    const begunIn: Thread | undefined = unsavedText(owner, keepAs)?.changes.begunIn;
    return begunIn ? (threads.some(({ id }) => id === begunIn.id) ? begunIn : undefined) : threads[0];
  });
  const [signing, setSigning] = useState(false);
  const editor = useSaveForm({
    schema: replyFormSchema,
    stored: { threadId: thread?.id ?? "", subject: subjectIn(thread), cc: "", text: "", attachments: [] },
    keepAs,
    failure: "The reply was not sent",
    async save(reply, { headers }) {
      await read(
        contactApi.replies.$post({ param, json: { ...reply, seenId: newestOf(conversation) } }, { headers }),
      );
      toast({ title: "Reply queued", description: "The timeline shows when it has gone." });
      return undefined;
    },
  });
  const { form, field, formProps, sending } = editor;
  const [text, threadId, cc, attached] = useWatch({
    control: form.control,
    name: ["text", "threadId", "cc", "attachments"],
  });
  const files = (attached ?? []) as AttachedFile[];
  const begun = text !== "";
  // A reply that has been begun keeps its thread and its subject, whatever comes meanwhile, and through a reload.
  // biome-ignore lint/correctness/useExhaustiveDependencies: the form is asked, since kept text is there a render sooner
  useEffect(() => {
    const { text, begunIn } = form.getValues();
    if (text === "") setThread(threads[0]);
    const offered = { id: thread?.id ?? "a new thread", subject: thread?.subject ?? "" };
    if (Boolean(begunIn) === (text === "")) form.setValue("begunIn", text === "" ? undefined : offered);
  }, [begun, threads]);
  const elsewhere = threads.filter(({ id, waits }) => waits && threadId && id !== threadId);

  const filesNow = (): AttachedFile[] => (form.getValues("attachments") ?? []) as AttachedFile[];
  const attach = useAction({
    async run(file: File) {
      const upload = withinLimit(file, mostBytes, file.type || undefined);
      if (filesNow().length >= limits.replyFiles)
        throw new Error(`A reply can have ${limits.replyFiles} files at most.`);
      if (filesNow().reduce((sum, { bytes }) => sum + bytes, file.size) > mostBytes)
        throw new Error(`A reply's files can be ${mostBytes / 1024 / 1024} MB in all.`);
      const stored = await read(contactApi.attachments.$post({ param, query: { name: file.name } }, upload));
      form.setValue("attachments", [...filesNow(), stored]);
    },
    failure: "The file was not attached",
  });

  if (contact.doNotContactAt)
    return (
      <p className="text-sm text-muted">You cannot write to them while they are marked do-not-contact.</p>
    );
  const uncopied =
    threads
      .find(({ id }) => id === threadId)
      ?.others.filter((address) => !String(cc).toLowerCase().includes(address)) ?? [];
  const copyThem = (): void => form.setValue("cc", [cc, ...uncopied].filter(Boolean).join(", "));
  return (
    <>
      <form {...formProps} className="grid grid-cols-1 gap-4">
        <div className="grid grid-cols-1 gap-4 sm:grid-cols-2">
          {threads.length > 0 && (
            <SelectField
              label="Thread"
              value={String(threadId ?? "")}
              onChange={({ target: { value } }) => {
                const untouched =
                  form.getValues("subject") === subjectIn(threads.find(({ id }) => id === threadId));
                form.setValue("threadId", value);
                if (untouched) form.setValue("subject", subjectIn(threads.find(({ id }) => id === value)));
              }}
            >
              <Options
                options={{
                  ...Object.fromEntries(threads.map(({ id, subject }) => [id, subject])),
                  "": "A new thread",
                }}
              />
            </SelectField>
          )}
          <TextField label="Subject" {...field("subject")} />
          <div className={threads.length > 0 ? "sm:col-span-2" : ""}>
            <TextField label="Cc" optional autoCapitalize="none" {...field("cc")} />
            {uncopied.length > 0 && (
              <button
                type="button"
                className="link mt-1.5 text-left text-sm wrap-anywhere"
                onClick={copyThem}
              >
                Copy {uncopied.join(", ")}, who {uncopied.length > 1 ? "are" : "is"} on this thread
              </button>
            )}
          </div>
        </div>
        <TextArea
          label="Message"
          hint={
            conversation.stopped.some(({ email }) => email === contact.email)
              ? "It cannot be sent until their address is corrected, or the bounce is cleared."
              : `It goes to ${contact.email}. Their answer will ${answersComeBack ? "come to this page" : `go to ${user?.email}`}.`
          }
          {...field("text")}
        />
        <p className="border-l-2 pl-3 text-sm whitespace-pre-wrap text-muted wrap-anywhere">
          {signature && `${signature}\n`}
          <button type="button" aria-haspopup="dialog" className="link" onClick={() => setSigning(true)}>
            {signature ? "Edit your signature" : "Add your signature"}
          </button>
        </p>
        <Files
          files={files}
          onRemove={(id) =>
            form.setValue(
              "attachments",
              files.filter((file) => file.id !== id),
            )
          }
        />
        <Notice tone="failure">{form.formState.errors.attachments?.message}</Notice>
        <Notice>
          {elsewhere.length > 0 &&
            `They also wait for a reply to ${elsewhere.map(({ subject }) => `“${subject}”`).join(", ")}, so they will stay in the inbox.`}
        </Notice>
        <EditNotice of={editor} />
        <NewsNotice form={form} conversation={conversation} />
        <div className="flex flex-wrap items-center gap-2">
          <FileButton accept="" disabled={attach.isPending} onChoose={attach.mutate}>
            {attach.isPending ? "Attaching..." : "Attach a file"}
          </FileButton>
          <SavedReplyChoice
            onChoose={(saved) => {
              form.setValue(
                "text",
                [text.trimEnd(), fillSavedReply(saved, contact)].filter(Boolean).join("\n\n"),
              );
              form.setFocus("text");
            }}
          />
          <SubmitButton
            sending={sending || attach.isPending}
            busyLabel={sending ? "Sending..." : "Send reply"}
            small
            className="ml-auto"
          >
            Send reply
          </SubmitButton>
        </div>
      </form>
      {signing && <SignatureDialog text={signature} onClose={() => setSigning(false)} />}
    </>
  );
}
