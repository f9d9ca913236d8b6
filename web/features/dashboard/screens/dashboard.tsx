import type { ComponentType, ReactNode } from "react";
import { Link, useSearchParams } from "react-router-dom";
import { paths } from "#contracts/paths.ts";
import { RequirePermission } from "#web/features/accounts/require-permission.tsx";
import type { SessionUser } from "#web/features/accounts/session.ts";
import { Overview } from "#web/features/dashboard/overview.tsx";
import { accountManifests } from "#web/manifests/account.ts";
import { loadParts } from "#web/manifests/parts.ts";
import { Hero } from "#web/ui/hero.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { Parts } from "#web/ui/parts.tsx";
import { Tabs } from "#web/ui/tabs.tsx";

function Dashboard({
  user,
  tabs,
  leads,
}: {
  user: SessionUser;
  tabs: Record<string, ReactNode>;
  leads: ComponentType[];
}): ReactNode {
  const [search, setSearch] = useSearchParams();
  const tab = Object.keys(tabs).find((name) => name.toLowerCase() === search.get("tab")) ?? "Overview";
  return (
    <>
      <Hero eyebrow="Dashboard" title={`Welcome, ${user.fullName || user.email}`} />
      <div className="wrap grid min-h-[32rem] grid-cols-1 content-start gap-5 py-10 sm:py-14">
        {!user.verified && (
          <Notice>
            Invoices, and forms that you sent while signed out, appear here once you have{" "}
            <Link to={paths.account} className="link">
              confirmed your email address
            </Link>
            .
          </Notice>
        )}
        <Parts of={leads} props={{}} />
        <Tabs
          label="Dashboard"
          tabs={tabs}
          value={tab}
          onChange={(name) =>
            setSearch({ tab: name.toLowerCase() }, { replace: true, preventScrollReset: true })
          }
        />
      </div>
    </>
  );
}

export async function dashboardRoute() {
  const [parts, leads] = await Promise.all([
    loadParts(accountManifests.flatMap(({ dashboard }) => dashboard ?? [])),
    loadParts(accountManifests.flatMap(({ dashboardLead }) => dashboardLead ?? [])),
  ]);
  const tabs = {
    Overview: <Overview parts={parts} />,
    ...Object.fromEntries(parts.map(({ tab }) => [tab.name, tab.content])),
  };
  return {
    element: (
      <RequirePermission needs="account:read">
        {(user) => <Dashboard user={user} tabs={tabs} leads={leads} />}
      </RequirePermission>
    ),
  };
}
