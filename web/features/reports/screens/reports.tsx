import { keepPreviousData, useQuery } from "@tanstack/react-query";
import type { InferResponseType } from "hono/client";
import type { ReactNode } from "react";
import { useLocation, useNavigate } from "react-router-dom";
import { amountsIn } from "#contracts/money.ts";
import { firstFigure, groupingNames, type Measure, measureNames, measures } from "#contracts/reports.ts";
import {
  Compared,
  CsvButton,
  NameWithBar,
  ReportTable,
  reportsApi,
  useGrouping,
} from "#web/features/reports/parts.tsx";
import { PeopleDialog } from "#web/features/reports/people-dialog.tsx";
import { usePeriod } from "#web/features/reports/period.tsx";
import { TrendPanel } from "#web/features/reports/trend.tsx";
import { read } from "#web/lib/api.ts";
import { useAction } from "#web/lib/use-action.ts";
import type { Column } from "#web/ui/data-table.tsx";
import { Checkbox } from "#web/ui/fields.tsx";
import { changedPlace, useListAddress } from "#web/ui/list-address.tsx";
import { Panel } from "#web/ui/panel.tsx";
import { Screen } from "#web/ui/screen.tsx";
import { Loaded } from "#web/ui/states.tsx";

type Funnel = InferResponseType<typeof reportsApi.funnel.$get>;
type Row = Funnel["rows"][number];

function Money({ now, before, onOpen }: Funnel["total"] & { onOpen: () => void }): ReactNode {
  const was = amountsIn(before.money);
  return (
    <div className="tabular-nums">
      {amountsIn(now.money).map((amount) => (
        <button
          key={amount}
          type="button"
          aria-haspopup="dialog"
          className="link flex min-h-6 text-left font-medium"
          onClick={onOpen}
        >
          {amount}
        </button>
      ))}
      {now.won === 0 && <p className="text-muted">None</p>}
      {now.won + before.won > 0 && <p className="text-xs text-muted">was {was.join(" and ") || "none"}</p>}
    </div>
  );
}

function Totals({ total, open }: { total: Funnel["total"]; open: (measure: Measure) => void }): ReactNode {
  const tile = (label: string, value: ReactNode): ReactNode => (
    <div key={label} className="card min-w-0 rounded-xl p-4 last:col-span-2 xl:last:col-span-1">
      <dt className="text-xs text-muted">{label}</dt>
      <dd className="mt-1 text-2xl wrap-anywhere">{value}</dd>
    </div>
  );
  return (
    <dl className="grid grid-cols-2 gap-3 sm:grid-cols-4 xl:grid-cols-[repeat(6,1fr)_1.8fr]">
      {tile("Visits", <Compared now={total.now.visits} before={total.before.visits} />)}
      {measures.map((measure) =>
        tile(
          measureNames[measure],
          <Compared
            now={total.now[measure]}
            before={total.before[measure]}
            name={measureNames[measure]}
            onOpen={() => open(measure)}
          />,
        ),
      )}
      {tile("Money won", <Money {...total} onOpen={() => open("won")} />)}
    </dl>
  );
}

function WeeklySummary(): ReactNode {
  const route = reportsApi["weekly-summary"];
  const query = useQuery({ queryKey: ["weekly summary"], queryFn: () => read(route.$get()) });
  const choose = useAction({
    run: (wanted: boolean) => read(route.$put({ json: { wanted } })),
    success: ({ wanted }) => ({
      title: wanted ? "You will get it each Monday morning" : "The summary is stopped",
    }),
    failure: "That was not saved",
  });
  const wanted = choose.isPending ? choose.variables : query.data?.wanted;
  return (
    <Panel title="Weekly summary">
      <Checkbox
        checked={wanted ?? false}
        disabled={wanted === undefined}
        error={query.error?.message}
        onChange={({ target }) => choose.mutate(target.checked)}
      >
        Mail me last week's figures and best campaigns, each Monday
      </Checkbox>
    </Panel>
  );
}

