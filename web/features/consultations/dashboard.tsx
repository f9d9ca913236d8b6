import { ShieldCheck } from "lucide-react";
import type { ReactNode } from "react";
import type { ListQuery } from "#contracts/lists.ts";
import { paths } from "#contracts/paths.ts";
import { mostShown, OverviewCard } from "#web/features/dashboard/overview.tsx";
import { RecordPanel } from "#web/features/dashboard/record-panel.tsx";
import { api, read } from "#web/lib/api.ts";
import { longDate } from "#web/lib/dates.ts";
import type { DashboardPart } from "#web/manifests/account.ts";
import { GrowingList } from "#web/ui/growing-list.tsx";
import { Rows } from "#web/ui/rows.tsx";
import { ConsultationBadge, consultationTime, OwnConsultation } from "./own-consultation.tsx";

const consultationApi = api.account.consultations[":id"];

const consultations = {
  key: ["own consultations"],
  load: (query: ListQuery) => read(api.account.consultations.$get({ query })),
};

function SecurityStatus(): ReactNode {
  return (
    <OverviewCard
      title="Security Status"
      icon={ShieldCheck}
      action={["Schedule a Consultation", paths.consultation()]}
    >
      <GrowingList source={consultations} firstPageOnly>
        {(items) => (
          <Rows
            items={items.filter(({ status }) => status !== "cancelled").slice(0, mostShown)}
            empty="We have not reviewed your security with you yet. The first consultation is free."
            row={(item) => ({
              main: "Consultation",
              detail:
                item.status === "pending" || item.startsAt
                  ? consultationTime(item)
                  : `Requested ${longDate(item.createdAt)}`,
              end: <ConsultationBadge {...item} />,
            })}
          />
        )}
      </GrowingList>
    </OverviewCard>
  );
}

const content = (
  <RecordPanel
    title="Your consultations"
    action={["Schedule a Consultation", paths.consultation()]}
    source={consultations}
    empty="You have no consultations."
  >
    {(consultation) => {
      const param = { id: consultation.id };
      return (
        <OwnConsultation
          consultation={consultation}
          freeTimes={() => read(consultationApi.slots.$get({ param }))}
          move={(json) => read(consultationApi.move.$post({ param, json }))}
          cancel={() => read(consultationApi.cancel.$post({ param }))}
        />
      );
    }}
  </RecordPanel>
);

export const dashboard: DashboardPart = {
  tab: { name: "Consultations", content },
  Card: SecurityStatus,
  upcoming: {
    order: 20,
    action: ["Schedule a Consultation", paths.consultation()],
    withEvents: (draw) => (
      <GrowingList source={consultations} firstPageOnly>
        {(items) =>
          draw(
            items.flatMap(({ id, status, startsAt, endsAt }) =>
              status === "pending" && startsAt && endsAt && Date.parse(endsAt) > Date.now()
                ? { id, title: "Security consultation", startsAt }
                : [],
            ),
          )
        }
      </GrowingList>
    ),
  },
};
