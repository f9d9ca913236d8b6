import { useQuery } from "@tanstack/react-query";
import type { InferResponseType } from "hono/client";
import type { ReactNode } from "react";
import { type FindingStatus, findingStatusNames, type Severity, severityNames } from "#contracts/findings.ts";
import { routesOf, type Side } from "#web/features/companies/company.ts";
import { type api, read } from "#web/lib/api.ts";
import { Badge, type Tone } from "#web/ui/badge.tsx";
import "#web/styles/findings.css";

export type Findings = InferResponseType<(typeof api.admin.engagements)[":id"]["findings"]["$get"]>;
export type Finding = InferResponseType<(typeof api.admin.findings)[":id"]["$get"]>;
export type ListedFinding = Findings["items"][number];

export const useFindings = (side: Side, id: string) =>
  useQuery({
    queryKey: ["findings", side, id],
    queryFn: () => read(routesOf(side).engagements[":id"].findings.$get({ param: { id } })),
  });

export const useFinding = (side: Side, id: string) =>
  useQuery({
    queryKey: ["finding", side, id],
    queryFn: () => read(routesOf(side).findings[":id"].$get({ param: { id } })),
  });

export function SeverityLabel({ severity, score }: { severity: Severity; score?: number | null }): ReactNode {
  return (
    <span data-severity={severity} className="whitespace-nowrap">
      {severityNames[severity]}{" "}
      {typeof score === "number" && <span className="text-muted tabular-nums">{score.toFixed(1)}</span>}
    </span>
  );
}

const tones: Record<FindingStatus, Tone> = {
  open: "danger",
  fixed: "warning",
  retest: "warning",
  accepted: "neutral",
  confirmed: "accent",
};

export function FindingBadge({ status, releasedAt }: Pick<Finding, "status" | "releasedAt">): ReactNode {
  return releasedAt ? (
    <Badge tone={tones[status]}>{findingStatusNames[status]}</Badge>
  ) : (
    <Badge>Not released</Badge>
  );
}
