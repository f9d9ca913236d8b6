import type { ReactNode } from "react";
import { Badge } from "#web/ui/badge.tsx";
import type { ListedPage } from "./page.ts";

const looks = {
  live: ["Published", "accent"],
  draft: ["Draft", "neutral"],
  hidden: ["Hidden", "neutral"],
  removed: ["Removed", "neutral"],
} as const;

export function PageState({ state, hasDraft, dueAt }: ListedPage): ReactNode {
  const [label, tone] = looks[state];
  return (
    <span className="inline-flex flex-wrap gap-1.5">
      {!(state === "draft" && dueAt) && <Badge tone={tone}>{label}</Badge>}
      {dueAt ? (
        <Badge tone="warning">{state === "live" ? "Changes scheduled" : "Scheduled"}</Badge>
      ) : (
        hasDraft && <Badge>Has a draft</Badge>
      )}
    </span>
  );
}
