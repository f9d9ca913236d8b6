import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useSearchParams } from "react-router-dom";
import { limits } from "#contracts/limits.ts";
import { Preview } from "#web/features/moving-in/preview.tsx";
import { Report } from "#web/features/moving-in/report.tsx";
import { api, read } from "#web/lib/api.ts";
import { longDateTime } from "#web/lib/dates.ts";
import { toast } from "#web/lib/toast.tsx";
import { withinLimit } from "#web/lib/upload.ts";
import { Options, SelectField } from "#web/ui/fields.tsx";
import { FileButton } from "#web/ui/file-button.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { Panel } from "#web/ui/panel.tsx";
import { Progress } from "#web/ui/progress.tsx";
import { Screen } from "#web/ui/screen.tsx";
import { Loaded } from "#web/ui/states.tsx";

const send = async (file: File, preview: "true" | "false") =>
  read(
    api.admin.content.import.$post(
      { query: { preview } },
      withinLimit(file, limits.exportBytes, "application/xml"),
    ),
  );

function Working({ on }: { on: string }): ReactNode {
  return (
    <div className="card grid gap-3 rounded-xl p-4 sm:p-6">
      <p role="status" className="text-sm font-medium wrap-anywhere">
        {on}
      </p>
      <Progress label={on} />
    </div>
  );
}

function FirstSteps(): ReactNode {
  return (
    <Panel title="Before you begin">
      <ol className="grid max-w-2xl list-decimal gap-2 pl-5 text-sm text-muted">
        <li>In WordPress, open Tools, then Export. Choose All content, and download the file.</li>
        <li>Choose that file here. You are shown what it holds before anything is stored.</li>
        <li>Images are copied from the old site, so keep it running at its address until they are done.</li>
      </ol>
    </Panel>
  );
}

export function Component(): ReactNode {
  const client = useQueryClient();
  const [address, setAddress] = useSearchParams();
  const preview = useMutation({ mutationFn: (file: File) => send(file, "true") });
  const importing = useMutation({
    mutationFn: ({ file }: { file: File; lastBefore: string | undefined }) => send(file, "false"),
    onSuccess({ added }) {
      preview.reset();
      toast({
        title: "Import finished",
        description: `Posts and pages added: ${added.toLocaleString("en")}.`,
      });
    },
    onSettled: () => client.invalidateQueries(),
  });
  const imports = useQuery({
    queryKey: ["imports"],
    queryFn: () => read(api.admin.imports.$get()),
    refetchInterval: importing.isPending && 1000,
  });
  const newest = imports.data?.items[0]?.id;

  function stage(): ReactNode {
    if (preview.isPending) return <Working on={`Reading ${preview.variables.name}...`} />;
    if (importing.isPending)
      return newest && newest !== importing.variables.lastBefore ? (
        <Report id={newest} />
      ) : (
        <Working on={`Sending ${importing.variables.file.name}...`} />
      );
    if (preview.isSuccess) {
      const { variables: file, data, submittedAt } = preview;
      const start = (): void => {
        setAddress({});
        importing.mutate({ file, lastBefore: newest });
      };
      return <Preview file={file} outcome={data} madeAt={submittedAt} onImport={start} onCancel={cancel} />;
    }
    const shown = address.get("report") ?? newest;
    return (
      <Loaded query={imports}>
        {({ items }) => (
          <>
            {items.length > 1 && (
              <SelectField
                label="Report"
                className="max-w-lg"
                value={shown}
                onChange={({ target }) => setAddress({ report: target.value })}
              >
                <Options
                  options={Object.fromEntries(
                    items.map(({ id, site, createdAt, added }) => [
                      id,
                      `${longDateTime(createdAt)}: ${added.toLocaleString("en")} from ${site}`,
                    ]),
                  )}
                />
              </SelectField>
            )}
            {shown ? <Report id={shown} /> : <FirstSteps />}
          </>
        )}
      </Loaded>
    );
  }

  function cancel(): void {
    preview.reset();
    importing.reset();
  }

  return (
    <Screen
      title="Import"
      description="Bring in the posts, pages and images of a WordPress site. Its old addresses then redirect to the new ones."
      actions={
        <FileButton
          accept=".xml,.wxr,text/xml,application/xml"
          disabled={preview.isPending || importing.isPending}
          onChoose={(file) => {
            importing.reset();
            preview.mutate(file);
          }}
        >
          Choose an export
        </FileButton>
      }
    >
      <Notice tone="failure">
        {preview.error?.message ??
          (importing.error && `${importing.error.message} Importing again adds only what is missing.`)}
      </Notice>
      {stage()}
    </Screen>
  );
}
