import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import { adminPaths } from "#contracts/admin-paths.ts";
import type { Contact } from "#web/features/contacts/contact.tsx";
import { useAction } from "#web/lib/use-action.ts";
import { ConfirmButton } from "#web/ui/confirm-button.tsx";
import { DialogButton } from "#web/ui/dialog-button.tsx";
import { Panel } from "#web/ui/panel.tsx";
import { Rows } from "#web/ui/rows.tsx";
import { Loaded } from "#web/ui/states.tsx";
import { useCompaniesOf } from "./company.ts";
import { CompanyDialog } from "./company-dialog.tsx";
import { addMember, whatMembersGet } from "./members-panel.tsx";
export function ContactCompanies({ contact }: { contact: Contact }): ReactNode {
  const query = useCompaniesOf(contact.id);
  const join = useAction({
    run: (companyId: string) => addMember(companyId, contact.email),
    success: { title: "Member added" },
    failure: "The member was not added",
  });
  return (
    <Panel
      title="Companies"
      actions={
        query.data?.total === 0 && (
          <DialogButton
            variant="secondary"
            small
            dialog={(close) => <CompanyDialog company={{ name: contact.company ?? "" }} onClose={close} />}
          >
            New company
          </DialogButton>
        )
      }
    >
      <Loaded query={query}>
        {({ items }) => (
          <Rows
            items={items}
            empty="Not a member of any."
            row={({ id, name, isMember }) => ({
              main: (
                <Link to={adminPaths.companies(id)} className="link">
                  {name}
                </Link>
              ),
              detail: isMember ? "Member" : "Suggested by their address. They have no access.",
              end: !isMember && (
                <ConfirmButton
                  variant="secondary"
                  small
                  question={`Give ${contact.email} access to ${name}?`}
                  consequence={whatMembersGet}
                  confirmLabel="Give access"
                  onConfirm={() => join.mutate(id)}
                >
                  Make a member
                </ConfirmButton>
              ),
            })}
          />
        )}
      </Loaded>
    </Panel>
  );
}
