import { formatDistanceToNowStrict } from "date-fns/formatDistanceToNowStrict";
import type { ReactNode } from "react";
import { Badge } from "#web/ui/badge.tsx";

export function WaitingFor({ since }: { since: string }): ReactNode {
  const hours = (Date.now() - Date.parse(since)) / 3_600_000;
  return (
    <Badge tone={hours > 24 ? "danger" : hours > 4 ? "warning" : "neutral"}>
      {formatDistanceToNowStrict(since)}
    </Badge>
  );
}
