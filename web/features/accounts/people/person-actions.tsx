import type { InferResponseType } from "hono/client";
import type { ReactNode } from "react";
import { leavingSchema, roleSchema } from "#contracts/accounts.ts";
import { rolesWith } from "#contracts/permissions.ts";
import { roleNames, roles } from "#contracts/roles.ts";
import { refreshSession, useSession } from "#web/features/accounts/session.ts";
import { api, read } from "#web/lib/api.ts";
import { DialogButton } from "#web/ui/dialog-button.tsx";
import { SelectField } from "#web/ui/fields.tsx";
import { FormDialog } from "#web/ui/form-dialog.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { BookingsChoice, blankIsNone } from "./bookings-choice.tsx";
import { useEndedInvitations } from "./ended-invitations.ts";
import { rolesExplained } from "./roles-explained.ts";
import { SessionsDialog } from "./sessions-dialog.tsx";

export type Person = InferResponseType<typeof api.admin.people.$get>["items"][number];

const route = api.admin.people[":id"];

export function PersonActions({ person }: { person: Person }): ReactNode {
  const param = { id: person.id };
  const isSelf = useSession()?.id === person.id;
  const ended = useEndedInvitations(person);
  const removeDialog = (close: () => void): ReactNode => (
    <FormDialog
      title={isSelf ? "Remove your own account?" : `Remove ${person.fullName}?`}
      description={`The account ${person.email} is deleted and signed out at once. Leads and the audit log are kept. This cannot be undone. ${ended}`}
      submitLabel="Remove the account"
      danger
      schema={leavingSchema}
      failure="The account was not removed"
      onClose={close}
      send={async (query) => {
        const { outcome } = await read(route.$delete({ param, query }));
        await refreshSession();
        return { title: "Account removed", description: outcome };
      }}
    >
      {({ field }) => <BookingsChoice personId={person.id} {...field("bookings", blankIsNone)} />}
    </FormDialog>
  );
  const roleDialog = (close: () => void): ReactNode => (
    <FormDialog
      title={isSelf ? "Change your own role" : `Change the role of ${person.fullName}`}
      description={`It applies to ${person.email} at once.`}
      submitLabel="Save role"
      schema={roleSchema}
      defaults={{ role: person.role }}
      failure="The role was not changed"
      onClose={close}
      send={async (json) => {
        const { outcome } = await read(route.$patch({ param, json }));
        await refreshSession();
        return { title: "Role saved", description: outcome };
      }}
    >
      {({ form, field }) => (
        <>
          <SelectField
            label="Role"
            hint={`Members see only their own affairs. ${rolesExplained}`}
            {...field("role")}
          >
            {roles.map((role) => (
              <option key={role} value={role}>
                {roleNames[role]}
              </option>
            ))}
          </SelectField>
          {!rolesWith("calendar:write").includes(form.watch("role")) && (
            <BookingsChoice personId={person.id} {...field("bookings", blankIsNone)} />
          )}
          <Notice tone="warning">{ended}</Notice>
        </>
      )}
    </FormDialog>
  );
  return (
    <>
      <DialogButton variant="secondary" small dialog={roleDialog}>
        Change role
      </DialogButton>
      <DialogButton
        variant="quiet"
        small
        dialog={(close) => <SessionsDialog person={person} onClose={close} />}
      >
        Sessions
      </DialogButton>
      <DialogButton variant="quiet" small dialog={removeDialog}>
        Remove
      </DialogButton>
    </>
  );
}
