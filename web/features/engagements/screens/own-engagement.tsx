import type { ReactNode } from "react";
import { paths } from "#contracts/paths.ts";
import { useSession } from "#web/features/accounts/session.ts";
import { ForMember, MemberPage } from "#web/features/companies/member-page.tsx";
import { EngagementFacts } from "#web/features/engagements/engagement.tsx";
import { FindingsPanel } from "#web/features/engagements/findings-panel.tsx";
import { FilesPanel } from "#web/features/files/files-panel.tsx";
import { api, read } from "#web/lib/api.ts";
export function Component(): ReactNode {
  const enrolled = useSession()?.enrolled;
  return (
    <ForMember noun="engagement" load={(id) => read(api.account.engagements[":id"].$get({ param: { id } }))}>
      {(engagement) => (
        <MemberPage
          under={[engagement.companyName, paths.company(engagement.companyId)]}
          title={engagement.title}
        >
          <EngagementFacts engagement={engagement} />
          {enrolled && <FindingsPanel engagementId={engagement.id} side="client" />}
          <FilesPanel companyId={engagement.companyId} side="client" />
        </MemberPage>
      )}
    </ForMember>
  );
}
