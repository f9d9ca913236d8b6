import type { ReactNode } from "react";
import { useNavigate } from "react-router-dom";
import { adminPaths } from "#contracts/admin-paths.ts";
import { engagementSchema, engagementStatusNames } from "#contracts/companies.ts";
import { amongCompanies } from "#web/features/companies/company.ts";
import { ColleagueField } from "#web/features/contacts/contact.tsx";
import { api, read } from "#web/lib/api.ts";
import { DialogButton } from "#web/ui/dialog-button.tsx";
import { Options, SelectField, TextArea, TextField } from "#web/ui/fields.tsx";
import { FormDialog } from "#web/ui/form-dialog.tsx";
import { Panel } from "#web/ui/panel.tsx";
import { RecordField } from "#web/ui/record-field.tsx";
import { type Engagement, EngagementRows } from "./engagement.tsx";
/** Changes `engagement` if it has an id, and otherwise adds one and opens it. */
export function EngagementDialog({
  engagement: was,
  onClose,
}: {
  engagement: Partial<Engagement>;
  onClose: () => void;
}): ReactNode {
  const { id, companyId = "", title = "", status = "planned" } = was;
  const navigate = useNavigate();
  return (
    <FormDialog
      title={id ? "Edit engagement" : "New engagement"}
      description="The company's members see all of this."
      schema={engagementSchema}
      defaults={{
        companyId,
        title,
        status,
        scope: was.scope ?? "",
        startsOn: was.startsOn ?? "",
        endsOn: was.endsOn ?? "",
        consultantId: was.consultantId ?? "",
      }}
      keepAs={`engagement:${id ?? `new:${companyId}`}`}
      amends={companyId !== ""}
      submitLabel="Save engagement"
      failure="The engagement was not saved"
      onClose={onClose}
      send={async (json, { headers, changes, savedId }) => {
        const { engagements } = api.admin;
        const known = id ?? savedId;
        const saved = await (known
          ? read(engagements[":id"].$patch({ param: { id: known }, json: id ? changes : json }))
          : read(engagements.$post({ json }, { headers })));
        if (!id) void navigate(adminPaths.engagements(saved.id));
        return { title: "Engagement saved" };
      }}
    >
      {({ field, form }) => (
        <div className="grid grid-cols-1 gap-5 sm:grid-cols-2">
          <TextField label="Title" autoComplete="off" className="sm:col-span-2" {...field("title")} />
          {!companyId && (
            <RecordField
              label="Company"
              name="companyId"
              control={form.control}
              among={amongCompanies}
              className="sm:col-span-2"
            />
          )}
          <TextArea
            label="Scope"
            optional
            className="sm:col-span-2"
            hint="This is not encrypted. Put hosts and credentials in a file."
            {...field("scope")}
          />
          <TextField label="Starts on" type="date" optional {...field("startsOn")} />
          <TextField label="Ends on" type="date" optional {...field("endsOn")} />
          <ColleagueField
            label="Consultant"
            {...field("consultantId")}
            value={form.watch("consultantId") ?? ""}
          />
          <SelectField label="Status" {...field("status")}>
            <Options options={engagementStatusNames} />
          </SelectField>
        </div>
      )}
    </FormDialog>
  );
}

export function CompanyEngagements({ companyId }: { companyId: string }): ReactNode {
  return (
    <Panel
      title="Engagements"
      actions={
        <DialogButton
          variant="secondary"
          small
          dialog={(close) => <EngagementDialog engagement={{ companyId }} onClose={close} />}
        >
          New engagement
        </DialogButton>
      }
    >
      <EngagementRows side="staff" companyId={companyId} pathOf={adminPaths.engagements} />
    </Panel>
  );
}
