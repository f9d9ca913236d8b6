import { Download } from "lucide-react";
import { type ReactNode, useState } from "react";
import { api } from "#web/lib/api.ts";
import { download } from "#web/lib/download.ts";
import { useAction } from "#web/lib/use-action.ts";
import { Button } from "#web/ui/button.tsx";
import { type Column, DataTable } from "#web/ui/data-table.tsx";
import { useListAddress } from "#web/ui/list-address.tsx";
import { Tabs } from "#web/ui/tabs.tsx";

export const reportsApi = api.admin.reports;

export const figure = (count: number): string => count.toLocaleString("en");

export function CsvButton({ of, ask }: { of: string; ask: () => Parameters<typeof download>[0] }): ReactNode {
  const saving = useAction({ run: () => download(ask()), failure: "Export failed" });
  return (
    <Button
      variant="secondary"
      small
      aria-label={`CSV of ${of}`}
      disabled={saving.isPending}
      onClick={() => saving.mutate()}
    >
      <Download size={16} /> CSV
    </Button>
  );
}

/** A figure over the same one of the period before. */
export function Compared({
  now,
  before,
  onOpen,
  name,
}: {
  now: number;
  before: number;
  onOpen?: () => void;
  name?: string;
}): ReactNode {
  return (
    <div className="tabular-nums">
      {onOpen && now > 0 ? (
        <button
          type="button"
          aria-haspopup="dialog"
          aria-label={`${figure(now)}: ${name}`}
          className="link flex min-h-6 min-w-6 text-left font-medium"
          onClick={onOpen}
        >
          {figure(now)}
        </button>
      ) : (
        <p className={now > 0 ? "min-h-6 font-medium" : "min-h-6 text-muted"}>{figure(now)}</p>
      )}
      {now + before > 0 && <p className="text-xs whitespace-nowrap text-muted">was {figure(before)}</p>}
    </div>
  );
}

export function NameWithBar({ name, share }: { name: string; share: number }): ReactNode {
  return (
    <div className="grid grid-cols-1 gap-1.5 md:min-w-44">
      <span className="font-medium wrap-anywhere">{name}</span>
      <svg aria-hidden="true" className="block h-1.5 w-full rounded-full bg-sunken">
        <rect width={`${100 * (share || 0)}%`} height="100%" rx={3} className="fill-accent" />
      </svg>
    </div>
  );
}

const atFirst = 25;

export function ReportTable<Row extends { id: string }>({
  label,
  columns,
  rows,
}: {
  label: string;
  columns: Column<Row>[];
  rows: Row[];
}): ReactNode {
  const [shown, setShown] = useState(atFirst);
  if (rows.length === 0)
    return <p className="text-sm text-muted">Nothing in this period, or the one before.</p>;
  return (
    <>
      <div className="-mx-3 md:-mx-4 [&_td]:align-top max-md:[&_tbody_tr]:grid-cols-3 max-md:[&_td:first-child]:col-span-3">
        <DataTable label={label} columns={columns} rows={rows.slice(0, shown)} />
      </div>
      {rows.length > shown && (
        <Button
          variant="secondary"
          small
          className="justify-self-center"
          onClick={() => setShown(shown + 100)}
        >
          Show more of the {figure(rows.length)}
        </Button>
      )}
    </>
  );
}

/** Which of `names` the address asks for, and the tabs that change it. */
export function useGrouping<Name extends string>(
  names: Record<Name, string>,
): { by: Name; tabs: (panel: ReactNode) => ReactNode } {
  const [place, change] = useListAddress();
  const all = Object.keys(names) as [Name, ...Name[]];
  const by = all.find((name) => name === place.get("by")) ?? all[0];
  return {
    by,
    tabs: (panel) => (
      <Tabs
        label="Break down by"
        value={names[by]}
        onChange={(label) => change({ by: all.find((name) => names[name] === label) ?? "" })}
        tabs={Object.fromEntries(all.map((name) => [names[name], panel]))}
      />
    ),
  };
}
