import type { InferResponseType } from "hono/client";
import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { limits } from "#contracts/limits.ts";
import { api, read } from "#web/lib/api.ts";
import { withinLimit } from "#web/lib/upload.ts";
import { useAction } from "#web/lib/use-action.ts";
import { ConfirmButton } from "#web/ui/confirm-button.tsx";
import { DialogButton } from "#web/ui/dialog-button.tsx";
import { EditOrDelete } from "#web/ui/edit-or-delete.tsx";
import { FileButton } from "#web/ui/file-button.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { FindingsPanel } from "./findings-panel.tsx";
import { EditFinding, FindingForm } from "./write-finding.tsx";

const route = api.admin.engagements[":id"].findings;
const counted = (count: number): string => `${count} finding${count === 1 ? "" : "s"}`;
const onRelease =
  "Every member of the company is told by mail, and can read what you release. A release cannot be undone.";

function ImportOutcome({
  added,
  skipped,
  ignoredColumns,
}: InferResponseType<typeof route.import.$post>): ReactNode {
  return (
    <Notice tone={skipped.length > 0 ? "warning" : "info"}>
      <p>Imported {counted(added)}, which the client does not see yet.</p>
      {skipped.length > 0 && (
        <p className="line-clamp-3">
          Left out {counted(skipped.length)} that this engagement has already: {skipped.join("; ")}.
        </p>
      )}
      {ignoredColumns.length > 0 && (
        <p className="line-clamp-3">Columns that were not read: {ignoredColumns.join(", ")}.</p>
      )}
    </Notice>
  );
}

export function StaffFindings({ engagementId }: { engagementId: string }): ReactNode {
  const param = { id: engagementId };
  const importing = useAction({
    run: async (file: File) =>
      read(route.import.$post({ param }, withinLimit(file, limits.csvBytes, "text/csv"))),
    failure: "The file was refused",
  });
  const release = useAction({
    run: (ids: string[]) => read(route.release.$post({ param, json: { ids } })),
    success: ({ released, told }) => ({
      title: `Released ${counted(released)}`,
      description:
        told > 0 ? "The members are told by mail." : "The company has no members yet, so no one was told.",
    }),
    failure: "Nothing was released",
  });
  const remove = useAction({
    run: (id: string) => read(api.admin.findings[":id"].$delete({ param: { id } })),
    success: { title: "Finding deleted" },
    failure: "The finding was not deleted",
  });
  const releaseButton = (
    ids: string[],
    label: string,
    name: string,
    variant: "primary" | "secondary",
  ): ReactNode => (
    <ConfirmButton
      variant={variant}
      small
      aria-label={name}
      question={`${name}?`}
      consequence={onRelease}
      confirmLabel="Release"
      onConfirm={() => release.mutate(ids)}
    >
      {label}
    </ConfirmButton>
  );
  return (
    <FindingsPanel
      engagementId={engagementId}
      side="staff"
      notice={
        <div role="status" className="whitespace-pre-line wrap-anywhere empty:hidden">
          {importing.data && <ImportOutcome {...importing.data} />}
          <Notice tone="failure">{importing.error?.message}</Notice>
        </div>
      }
      actions={(findings) => {
        const waiting = findings.flatMap(({ id, releasedAt }) => (releasedAt ? [] : id));
        const all = `Release ${counted(waiting.length)}`;
        return (
          <>
            <FileButton accept=".csv,.tsv,.txt" disabled={importing.isPending} onChoose={importing.mutate}>
              Import CSV
            </FileButton>
            <DialogButton
              variant="secondary"
              small
              dialog={(close) => <FindingForm engagementId={engagementId} onClose={close} />}
            >
              <Plus size={16} /> New finding
            </DialogButton>
            {waiting.length > 0 && releaseButton(waiting, all, all, "primary")}
          </>
        );
      }}
      rowActions={({ id, title, releasedAt }) => (
        <>
          {!releasedAt && releaseButton([id], "Release", `Release ${title}`, "secondary")}
          <EditOrDelete
            name={title}
            dialog={(close) => <EditFinding id={id} onClose={close} />}
            question={`Delete ${title}?`}
            consequence={
              releasedAt ? "The client loses it too, with its comments." : "It cannot be brought back."
            }
            onDelete={() => remove.mutate(id)}
          />
        </>
      )}
    />
  );
}
