import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { paths } from "#contracts/paths.ts";
import { api, read } from "#web/lib/api.ts";
import { ButtonLink } from "#web/ui/button.tsx";
import { Panel } from "#web/ui/panel.tsx";
import { Failed } from "#web/ui/states.tsx";
import { EngagementRows } from "./engagement.tsx";
/** Draws nothing for someone who is a member of none. */
export function OwnCompanies(): ReactNode {
  const { data, error, refetch } = useQuery({
    queryKey: ["own companies"],
    queryFn: () => read(api.account.companies.$get()),
  });
  if (!data) return error && <Failed error={error} retry={refetch} />;
  return data.items.map(({ id, name }) => (
    <Panel
      key={id}
      title={name}
      description="Our work for your company."
      actions={
        <ButtonLink to={paths.company(id)} small>
          Files and reports
        </ButtonLink>
      }
    >
      <EngagementRows side="client" companyId={id} pathOf={paths.engagement} />
    </Panel>
  ));
}
