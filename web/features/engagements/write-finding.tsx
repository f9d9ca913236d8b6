import type { ReactNode } from "react";
import { revisedFindingSchema, severityNames } from "#contracts/findings.ts";
import { api, read } from "#web/lib/api.ts";
import { Dialog } from "#web/ui/dialog.tsx";
import { Options, SelectField, TextArea, TextField } from "#web/ui/fields.tsx";
import { FormDialog } from "#web/ui/form-dialog.tsx";
import { type Finding, useFinding } from "./finding.tsx";
export function FindingForm({
  engagementId,
  finding,
  onClose,
}: {
  engagementId: string;
  finding?: Finding;
  onClose: () => void;
}): ReactNode {
  return (
    <FormDialog
      wide
      title={finding ? `Edit finding ${finding.number}` : "New finding"}
      description={
        finding?.releasedAt
          ? "It has been released, so the client sees a change at once."
          : "The client sees nothing of it until you release it."
      }
      schema={revisedFindingSchema}
      defaults={{
        ...{
          title: finding?.title ?? "",
          severity: finding && !finding.followsScore ? finding.severity : "",
          cvssVector: finding?.cvssVector ?? "",
          asset: finding?.asset ?? "",
        },
        ...{
          description: finding?.description ?? "",
          advice: finding?.advice ?? "",
          version: finding?.version ?? 0,
        },
      }}
      keepAs={`finding:${finding?.id ?? `new:${engagementId}`}`}
      amends
      submitLabel="Save finding"
      failure="The finding was not saved"
      onClose={onClose}
      send={async (json, { headers, savedId }) => {
        const id = finding?.id ?? savedId;
        if (id) await read(api.admin.findings[":id"].$put({ param: { id }, json }, { headers }));
        else
          await read(
            api.admin.engagements[":id"].findings.$post({ param: { id: engagementId }, json }, { headers }),
          );
        return { title: "Finding saved" };
      }}
    >
      {({ field }) => (
        <div className="grid grid-cols-1 gap-5 sm:grid-cols-[1fr_13rem]">
          <TextField label="Title" autoComplete="off" className="sm:col-span-2" {...field("title")} />
          <TextField
            label="CVSS vector"
            optional
            autoComplete="off"
            spellCheck={false}
            hint="Version 2, 3 or 4. It is scored when you save."
            {...field("cvssVector")}
          />
          <SelectField label="Severity" {...field("severity")}>
            <Options options={{ "": "From the vector", ...severityNames }} />
          </SelectField>
          <TextField
            label="Asset"
            optional
            autoComplete="off"
            className="sm:col-span-2"
            {...field("asset")}
          />
          <TextArea
            label="Description"
            optional
            rows={7}
            className="sm:col-span-2"
            {...field("description")}
          />
          <TextArea label="Advice" optional className="sm:col-span-2" {...field("advice")} />
        </div>
      )}
    </FormDialog>
  );
}

export function EditFinding({ id, onClose }: { id: string; onClose: () => void }): ReactNode {
  const query = useFinding("staff", id);
  if (query.data)
    return <FindingForm engagementId={query.data.engagementId} finding={query.data} onClose={onClose} />;
  return query.error && <Dialog title="Edit finding" description={query.error.message} onClose={onClose} />;
}
