import { format } from "date-fns/format";
import { parseISO } from "date-fns/parseISO";
import type { ReactNode } from "react";
import { type Severity, severities, severityNames } from "#contracts/findings.ts";
import { Panel } from "#web/ui/panel.tsx";
import { type Findings, SeverityLabel } from "./finding.tsx";

type Point = Findings["history"][number];

const totalOf = ({ open }: Point, among: Severity[] = severities): number =>
  among.reduce((sum, severity) => sum + open[severity], 0);

export function OpenChart({ history }: { history: Point[] }): ReactNode {
  const now = history.at(-1);
  if (!now) return null;
  const most = Math.max(1, ...history.map((point) => totalOf(point)));
  const share = (count: number): string => `${(100 * count) / most}%`;
  return (
    <Panel
      title="Open findings over time"
      description="A finding is open until its fix is confirmed, or its risk accepted."
    >
      <ul aria-label="Open now" className="flex flex-wrap gap-x-6 gap-y-2 text-sm">
        {severities.map((severity) => (
          <li key={severity}>
            <SeverityLabel severity={severity} />
            <strong className="font-semibold tabular-nums">{now.open[severity]}</strong>
          </li>
        ))}
      </ul>
      <ol className="flex gap-1 text-center text-xs sm:gap-3">
        {history.map((point) => (
          <li key={point.day} className="grid min-w-0 flex-1 grid-cols-1 gap-1.5">
            <span className="font-medium tabular-nums">{totalOf(point)}</span>
            <svg
              role="img"
              aria-label={severities
                .map((severity) => `${point.open[severity]} ${severityNames[severity]}`)
                .join(", ")}
              className="block h-32 w-full rounded-md bg-sunken"
            >
              {severities.map(
                (severity, at) =>
                  point.open[severity] > 0 && (
                    <rect
                      key={severity}
                      data-severity={severity}
                      y={share(most - totalOf(point, severities.slice(0, at + 1)))}
                      width="100%"
                      height={share(point.open[severity])}
                    />
                  ),
              )}
            </svg>
            <time dateTime={point.day} className="grid text-muted">
              <span>{format(parseISO(point.day), "d")}</span>{" "}
              <span className="truncate">{format(parseISO(point.day), "MMM")}</span>
            </time>
          </li>
        ))}
      </ol>
    </Panel>
  );
}
