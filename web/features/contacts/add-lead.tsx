import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { useNavigate } from "react-router-dom";
import { adminPaths } from "#contracts/admin-paths.ts";
import { handAddedLeadSchema } from "#contracts/desk.ts";
import { api, read } from "#web/lib/api.ts";
import { DialogButton } from "#web/ui/dialog-button.tsx";
import { Options, SelectField, TextArea, TextField } from "#web/ui/fields.tsx";
import { FormDialog } from "#web/ui/form-dialog.tsx";
import { serviceNames } from "./contact.tsx";

function AddLeadDialog({ onClose }: { onClose: () => void }): ReactNode {
  const navigate = useNavigate();
  return (
    <FormDialog
      title="Add a lead"
      description="For someone who phoned, or whom you met. No mail is sent."
      schema={handAddedLeadSchema}
      submitLabel="Add lead"
      failure="The lead was not added"
      keepAs="new-lead"
      onClose={onClose}
      send={async (json, attempt) => {
        const { contactId } = await read(api.admin.leads.$post({ json }, attempt));
        if (contactId) void navigate(adminPaths.contact(contactId));
        return { title: "Lead added" };
      }}
    >
      {({ field }) => (
        <div className="grid gap-5 sm:grid-cols-2">
          <TextField label="Name" autoComplete="off" {...field("name")} />
          <TextField label="Email" type="email" autoComplete="off" {...field("email")} />
          <TextField label="Phone" type="tel" autoComplete="off" optional {...field("phone")} />
          <TextField label="Company" autoComplete="off" optional {...field("company")} />
          <SelectField label="Service" optional {...field("service")}>
            <Options options={{ "": "None named", ...serviceNames() }} />
          </SelectField>
          <TextField label="Source" placeholder="Such as referral" optional {...field("source")} />
          <TextArea label="What they need" className="sm:col-span-2" {...field("message")} />
        </div>
      )}
    </FormDialog>
  );
}

export function AddLeadButton(): ReactNode {
  return (
    <DialogButton small dialog={(close) => <AddLeadDialog onClose={close} />}>
      <Plus size={16} /> Add a lead
    </DialogButton>
  );
}
