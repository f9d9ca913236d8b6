import type { ReactNode } from "react";
import type { ListQuery } from "#contracts/lists.ts";
import { routesOf, type Side } from "#web/features/companies/company.ts";
import { read } from "#web/lib/api.ts";
import { longDateTime } from "#web/lib/dates.ts";
import { firm } from "#web/lib/site.ts";
import { GrowingList } from "#web/ui/growing-list.tsx";
import { Panel } from "#web/ui/panel.tsx";

const deeds = {
  uploaded: "uploaded",
  downloaded: "downloaded",
  deleted: "deleted",
  findings_exported: "exported the findings of",
  archived: "downloaded",
};

const unnamed: Record<string, string> = {
  findings_exported: "an engagement",
  archived: "all files and findings, in an export of the whole site",
};

export function LogPanel({ companyId, side = "staff" }: { companyId: string; side?: Side }): ReactNode {
  const source = {
    key: ["company log", side, companyId],
    load: (query: ListQuery) =>
      read(routesOf(side).companies[":id"].log.$get({ param: { id: companyId }, query })),
  };
  return (
    <Panel title="Access log" description="Every upload and download. Both sides see the same.">
      <GrowingList source={source}>
        {(entries) => (
          <ol
            // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
            tabIndex={0}
            aria-label="Entries"
            className="grid max-h-96 grid-cols-1 gap-3 overflow-y-auto text-sm wrap-anywhere"
          >
            {entries.length === 0 && <li className="text-muted">Nothing yet.</li>}
            {entries.map(({ id, action, who, byStaff, subject, createdAt }) => (
              <li key={id}>
                {action !== "expired" &&
                  `${who ?? "A removed account"}${byStaff ? ` (${firm().shortName})` : ""} ${deeds[action]} `}
                <span className="font-medium">{subject ?? unnamed[action] ?? "a file"}</span>
                {action === "expired" && " expired"}
                <time dateTime={createdAt} className="block text-xs text-muted">
                  {longDateTime(createdAt)}
                </time>
              </li>
            ))}
          </ol>
        )}
      </GrowingList>
    </Panel>
  );
}
