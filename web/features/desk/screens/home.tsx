import { useQuery } from "@tanstack/react-query";
import { type ReactNode, Suspense } from "react";
import { adminPaths } from "#contracts/admin-paths.ts";
import { useCan } from "#web/features/accounts/require-permission.tsx";
import { AddLeadButton } from "#web/features/contacts/add-lead.tsx";
import { BarList, WeekColumns } from "#web/features/desk/charts.tsx";
import { Waiting } from "#web/features/desk/waiting.tsx";
import { api, read } from "#web/lib/api.ts";
import { useAttention } from "#web/lib/attention.ts";
import { ownZone } from "#web/lib/zone.ts";
import { adminManifests } from "#web/manifests/admin.ts";
import { ButtonLink } from "#web/ui/button.tsx";
import { Panel } from "#web/ui/panel.tsx";
import { Parts } from "#web/ui/parts.tsx";
import { Screen } from "#web/ui/screen.tsx";
import { Loaded } from "#web/ui/states.tsx";

const todayPanels = adminManifests.flatMap(({ TodayPanel }) => TodayPanel ?? []);

const noLeads = "No leads in these twelve weeks.";

function ForStaff(): ReactNode {
  const attention = useAttention();
  const query = useQuery({
    queryKey: ["home"],
    queryFn: () => read(api.admin.home.$get({ query: { timeZone: ownZone() } })),
    refetchInterval: 60_000,
  });
  return (
    <Screen
      title="Today"
      description="What needs you now, then the last twelve weeks."
      actions={<AddLeadButton />}
    >
      <Loaded query={query}>
        {(home) => (
          <>
            <Loaded query={attention}>{(counts) => <Waiting home={home} counts={counts} />}</Loaded>
            <Suspense>
              <Parts of={todayPanels} props={{}} />
            </Suspense>
            <Panel title="Leads by week">
              <WeekColumns bars={home.charts.weeks} />
            </Panel>
            <div className="grid grid-cols-1 gap-6 md:grid-cols-3">
              <Panel title="By source">
                <BarList bars={home.charts.sources} empty={noLeads} />
              </Panel>
              <Panel title="By service">
                <BarList bars={home.charts.services} empty={noLeads} />
              </Panel>
              <Panel title="Time to first reply">
                <BarList bars={home.charts.replies} empty="No replies in these twelve weeks." />
              </Panel>
            </div>
          </>
        )}
      </Loaded>
    </Screen>
  );
}

const editorsWork = [
  { title: "Pages", text: "Change a page's words and blocks, or add one.", to: adminPaths.pages() },
  {
    title: "Publications",
    text: "Write an article, a whitepaper or a case study.",
    to: adminPaths.content(),
  },
  { title: "Webinars", text: "Announce a webinar, or add its recording.", to: adminPaths.webinars() },
];

function ForEditors(): ReactNode {
  return (
    <Screen
      title="Today"
      description="As an editor you look after the site. Its leads and clients are for staff."
    >
      <div className="grid grid-cols-1 gap-6 md:grid-cols-3">
        {editorsWork.map(({ title, text, to }) => (
          <Panel key={to} title={title} description={text}>
            <ButtonLink to={to} variant="secondary" small className="justify-self-start">
              Open {title.toLowerCase()}
            </ButtonLink>
          </Panel>
        ))}
      </div>
      <Suspense>
        <Parts of={todayPanels} props={{}} />
      </Suspense>
    </Screen>
  );
}

export function Component(): ReactNode {
  return useCan("leads:read") ? <ForStaff /> : <ForEditors />;
}
