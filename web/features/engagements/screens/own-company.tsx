import type { ReactNode } from "react";
import { paths } from "#contracts/paths.ts";
import { ForMember, MemberPage } from "#web/features/companies/member-page.tsx";
import { EngagementRows } from "#web/features/engagements/engagement.tsx";
import { FilesPanel } from "#web/features/files/files-panel.tsx";
import { LogPanel } from "#web/features/files/log-panel.tsx";
import { api, read } from "#web/lib/api.ts";
import { Panel } from "#web/ui/panel.tsx";
import { Rows } from "#web/ui/rows.tsx";
export function Component(): ReactNode {
  return (
    <ForMember noun="company" load={(id) => read(api.account.companies[":id"].$get({ param: { id } }))}>
      {({ id, name, members }) => (
        <MemberPage under={["Dashboard", paths.dashboard]} title={name}>
          <div className="grid grid-cols-1 items-start gap-5 lg:grid-cols-3">
            <div className="grid grid-cols-1 gap-5 lg:col-span-2">
              <Panel title="Engagements">
                <EngagementRows side="client" companyId={id} pathOf={paths.engagement} />
              </Panel>
              <FilesPanel companyId={id} side="client" />
            </div>
            <div className="grid grid-cols-1 gap-5">
              <Panel title="Who has access" description="Besides our staff. Ask us to add or remove someone.">
                <Rows
                  items={members}
                  empty=""
                  row={(member) => ({
                    main: member.name ?? member.email,
                    detail: member.name && member.email,
                  })}
                />
              </Panel>
              <LogPanel companyId={id} side="client" />
            </div>
          </div>
        </MemberPage>
      )}
    </ForMember>
  );
}
