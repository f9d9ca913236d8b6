import { useQuery } from "@tanstack/react-query";
import type { ComponentType, ReactNode } from "react";
import { useNavigate, useParams } from "react-router-dom";
import { adminPaths } from "#contracts/admin-paths.ts";
import { type Company, companyApi } from "#web/features/companies/company.ts";
import { CompanyDialog } from "#web/features/companies/company-dialog.tsx";
import { MembersPanel } from "#web/features/companies/members-panel.tsx";
import { read } from "#web/lib/api.ts";
import { useAction } from "#web/lib/use-action.ts";
import { adminManifests } from "#web/manifests/admin.ts";
import { loadParts } from "#web/manifests/parts.ts";
import { EditOrDelete } from "#web/ui/edit-or-delete.tsx";
import { Parts } from "#web/ui/parts.tsx";
import { Screen } from "#web/ui/screen.tsx";
import { Loaded } from "#web/ui/states.tsx";
import { TwoColumns } from "#web/ui/two-columns.tsx";

type Panels = Record<"main" | "side", ComponentType<{ companyId: string }>[]>;

function CompanyScreen({ company, panels }: { company: Company; panels: Panels }): ReactNode {
  const navigate = useNavigate();
  const props = { companyId: company.id };
  const remove = useAction({
    run: () =>
      read(companyApi.$delete({ param: { id: company.id } })).then(() =>
        navigate(adminPaths.companies(), { replace: true }),
      ),
    success: { title: "Company deleted" },
    failure: "The company was not deleted",
  });
  return (
    <Screen
      under={["Companies", adminPaths.companies()]}
      title={company.name}
      description={company.domain}
      actions={
        <EditOrDelete
          name={company.name}
          dialog={(close) => <CompanyDialog company={company} onClose={close} />}
          question={`Delete ${company.name}?`}
          consequence="Its members and tasks go with it. One that has a deal, an engagement, a file or an invoice cannot be deleted."
          onDelete={() => remove.mutate()}
        />
      }
    >
      <TwoColumns
        side={
          <>
            <MembersPanel company={company} />
            <Parts of={panels.side} props={props} />
          </>
        }
      >
        <Parts of={panels.main} props={props} />
      </TwoColumns>
    </Screen>
  );
}

function OpenCompany({ panels }: { panels: Panels }): ReactNode {
  const { id = "" } = useParams();
  const query = useQuery({
    queryKey: ["company", id],
    queryFn: () => read(companyApi.$get({ param: { id } })),
  });
  return (
    <Loaded query={query}>{(company) => <CompanyScreen key={id} company={company} panels={panels} />}</Loaded>
  );
}

export async function companyRoute() {
  const declared = adminManifests.flatMap(({ companyPanels = [] }) => companyPanels);
  const at = (place: keyof Panels) => loadParts(declared.filter((panel) => panel.place === place));
  const [main, side] = await Promise.all([at("main"), at("side")]);
  return { element: <OpenCompany panels={{ main, side }} /> };
}
