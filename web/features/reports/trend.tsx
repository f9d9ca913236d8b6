import { keepPreviousData, useQuery } from "@tanstack/react-query";
import type { InferResponseType } from "hono/client";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import { adminPaths } from "#contracts/admin-paths.ts";
import { read } from "#web/lib/api.ts";
import { shortDay } from "#web/lib/dates.ts";
import { DataTable } from "#web/ui/data-table.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { Panel } from "#web/ui/panel.tsx";
import { Loaded } from "#web/ui/states.tsx";
import { Compared, CsvButton, figure, reportsApi } from "./parts.tsx";
import { type Days, inWords } from "./period.tsx";

type Trend = InferResponseType<typeof reportsApi.trend.$get>;
type Series = "visits" | "views" | "leads";

const seriesNames = { visits: "Visits", views: "Page views", leads: "Leads" };

function Chart({ trend: { now, before, period }, of }: { trend: Trend; of: Series }): ReactNode {
  const [values, earlier] = [now, before].map((points) => points.map((point) => point[of] ?? 0)) as [
    number[],
    number[],
  ];
  const most = Math.max(1, ...values, ...earlier);
  const [total, was] = [values, earlier].map((each) => figure(each.reduce((sum, value) => sum + value, 0)));
  const top = (value: number): number => 100 - (98 * value) / most;
  return (
    <figure className="grid grid-cols-1 gap-1.5 text-xs text-muted">
      <figcaption className="text-sm">
        <strong className="font-semibold text-strong">
          {seriesNames[of]}: {total}
        </strong>{" "}
        · was {was}
      </figcaption>
      <p className="border-b border-dashed tabular-nums">{figure(most)}</p>
      <svg
        role="img"
        aria-label={`${seriesNames[of]} over time. The table below has the figures.`}
        viewBox={`0 0 ${now.length} 100`}
        preserveAspectRatio="none"
        className="-mt-1.5 block h-36 w-full border-b"
      >
        {now.map((point, at) => (
          <g key={point.from}>
            <title>{`${inWords(point)}: ${figure(values[at] ?? 0)}, was ${figure(earlier[at] ?? 0)}`}</title>
            <rect
              x={at + 0.08}
              width={0.3}
              y={top(earlier[at] ?? 0)}
              height={100}
              className="fill-strong/20"
            />
            <rect x={at + 0.38} width={0.5} y={top(values[at] ?? 0)} height={100} className="fill-accent" />
          </g>
        ))}
      </svg>
      <p className="flex justify-between">
        <span>{shortDay(period.from)}</span>
        <span>{shortDay(period.to)}</span>
      </p>
    </figure>
  );
}

function keyTo({ period, stepDays }: Trend): string {
  const step = { 1: "day", 7: "week" }[stepDays] ?? "four weeks";
  const odd = period.days % stepDays;
  const short = odd > 0 ? `, but the first has ${odd === 1 ? "one day" : `${odd} days`}` : "";
  return `A bar for each ${step}${short}. The grey ones, and each “was”, are the period before: ${inWords(period.before)}.`;
}

export function TrendPanel({ days, series }: { days: Days; series: Series[] }): ReactNode {
  const query = useQuery({
    queryKey: ["trend", days],
    queryFn: () => read(reportsApi.trend.$get({ query: days })),
    placeholderData: keepPreviousData,
  });
  const { data } = query;
  return (
    <Panel
      title="Over time"
      description={data && keyTo(data)}
      actions={<CsvButton of="figures over time" ask={() => reportsApi["trend.csv"].$get({ query: days })} />}
    >
      <Loaded query={query}>
        {(trend) => (
          <>
            <Notice tone="warning">
              {!trend.counting && (
                <>
                  Counting is switched off, under{" "}
                  <Link to={adminPaths.firm} className="link">
                    The firm
                  </Link>
                  , so no visits are being added.
                </>
              )}
            </Notice>
            <div className="grid grid-cols-1 gap-8 md:grid-cols-2">
              {series.map((of) => (
                <Chart key={of} trend={trend} of={of} />
              ))}
            </div>
            <details>
              <summary className="text-sm font-medium">The figures</summary>
              <DataTable
                label="Over time"
                rows={trend.now.map((point, at) => ({ id: point.from, point, earlier: trend.before[at] }))}
                columns={[
                  { heading: "Days", cell: ({ point }) => inWords(point) },
                  ...series.map((of) => ({
                    heading: seriesNames[of],
                    cell: ({
                      point,
                      earlier,
                    }: {
                      point: Trend["now"][number];
                      earlier?: Trend["now"][number];
                    }) => <Compared now={point[of] ?? 0} before={earlier?.[of] ?? 0} />,
                  })),
                ]}
              />
            </details>
          </>
        )}
      </Loaded>
    </Panel>
  );
}
