import type { ReactNode } from "react";
import { Badge, type Tone } from "./badge.tsx";

const looks: Record<string, [label: string, tone: Tone]> = {
  pending: ["Pending", "warning"],
  completed: ["Completed", "accent"],
  cancelled: ["Cancelled", "neutral"],
  "no-show": ["No-show", "danger"],
  open: ["Not acknowledged", "danger"],
  acknowledged: ["Acknowledged", "accent"],
  waiting: ["Waiting to be sent", "warning"],
  scheduled: ["Scheduled", "neutral"],
  sent: ["Sent", "neutral"],
  bounced: ["Bounced", "danger"],
  failed: ["Not delivered", "danger"],
};

export function StatusBadge({ status }: { status: string | null }): ReactNode {
  const look = looks[status ?? ""];
  return look ? <Badge tone={look[1]}>{look[0]}</Badge> : status;
}
