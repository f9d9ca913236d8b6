import type { InferResponseType } from "hono/client";
import type { ReactNode } from "react";
import { auditDays } from "#contracts/audit.ts";
import { useAuditFilters } from "#web/features/audit/filters.tsx";
import { api, read } from "#web/lib/api.ts";
import { longDateTime } from "#web/lib/dates.ts";
import { download } from "#web/lib/download.ts";
import { PagedList } from "#web/ui/paged-list.tsx";
import { Screen } from "#web/ui/screen.tsx";

type Entry = InferResponseType<typeof api.admin.audit.$get>["items"][number];

function person({ actorId, actorName, actorEmail }: Entry): ReactNode {
  if (actorName) {
    return (
      <>
        <p className="font-medium">{actorName}</p>
        <p className="text-muted">{actorEmail ?? "Since removed"}</p>
      </>
    );
  }
  return <span className="text-muted">{actorId ? "A removed account" : "No one signed in"}</span>;
}

function actor(entry: Entry): ReactNode {
  return (
    <>
      {person(entry)}
      {entry.tokenId && <p className="text-muted">By the API token {entry.tokenName}</p>}
      {entry.address && <p className="font-mono text-xs text-muted">{entry.address}</p>}
    </>
  );
}

function particulars({ subjectName, subjectId, details }: Entry): ReactNode {
  const facts = Object.entries(details ?? {})
    .filter(([, value]) => value !== subjectName)
    .map(([name, value]) => `${name.replace(/[A-Z]/g, " $&").toLowerCase()}: ${value}`);
  const words = [subjectName, ...facts].filter(Boolean).join(", ");
  if (!words && !subjectId) return null;
  return (
    <>
      {words && <p>{words}</p>}
      {subjectId && !subjectName && <p className="font-mono text-xs text-muted">{subjectId}</p>}
    </>
  );
}

export function Component(): ReactNode {
  const { controls, values } = useAuditFilters();
  return (
    <Screen
      title="Audit log"
      description={`Sign-ins, failures, exports and changes, newest first. Search by person, action, network address or a record's id. Network addresses and most failures are kept for ${auditDays} days.`}
    >
      <PagedList
        noun="entries"
        load={(query) => read(api.admin.audit.$get({ query: { ...query, ...values } }))}
        exportCsv={(query) => download(api.admin["audit.csv"].$get({ query: { ...query, ...values } }))}
        filters={{ controls, values }}
        empty="No entries found."
        columns={[
          { heading: "What", className: "font-medium", cell: (entry) => entry.description },
          { heading: "Who", className: "wrap-anywhere max-md:col-span-2 md:w-1/4", cell: actor },
          {
            heading: "When",
            className: "md:whitespace-nowrap",
            cell: (entry) => longDateTime(entry.createdAt),
          },
          { heading: "Details", className: "wrap-anywhere max-md:col-span-2 md:w-1/3", cell: particulars },
        ]}
      />
    </Screen>
  );
}
