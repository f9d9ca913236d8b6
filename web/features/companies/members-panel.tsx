import type { ReactNode } from "react";
import { memberSchema } from "#contracts/companies.ts";
import { ContactLink } from "#web/features/contacts/contact.tsx";
import { read } from "#web/lib/api.ts";
import { useAction } from "#web/lib/use-action.ts";
import { Badge } from "#web/ui/badge.tsx";
import { ConfirmButton } from "#web/ui/confirm-button.tsx";
import { DialogButton } from "#web/ui/dialog-button.tsx";
import { TextField } from "#web/ui/fields.tsx";
import { FormDialog } from "#web/ui/form-dialog.tsx";
import { Panel } from "#web/ui/panel.tsx";
import { Rows } from "#web/ui/rows.tsx";
import { type Company, companyApi } from "./company.ts";

const standings = {
  enrolled: ["Has access", "accent"],
  password: ["No second factor yet", "warning"],
  invited: ["Has not signed up", "neutral"],
  lapsed: ["Address changed: add again", "danger"],
} as const;

export const whatMembersGet =
  "They are told by mail, and can read all of its files and released findings once they have a second factor.";

export const addMember = (companyId: string, email: string) =>
  read(companyApi.members.$post({ param: { id: companyId }, json: { email } }));

export function MembersPanel({ company: { id, name, members } }: { company: Company }): ReactNode {
  const remove = useAction({
    run: (memberId: string) => read(companyApi.members[":memberId"].$delete({ param: { id, memberId } })),
    success: { title: "Member removed" },
    failure: "The member was not removed",
  });
  const adding = (close: () => void): ReactNode => (
    <FormDialog
      title={`Give someone access to ${name}`}
      description={whatMembersGet}
      schema={memberSchema}
      defaults={{ email: "" }}
      submitLabel="Give access"
      failure="The member was not added"
      onClose={close}
      send={async ({ email }) => ({
        title: (await addMember(id, email)).added ? "Member added" : "They are a member already",
      })}
    >
      {({ field }) => <TextField label="Email" type="email" autoComplete="off" {...field("email")} />}
    </FormDialog>
  );
  return (
    <Panel
      title="People"
      actions={
        <DialogButton variant="secondary" small dialog={adding}>
          Add a member
        </DialogButton>
      }
    >
      <Rows
        items={members}
        empty="No one at the client can see anything yet."
        row={(member) => ({
          main: <ContactLink id={member.contactId}>{member.name ?? member.email}</ContactLink>,
          detail: member.name && <span className="wrap-anywhere">{member.email}</span>,
          end: (
            <>
              <Badge tone={standings[member.standing][1]}>{standings[member.standing][0]}</Badge>
              <ConfirmButton
                variant="quiet"
                small
                aria-label={`Remove ${member.email}`}
                question={`Remove ${member.email}?`}
                consequence="They lose access at once. What they have downloaded stays with them."
                confirmLabel="Remove"
                onConfirm={() => remove.mutate(member.id)}
              >
                Remove
              </ConfirmButton>
            </>
          ),
        })}
      />
    </Panel>
  );
}
