import type { InferResponseType } from "hono/client";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import { type EngagementStatus, engagementStatusNames } from "#contracts/companies.ts";
import { longDay } from "#contracts/days.ts";
import { routesOf, type Side } from "#web/features/companies/company.ts";
import { type api, read } from "#web/lib/api.ts";
import { Badge, type Tone } from "#web/ui/badge.tsx";
import { EmailLink } from "#web/ui/contact-links.tsx";
import { Facts } from "#web/ui/facts.tsx";
import { GrowingList } from "#web/ui/growing-list.tsx";
import { Panel } from "#web/ui/panel.tsx";
import { Rows } from "#web/ui/rows.tsx";
export type Engagement = InferResponseType<(typeof api.admin.engagements)[":id"]["$get"]>;

const tones: Record<EngagementStatus, Tone> = {
  planned: "neutral",
  active: "accent",
  remediation: "warning",
  complete: "neutral",
};

export function EngagementBadge({ status }: Pick<Engagement, "status">): ReactNode {
  return <Badge tone={tones[status]}>{engagementStatusNames[status]}</Badge>;
}

export function datesOf({ startsOn, endsOn }: Engagement): string {
  if (startsOn && endsOn) return `${longDay(startsOn)} to ${longDay(endsOn)}`;
  if (startsOn) return `From ${longDay(startsOn)}`;
  return endsOn ? `Until ${longDay(endsOn)}` : "Dates to be agreed";
}

export function EngagementFacts({ engagement }: { engagement: Engagement }): ReactNode {
  const { consultantName, consultantEmail, scope } = engagement;
  return (
    <Panel title="The engagement">
      <div className="wrap-anywhere lg:*:grid-cols-3">
        <Facts
          facts={{
            Status: <EngagementBadge {...engagement} />,
            Dates: datesOf(engagement),
            Consultant: consultantEmail ? (
              <>
                {`${consultantName}\n`}
                <EmailLink address={consultantEmail} />
              </>
            ) : (
              "To be named"
            ),
          }}
        />
      </div>
      {scope && (
        <div className="wrap-anywhere *:grid-cols-1">
          <Facts facts={{ Scope: scope }} />
        </div>
      )}
    </Panel>
  );
}

export function EngagementRows({
  side,
  companyId,
  pathOf,
}: {
  side: Side;
  companyId: string;
  pathOf: (id: string) => string;
}): ReactNode {
  return (
    <GrowingList
      source={{
        key: ["engagements", side, companyId],
        load: (query) => read(routesOf(side).engagements.$get({ query: { ...query, companyId } })),
      }}
    >
      {(items) => (
        <Rows
          items={items}
          empty="None yet."
          row={(one) => ({
            main: (
              <Link to={pathOf(one.id)} className="link wrap-anywhere">
                {one.title}
              </Link>
            ),
            detail: [datesOf(one), one.consultantName].filter(Boolean).join(" · "),
            end: <EngagementBadge {...one} />,
          })}
        />
      )}
    </GrowingList>
  );
}
