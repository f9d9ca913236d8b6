import type { InferResponseType } from "hono/client";
import { Download } from "lucide-react";
import { type ReactNode, useState } from "react";
import { fileChangeSchema } from "#contracts/companies.ts";
import { longDay } from "#contracts/days.ts";
import { limits } from "#contracts/limits.ts";
import { withQuery } from "#contracts/paths.ts";
import { useSession } from "#web/features/accounts/session.ts";
import { routesOf, type Side } from "#web/features/companies/company.ts";
import { api, read } from "#web/lib/api.ts";
import { longDate } from "#web/lib/dates.ts";
import { saveFile } from "#web/lib/download.ts";
import { fileSize, withinLimit } from "#web/lib/upload.ts";
import { useAction } from "#web/lib/use-action.ts";
import { Button } from "#web/ui/button.tsx";
import { ConfirmButton } from "#web/ui/confirm-button.tsx";
import { DialogButton } from "#web/ui/dialog-button.tsx";
import { TextField } from "#web/ui/fields.tsx";
import { FileButton } from "#web/ui/file-button.tsx";
import { FormDialog } from "#web/ui/form-dialog.tsx";
import { GrowingList } from "#web/ui/growing-list.tsx";
import { Panel } from "#web/ui/panel.tsx";
import { Progress } from "#web/ui/progress.tsx";
import { Rows } from "#web/ui/rows.tsx";
import { transfer } from "./transfer.ts";

type Shared = InferResponseType<typeof api.account.files.$get>["items"][number];

function ExpiryDialog({ file, onClose }: { file: Shared; onClose: () => void }): ReactNode {
  return (
    <FormDialog
      title={`When does ${file.name} expire?`}
      description="After its last day it is deleted, for both sides."
      schema={fileChangeSchema}
      defaults={{ expiresOn: file.expiresOn ?? "" }}
      submitLabel="Save"
      failure="The day was not saved"
      onClose={onClose}
      send={async (json) => {
        await read(api.admin.files[":id"].$patch({ param: { id: file.id }, json }));
        return { title: json.expiresOn ? "Last day saved" : "It will not expire" };
      }}
    >
      {({ field }) => (
        <TextField
          label="Last day"
          type="date"
          optional
          hint="Leave it empty to keep the file."
          {...field("expiresOn")}
        />
      )}
    </FormDialog>
  );
}

interface Moving {
  label: string;
  done: number;
  total: number;
  cancel: () => void;
}

function useTransfers(side: Side, companyId: string) {
  const [moving, setMoving] = useState<Moving>();
  const base = side === "staff" ? "/api/admin" : "/api/account";
  async function watched(
    label: string,
    total: number,
    request: Omit<Parameters<typeof transfer>[0], "signal" | "onProgress">,
  ): Promise<Blob> {
    const stop = new AbortController();
    const warn = (event: Event): void => event.preventDefault();
    if (request.file) addEventListener("beforeunload", warn);
    try {
      return await transfer({
        ...request,
        signal: stop.signal,
        onProgress: (done) => setMoving({ label, done, total, cancel: () => stop.abort() }),
      });
    } finally {
      removeEventListener("beforeunload", warn);
      setMoving(undefined);
    }
  }
  const upload = useAction({
    async run(file: File, attempt) {
      const { headers } = withinLimit(file, limits.clientFileBytes);
      const url = withQuery(`${base}/companies/${companyId}/files`, "name", file.name);
      await watched(`Uploading ${file.name}`, file.size, {
        url,
        file,
        headers: { ...headers, ...attempt.headers },
      });
    },
    success: {
      title: "File uploaded",
      description:
        side === "staff"
          ? "Each member is told by mail that a file is there."
          : "We are told that it is there.",
    },
    failure: "The file was not uploaded",
  });
  const fetchFile = useAction({
    run: async ({ id, name, bytes }: Shared) =>
      saveFile(name ?? "file", await watched(`Downloading ${name}`, bytes, { url: `${base}/files/${id}` })),
    failure: "The file was not downloaded",
  });
  return { moving, upload: upload.mutate, download: fetchFile.mutate };
}

export function FilesPanel({ companyId, side = "staff" }: { companyId: string; side?: Side }): ReactNode {
  const routes = routesOf(side);
  const { moving, upload, download } = useTransfers(side, companyId);
  const enrolled = useSession()?.enrolled;
  const unavailable = Boolean(moving) || (side === "client" && !enrolled);
  const remove = useAction({
    run: (id: string) => read(routes.files[":id"].$delete({ param: { id } })),
    success: { title: "File deleted" },
    failure: "The file was not deleted",
  });
  const buttons = (file: Shared): ReactNode => (
    <>
      <Button
        variant="secondary"
        small
        disabled={unavailable}
        aria-label={`Download ${file.name}`}
        onClick={() => download(file)}
      >
        <Download size={15} /> Download
      </Button>
      {side === "staff" && (
        <DialogButton
          variant="quiet"
          small
          aria-label={`Expiry of ${file.name}`}
          dialog={(close) => <ExpiryDialog file={file} onClose={close} />}
        >
          Expiry
        </DialogButton>
      )}
      {file.canDelete && (
        <ConfirmButton
          variant="quiet"
          small
          aria-label={`Delete ${file.name}`}
          question={`Delete ${file.name}?`}
          consequence="It is deleted for both sides, and cannot be brought back."
          confirmLabel="Delete"
          onConfirm={() => remove.mutate(file.id)}
        >
          Delete
        </ConfirmButton>
      )}
    </>
  );
  return (
    <Panel
      title="Files"
      description={`Shared with every member as soon as it is uploaded. Each is encrypted, and can be ${limits.clientFileBytes / 1024 / 1024} MB.`}
      actions={
        <FileButton disabled={unavailable} onChoose={upload}>
          Upload a file
        </FileButton>
      }
    >
      {moving && (
        <div className="grid grid-cols-1 gap-2 rounded-lg border bg-sunken p-3 text-sm">
          <div className="flex items-center gap-3">
            <p className="min-w-0 flex-1 truncate">{moving.label}</p>
            <p className="text-muted tabular-nums">
              {Math.floor((100 * moving.done) / (moving.total || 1))}%
            </p>
            <Button variant="quiet" small onClick={moving.cancel}>
              Cancel
            </Button>
          </div>
          <Progress label={moving.label} value={moving.done} max={moving.total} />
        </div>
      )}
      <GrowingList
        source={{
          key: ["files", side, companyId],
          load: (query) => read(routes.files.$get({ query: { ...query, companyId } })),
        }}
      >
        {(items) => (
          <Rows
            items={items}
            empty="None yet."
            row={(file) => ({
              main: (
                <span className="wrap-anywhere">{file.name ?? "A file, which needs two-step sign-in"}</span>
              ),
              detail: [
                fileSize(file.bytes),
                file.uploader,
                longDate(file.createdAt),
                file.expiresOn && `Until ${longDay(file.expiresOn)}`,
              ]
                .filter(Boolean)
                .join(" · "),
              end: file.name && buttons(file),
            })}
          />
        )}
      </GrowingList>
    </Panel>
  );
}
