import { UserPlus } from "lucide-react";
import type { ReactNode } from "react";
import { roleNames } from "#contracts/roles.ts";
import { InvitationsPanel, inviteDialog } from "#web/features/accounts/people/invitations-panel.tsx";
import { type Person, PersonActions } from "#web/features/accounts/people/person-actions.tsx";
import { PolicyPanel } from "#web/features/accounts/people/policy-panel.tsx";
import { api, read } from "#web/lib/api.ts";
import { longDate } from "#web/lib/dates.ts";
import { Badge } from "#web/ui/badge.tsx";
import { Stacked } from "#web/ui/data-table.tsx";
import { DialogButton } from "#web/ui/dialog-button.tsx";
import { useListAddress } from "#web/ui/list-address.tsx";
import { PagedList } from "#web/ui/paged-list.tsx";
import { Screen } from "#web/ui/screen.tsx";

function protection(person: Person): ReactNode {
  if (!person.verified) return <Badge tone="warning">Address not confirmed</Badge>;
  if (person.needsLongerPassword) return <Badge tone="warning">Needs a stronger password</Badge>;
  if (person.hasPasskey) return <Badge tone="accent">Passkey</Badge>;
  if (person.enrolled) return <Badge tone="accent">Two-step</Badge>;
  return <Badge tone={person.role === "member" ? "neutral" : "warning"}>Password only</Badge>;
}

export function Component(): ReactNode {
  const [place, change] = useListAddress();
  const group = place.get("group") === "members" ? "members" : "team";
  const controls = (
    <select
      aria-label="Show"
      value={group}
      onChange={(event) => change({ group: event.target.value })}
      className="control min-h-9 w-auto py-1 sm:text-sm"
    >
      <option value="team">The team</option>
      <option value="members">Members</option>
    </select>
  );
  return (
    <Screen
      title="People"
      description="Everyone who can sign in, and what they may do."
      actions={
        <DialogButton small dialog={inviteDialog}>
          <UserPlus size={16} /> Invite a colleague
        </DialogButton>
      }
    >
      <PagedList
        noun="people"
        load={(query) => read(api.admin.people.$get({ query: { ...query, group } }))}
        filters={{ controls, values: { group } }}
        empty="No people found."
        columns={[
          { heading: "Name", cell: (person) => <Stacked main={person.fullName} detail={person.email} /> },
          { heading: "Role", cell: (person) => roleNames[person.role] },
          { heading: "Sign-in", cell: protection },
          { heading: "Joined", className: "max-md:col-span-2", cell: (person) => longDate(person.createdAt) },
          { cell: (person) => <PersonActions person={person} /> },
        ]}
      />
      <InvitationsPanel />
      <PolicyPanel />
    </Screen>
  );
}
