import { useQueryClient } from "@tanstack/react-query";
import { type ReactNode, useRef } from "react";
import { useWatch } from "react-hook-form";
import { useNavigate } from "react-router-dom";
import { adminPaths } from "#contracts/admin-paths.ts";
import { pieceFormSchema, type RevisedPiece } from "#contracts/publishing.ts";
import { api, read } from "#web/lib/api.ts";
import { longDateTime } from "#web/lib/dates.ts";
import { type Toast, toast } from "#web/lib/toast.tsx";
import { type SaveAttempt, useSaveForm } from "#web/lib/use-save-form.ts";
import { Button } from "#web/ui/button.tsx";
import { EditNotice } from "#web/ui/edit-notice.tsx";
import { DraftNotice } from "./draft-notice.tsx";
import { PdfPanel, pdfProblem } from "./pdf-panel.tsx";
import { pieceValues, type StoredPiece } from "./piece.ts";
import { FurtherFields, MainFields } from "./piece-fields.tsx";
import { RevisionsPanel } from "./revisions-panel.tsx";

type Intent = "draft" | "publish" | "unpublish";

const isFuture = (time: string | null | undefined): boolean => Boolean(time && new Date(time) > new Date());

function savedToast({ state, title, publishedAt, draft, draftDueAt }: StoredPiece): Toast {
  if (draftDueAt)
    return { title: "Changes scheduled", description: `They go live on ${longDateTime(draftDueAt)}.` };
  if (draft) return { title: "Saved as a draft", description: "Readers still see the live version." };
  if (state === "draft") return { title: "Saved as a draft", description: "Only staff can see it." };
  if (state === "scheduled")
    return { title: "Content scheduled", description: `It goes live on ${longDateTime(publishedAt ?? "")}.` };
  return { title: "Content published", description: `“${title}” is now live.` };
}

function request(
  piece: StoredPiece | undefined,
  intent: Intent,
  values: Omit<RevisedPiece, "status">,
  { headers, savedId }: Pick<SaveAttempt<unknown>, "headers" | "savedId">,
): Promise<StoredPiece> {
  const json = { ...values, status: intent === "publish" ? ("published" as const) : ("draft" as const) };
  const id = piece?.id ?? savedId;
  if (!id) return read(api.admin.content.$post({ json }, { headers }));
  const route = api.admin.content[":id"];
  if (piece?.state !== "published") return read(route.$put({ param: { id }, json }, { headers }));
  const apart = intent === "draft" || (intent === "publish" && isFuture(json.publishAt));
  return read((apart ? route.draft : route).$put({ param: { id }, json }, { headers }));
}

/** `piece` is as it now stands on the server, and absent for a new one. */
export function PieceEditor({ piece }: { piece?: StoredPiece }): ReactNode {
  const client = useQueryClient();
  const navigate = useNavigate();
  const pressed = useRef<{ intent: Intent; state?: StoredPiece["state"] }>({ intent: "draft" });

  const editor = useSaveForm({
    schema: pieceFormSchema,
    stored: pieceValues(piece),
    keepAs: `piece:${piece?.id ?? "new"}`,
    amends: true,
    failure: "The piece was not saved",
    async save(values, attempt) {
      const saved = await request(piece, pressed.current.intent, values, attempt);
      client.setQueryData(["piece", saved.id], saved);
      toast(savedToast(saved));
      if (piece) return pieceValues(saved);
      // A piece that is simply live leaves a clear form for the next. Any other needs more attention.
      if (saved.state !== "published" || pdfProblem(saved)) void navigate(adminPaths.content(saved.id));
      return undefined;
    },
  });
  const { form, formProps, sending, edits } = editor;
  const [title, content, publishAt] = useWatch({
    control: form.control,
    name: ["title", "content", "publishAt"],
  });

  function press(intent: Intent): void {
    if (sending) return;
    pressed.current = { intent, state: piece?.state };
    void formProps.onSubmit();
  }

  /** Never makes public what a colleague has taken down since the button was pressed, nor the other way round. */
  function overwrite(): void {
    const { intent, state } = pressed.current;
    const scheduled = piece?.state === "scheduled" || piece?.draftDueAt;
    press(state === piece?.state ? intent : scheduled && isFuture(publishAt) ? "publish" : "draft");
  }

  function load(stored: StoredPiece): void {
    client.setQueryData(["piece", stored.id], stored);
    edits.settle(form.getValues(), pieceValues(stored));
  }

  const disabled = sending || !title.trim() || !content.trim();
  const live = piece?.state === "published";
  const publishLabel = (isFuture(publishAt) ? "Schedule" : "Publish") + (live ? " changes" : "");
  return (
    <>
      {piece && <DraftNotice piece={piece} onDiscarded={load} />}
      <form
        {...formProps}
        aria-label="Editor"
        onSubmit={(event) => event.preventDefault()}
        className="card grid grid-cols-1 gap-5 rounded-xl p-4 sm:p-6"
      >
        <MainFields {...editor} />
        <FurtherFields {...editor} live={live} />
        <EditNotice of={editor} noun="piece" save={overwrite} />
        <div className="flex flex-wrap justify-end gap-2 max-sm:*:grow">
          {live && (
            <Button
              variant="quiet"
              className="sm:mr-auto"
              disabled={disabled}
              onClick={() => press("unpublish")}
            >
              Unpublish
            </Button>
          )}
          <Button variant="secondary" disabled={disabled} onClick={() => press("draft")}>
            {piece?.state === "scheduled" || piece?.draftDueAt ? "Unschedule" : "Save draft"}
          </Button>
          <Button disabled={disabled} onClick={() => press("publish")}>
            {sending && pressed.current.intent === "publish" ? "Publishing..." : publishLabel}
          </Button>
        </div>
      </form>
      {piece?.type === "whitepaper" && <PdfPanel piece={piece} />}
      {piece && <RevisionsPanel piece={piece} onRestored={load} />}
    </>
  );
}
