import type { ReactNode } from "react";
import { useNavigate } from "react-router-dom";
import { adminPaths } from "#contracts/admin-paths.ts";
import { companySchema } from "#contracts/companies.ts";
import { api, read } from "#web/lib/api.ts";
import { TextField } from "#web/ui/fields.tsx";
import { FormDialog } from "#web/ui/form-dialog.tsx";
import { type Company, companyApi } from "./company.ts";
/** Changes `company` if it has an id, and otherwise adds one and opens it. */
export function CompanyDialog({
  company,
  onClose,
}: {
  company: Partial<Company>;
  onClose: () => void;
}): ReactNode {
  const { id, name, domain } = company;
  const navigate = useNavigate();
  return (
    <FormDialog
      title={id ? "Edit company" : "New company"}
      schema={companySchema}
      defaults={{ name: name ?? "", domain: domain ?? "" }}
      keepAs={`company:${id ?? `new:${name ?? ""}`}`}
      amends
      submitLabel="Save company"
      failure="The company was not saved"
      onClose={onClose}
      send={async (json, { headers, changes, savedId }) => {
        const known = id ?? savedId;
        const saved = await (known
          ? read(companyApi.$patch({ param: { id: known }, json: id ? changes : json }))
          : read(api.admin.companies.$post({ json }, { headers })));
        if (!id) void navigate(adminPaths.companies(saved.id));
        return { title: "Company saved" };
      }}
    >
      {({ field }) => (
        <>
          <TextField label="Name" autoComplete="off" {...field("name")} />
          <TextField
            label="Mail domain"
            optional
            placeholder="example.com"
            hint="It suggests this company to staff. It gives no one access."
            {...field("domain")}
          />
        </>
      )}
    </FormDialog>
  );
}
