import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { findingStatusNames, severityNames } from "#contracts/findings.ts";
import { routesOf, type Side } from "#web/features/companies/company.ts";
import { download } from "#web/lib/download.ts";
import { useAction } from "#web/lib/use-action.ts";
import { Button } from "#web/ui/button.tsx";
import { type Column, DataTable } from "#web/ui/data-table.tsx";
import { useListAddress, useListFilters } from "#web/ui/list-address.tsx";
import { Panel } from "#web/ui/panel.tsx";
import { Loaded } from "#web/ui/states.tsx";
import { FindingBadge, type ListedFinding, SeverityLabel, useFindings } from "./finding.tsx";
import { FindingDialog } from "./finding-dialog.tsx";
import { OpenChart } from "./open-chart.tsx";

interface Props {
  engagementId: string;
  side: Side;
  /** What only staff can do: to all of them, and to one. */
  actions?: (findings: ListedFinding[]) => ReactNode;
  rowActions?: (finding: ListedFinding) => ReactNode;
  notice?: ReactNode;
}

export function FindingsPanel({ engagementId, side, actions, rowActions, notice }: Props): ReactNode {
  const query = useFindings(side, engagementId);
  const [place, change] = useListAddress();
  const filters = useListFilters({
    severity: { "": "Any severity", ...severityNames },
    status: { "": "Any status", ...findingStatusNames },
  });
  const exporting = useAction({
    run: () =>
      download(routesOf(side).engagements[":id"]["findings.csv"].$get({ param: { id: engagementId } })),
    failure: "Export failed",
  });
  const { severity, status } = filters.values;
  const opened = place.get("finding");
  const columns: Column<ListedFinding>[] = [
    {
      heading: "Finding",
      cell: ({ id, number, title, asset }) => (
        <>
          <button
            type="button"
            aria-haspopup="dialog"
            className="text-left font-medium wrap-anywhere hover:text-accent hover:underline"
            onClick={() => change({ finding: id })}
          >
            {number}. {title}
          </button>
          <p className="line-clamp-2 text-muted wrap-anywhere">{asset}</p>
        </>
      ),
    },
    { heading: "Severity", cell: (finding) => <SeverityLabel {...finding} /> },
    { heading: "Status", className: "whitespace-nowrap", cell: (finding) => <FindingBadge {...finding} /> },
    ...(rowActions ? [{ cell: rowActions }] : []),
  ];
  return (
    <Loaded query={query}>
      {({ items, history }) => {
        const shown = items.filter(
          (one) => (!severity || one.severity === severity) && (!status || one.status === status),
        );
        return (
          <>
            <OpenChart history={history} />
            <Panel title="Findings" actions={actions?.(items)}>
              {notice}
              {items.length > 0 && (
                <div className="flex flex-wrap gap-2">
                  {filters.controls}
                  <Button
                    variant="secondary"
                    small
                    className="ml-auto"
                    disabled={exporting.isPending}
                    onClick={() => exporting.mutate()}
                  >
                    <Download size={16} /> Export all as CSV
                  </Button>
                </div>
              )}
              {shown.length > 0 ? (
                <div className="-mx-3 md:-mx-4">
                  <DataTable label="Findings" columns={columns} rows={shown} />
                </div>
              ) : (
                <p className="text-sm text-muted">
                  {items.length > 0
                    ? "None matches."
                    : side === "staff"
                      ? "None yet. The client sees none until you release it."
                      : "None has been released yet."}
                </p>
              )}
            </Panel>
            {opened && <FindingDialog id={opened} side={side} onClose={() => change({ finding: "" })} />}
          </>
        );
      }}
    </Loaded>
  );
}
