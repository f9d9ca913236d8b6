import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Link, useNavigate, useParams } from "react-router-dom";
import { adminPaths } from "#contracts/admin-paths.ts";
import { companyApi } from "#web/features/companies/company.ts";
import { type Engagement, EngagementFacts } from "#web/features/engagements/engagement.tsx";
import { EngagementDialog } from "#web/features/engagements/engagement-dialog.tsx";
import { StaffFindings } from "#web/features/engagements/staff-findings.tsx";
import { FilesPanel } from "#web/features/files/files-panel.tsx";
import { api, read } from "#web/lib/api.ts";
import { useAction } from "#web/lib/use-action.ts";
import { ButtonLink } from "#web/ui/button.tsx";
import { EditOrDelete } from "#web/ui/edit-or-delete.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { Screen } from "#web/ui/screen.tsx";
import { Loaded } from "#web/ui/states.tsx";

const route = api.admin.engagements[":id"];

function EngagementScreen({ engagement }: { engagement: Engagement }): ReactNode {
  const { id, title, companyId, companyName, dealId } = engagement;
  const navigate = useNavigate();
  const company = useQuery({
    queryKey: ["company", companyId],
    queryFn: () => read(companyApi.$get({ param: { id: companyId } })),
  });
  const remove = useAction({
    run: () =>
      read(route.$delete({ param: { id } })).then(() =>
        navigate(adminPaths.companies(companyId), { replace: true }),
      ),
    success: { title: "Engagement deleted" },
    failure: "The engagement was not deleted",
  });
  return (
    <Screen
      under={[companyName, adminPaths.companies(companyId)]}
      title={title}
      actions={
        <>
          {dealId && (
            <ButtonLink to={adminPaths.deals(dealId)} variant="quiet" small>
              Its deal
            </ButtonLink>
          )}
          <EditOrDelete
            name={title}
            dialog={(close) => <EngagementDialog engagement={engagement} onClose={close} />}
            question={`Delete ${title}?`}
            consequence="All its findings and their comments are deleted, for both sides. The company's files stay."
            onDelete={() => remove.mutate()}
          />
        </>
      }
    >
      <Notice tone="warning">
        {company.data?.members.length === 0 && (
          <>
            No one at the client can see this yet.{" "}
            <Link to={adminPaths.companies(companyId)} className="link">
              Add a member to {companyName}
            </Link>
            .
          </>
        )}
      </Notice>
      <EngagementFacts engagement={engagement} />
      <StaffFindings engagementId={id} />
      <FilesPanel companyId={companyId} />
    </Screen>
  );
}

export function Component(): ReactNode {
  const { id = "" } = useParams();
  const query = useQuery({
    queryKey: ["engagement", id],
    queryFn: () => read(route.$get({ param: { id } })),
  });
  return (
    <Loaded query={query}>{(engagement) => <EngagementScreen key={id} engagement={engagement} />}</Loaded>
  );
}