const howCredited = (
  <Panel title="How a lead is credited">
    <ul className="grid max-w-3xl list-disc gap-1.5 pl-5 text-sm text-muted">
      <li>
        A lead is an enquiry or a consultation request. It goes to the campaign or site that its visit came
        from.
      </li>
      <li>
        If that visit came from nowhere that we can see, it goes to the same person's latest earlier form or
        download that did.
      </li>
      <li>
        A deal is credited in the same way, as of when it was added. It counts as a proposal when its first is
        sent, and as won on the day that it is won, before tax.
      </li>
      <li>
        By publication, it goes to the last gated paper that they took or, failing that, to the piece on which
        they landed.
      </li>
      <li>
        Unknown is what we cannot trace: a phone call, a browser without scripts, or a person who has been
        erased. We set no cookie, so an earlier visit with no form leaves no trace.
      </li>
    </ul>
  </Panel>
);

export function Component(): ReactNode {
  const { days, controls } = usePeriod();
  const { by, tabs } = useGrouping(groupingNames);
  const [place, change] = useListAddress();
  const asked = { ...days, by };
  const query = useQuery({
    queryKey: ["funnel", asked],
    queryFn: () => read(reportsApi.funnel.$get({ query: asked })),
    placeholderData: keepPreviousData,
    refetchInterval: 60_000,
  });
  // A step of its own in the history, so that Back closes the list, and Back from a person returns to it.
  const [navigate, { state }] = [useNavigate(), useLocation()];
  const open = (measure: Measure, row?: Row): void =>
    void navigate(`?${changedPlace(place, { measure, row: row ? `=${row.id}` : "" })}`, {
      state: "opened",
      preventScrollReset: true,
    });
  const close = (): void => (state === "opened" ? void navigate(-1) : change({ measure: "", row: "" }));
  const [opened, openedRow] = [
    measures.find((measure) => measure === place.get("measure")),
    place.get("row")?.slice(1),
  ];

  const columnsFor = ({ rows }: Funnel): Column<Row>[] => {
    const most = Math.max(...rows.map(({ now }) => now.leads));
    return [
      {
        heading: groupingNames[by],
        className: "md:w-1/4",
        cell: ({ name, now }) => <NameWithBar name={name} share={now.leads / most} />,
      },
      {
        heading: firstFigure(by),
        cell: ({ now, before }) => <Compared now={now.visits} before={before.visits} />,
      },
      ...measures.map((measure) => ({
        heading: measureNames[measure],
        cell: (row: Row) => (
          <Compared
            now={row.now[measure]}
            before={row.before[measure]}
            name={`${measureNames[measure]}, ${row.name}`}
            onOpen={() => open(measure, row)}
          />
        ),
      })),
      {
        heading: "Money won",
        className: "max-md:col-span-3",
        cell: (row) => row.now.won + row.before.won > 0 && <Money {...row} onOpen={() => open("won", row)} />,
      },
    ];
  };
  return (
    <Screen
      title="Reports"
      description="What each campaign, source and page has brought. Press a figure to see the people behind it."
      actions={controls}
    >
      <Loaded query={query}>
        {(funnel) => (
          <>
            <Totals total={funnel.total} open={open} />
            <TrendPanel days={days} series={["visits", "leads"]} />
            <Panel
              title="From visits to money"
              description="Each bar is that row's leads."
              actions={
                <CsvButton of="this table" ask={() => reportsApi["funnel.csv"].$get({ query: asked })} />
              }
            >
              {tabs(
                <div
                  aria-busy={query.isPlaceholderData}
                  className="grid grid-cols-1 gap-4 aria-busy:opacity-40"
                >
                  <ReportTable
                    label={`By ${groupingNames[by]}`}
                    columns={columnsFor(funnel)}
                    rows={funnel.rows}
                  />
                </div>,
              )}
            </Panel>
            {opened && (
              <PeopleDialog
                title={[measureNames[opened], funnel.rows.find(({ id }) => id === openedRow)?.name]
                  .filter(Boolean)
                  .join(": ")}
                asked={{ ...asked, measure: opened, row: openedRow }}
                onClose={close}
              />
            )}
          </>
        )}
      </Loaded>
      {howCredited}
      <WeeklySummary />
    </Screen>
  );
}
