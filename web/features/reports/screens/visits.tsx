import { useQuery } from "@tanstack/react-query";
import type { InferResponseType } from "hono/client";
import type { ReactNode } from "react";
import { trafficNames } from "#contracts/reports.ts";
import {
  Compared,
  CsvButton,
  NameWithBar,
  ReportTable,
  reportsApi,
  useGrouping,
} from "#web/features/reports/parts.tsx";
import { usePeriod } from "#web/features/reports/period.tsx";
import { TrendPanel } from "#web/features/reports/trend.tsx";
import { read } from "#web/lib/api.ts";
import type { Column } from "#web/ui/data-table.tsx";
import { Panel } from "#web/ui/panel.tsx";
import { Screen } from "#web/ui/screen.tsx";
import { Loaded } from "#web/ui/states.tsx";

type Report = InferResponseType<typeof reportsApi.traffic.$get>;

export function Component(): ReactNode {
  const { days, controls } = usePeriod();
  const { by, tabs } = useGrouping(trafficNames);
  const asked = { ...days, by };
  const query = useQuery({
    queryKey: ["traffic", asked],
    queryFn: () => read(reportsApi.traffic.$get({ query: asked })),
    refetchInterval: 60_000,
  });
  const columnsFor = ({ columns, rows }: Report): Column<Report["rows"][number]>[] => [
    {
      heading: trafficNames[by],
      className: "md:w-3/5",
      cell: ({ name, now }) => <NameWithBar name={name} share={(now[0] ?? 0) / (rows[0]?.now[0] ?? 0)} />,
    },
    ...columns.map((heading, at) => ({
      heading,
      cell: ({ now, before }: Report["rows"][number]) => (
        <Compared now={now[at] ?? 0} before={before[at] ?? 0} />
      ),
    })),
  ];
  return (
    <Screen
      title="Visits"
      description="Counted with no cookie, so a visit is an arrival from outside, and not a person. Bots, the team and browsers that ask not to be counted are left out."
      actions={controls}
    >
      <TrendPanel days={days} series={["visits", "views"]} />
      <Panel
        title="Who came, and to what"
        actions={<CsvButton of="this table" ask={() => reportsApi["traffic.csv"].$get({ query: asked })} />}
      >
        {tabs(
          <div className="grid min-h-64 grid-cols-1 content-start gap-4">
            <Loaded query={query}>
              {(report) => (
                <ReportTable
                  label={`By ${trafficNames[by]}`}
                  columns={columnsFor(report)}
                  rows={report.rows}
                />
              )}
            </Loaded>
          </div>,
        )}
      </Panel>
    </Screen>
  );
}
