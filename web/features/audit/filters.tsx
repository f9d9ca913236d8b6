import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { type AuditQuery, auditKinds } from "#contracts/audit.ts";
import { api, read } from "#web/lib/api.ts";
import { useListAddress, useListFilters } from "#web/ui/list-address.tsx";

export function useAuditFilters(): { controls: ReactNode; values: AuditQuery } {
  const [place, change] = useListAddress();
  const team = useQuery({
    queryKey: ["team"],
    queryFn: () => read(api.admin.people.$get({ query: { group: "team" } })),
  });
  const names = (team.data?.items ?? []).map(({ id, fullName }) => [id, fullName]);
  const chosen = useListFilters({
    kind: { "": "Everything", ...auditKinds },
    person: { "": "Anyone", ...Object.fromEntries(names) },
  });
  const day = (name: "from" | "to", label: string): ReactNode => (
    <label className="flex flex-1 items-center gap-2 text-sm text-muted sm:flex-none">
      {label}
      <input
        type="date"
        max="2999-12-31"
        defaultValue={place.get(name) ?? ""}
        onChange={(event) => change({ [name]: event.target.value })}
        className="control min-h-9 py-1 text-sm"
      />
    </label>
  );
  return {
    values: {
      ...chosen.values,
      from: place.get("from") ?? undefined,
      to: place.get("to") ?? undefined,
    } as AuditQuery,
    controls: (
      <>
        {chosen.controls}
        {day("from", "From")}
        {day("to", "To")}
      </>
    ),
  };
}
