import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { ChevronLeft, ChevronRight, Download } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import type { List, ListQuery } from "#contracts/lists.ts";
import { toast } from "#web/lib/toast.tsx";
import { useAction } from "#web/lib/use-action.ts";
import { Button } from "./button.tsx";
import { type Column, DataTable } from "./data-table.tsx";
import { changedPlace, type ListPlace, useListAddress } from "./list-address.tsx";
import { ListSearch } from "./list-search.tsx";
import { type Bulk, useListSelection } from "./list-selection.tsx";
import { Empty, Failed, Loading } from "./states.tsx";

interface Props<Row, Page> {
  /** Plural and in lower case, as in "Total contacts: 3". It is also the query's key. */
  noun: string;
  load: (query: ListQuery) => Promise<Page & List<Row>>;
  /** Said after the total. */
  summary?: (page: Page) => ReactNode;
  columns?: Column<Row>[];
  /** Draws the page in place of a table. */
  draw?: (rows: Row[]) => ReactNode;
  empty: string;
  /** The title of the toast when loading fails. */
  failure?: string;
  exportCsv?: (query: ListQuery) => Promise<void>;
  /** Controls that narrow the list, and their values: see `useListFilters`. */
  filters?: { controls: ReactNode; values: object };
  /** What can be done to several rows at once. */
  bulk?: Bulk<Row>;
  refreshMs?: number;
  /** Keeps its search and page out of the address, which belongs to the screen behind. */
  inDialog?: boolean;
}

/** Every admin list: search, paging, the total, and the loading, empty and failed states. */
export function PagedList<Row extends { id: string }, Page>(props: Props<Row, Page>): ReactNode {
  const {
    noun,
    load,
    columns = [],
    empty,
    failure = `Error loading ${noun}`,
    exportCsv,
    filters,
    refreshMs,
  } = props;
  const address = useListAddress();
  const [local, setLocal] = useState(() => new URLSearchParams());
  const [place, change]: ListPlace = props.inDialog
    ? [local, (changes) => setLocal(changedPlace(local, changes))]
    : address;
  const q = place.get("q")?.trim() || undefined;
  const scope = JSON.stringify([q, filters?.values]);
  const cursors = place.get("after")?.split(" ") ?? [];
  const turnTo = (cursors: string[]): void => change({ after: cursors.join(" ") });
  const cursor = cursors.at(-1);

  const { data, error, refetch, isPlaceholderData } = useQuery({
    queryKey: [noun, scope, cursor],
    queryFn: () => load({ q, cursor }),
    placeholderData: keepPreviousData,
    refetchInterval: (query) => (!query.state.error && refreshMs) || false,
  });
  useEffect(() => {
    if (error) toast({ title: failure, description: error.message, tone: "failure" });
  }, [error, failure]);
  const exporting = useAction({ run: async () => exportCsv?.({ q }), failure: "Export failed" });

  const page = isPlaceholderData ? undefined : data;
  const selection = useListSelection(
    { bulk: props.bulk, scope, q, page, loadNewest: () => load({ q }) },
    columns,
  );

  const next = data?.next;
  return (
    <div className="card rounded-xl">
      <div className="flex flex-wrap items-center gap-2 border-b p-3">
        <ListSearch label={`Search ${noun}`} value={place.get("q") ?? ""} onChange={(q) => change({ q })} />
        {filters?.controls}
        {exportCsv && (
          <Button
            variant="secondary"
            small
            className="ml-auto"
            disabled={exporting.isPending}
            onClick={() => exporting.mutate()}
          >
            <Download size={16} /> Export CSV
          </Button>
        )}
      </div>
      {error ? (
        <Failed error={error} retry={refetch} />
      ) : !data ? (
        <Loading />
      ) : (
        <div aria-busy={isPlaceholderData}>
          {data.items.length > 0 ? (
            <>
              {selection.bar}
              {props.draw?.(data.items) ?? (
                <DataTable label={noun} columns={selection.columns} rows={data.items} />
              )}
            </>
          ) : (
            <Empty>{empty}</Empty>
          )}
          <div className="flex min-h-14 flex-wrap items-center gap-1 border-t px-4 py-2 text-sm text-muted">
            <p role="status" className="mr-auto">
              Total {noun}: {data.total.toLocaleString("en")}
              {props.summary?.(data)}
            </p>
            {(cursor || next) && (
              <>
                <Button
                  variant="quiet"
                  small
                  disabled={!cursor}
                  repeatable
                  onClick={() => turnTo(cursors.slice(0, -1))}
                >
                  <ChevronLeft size={16} /> Previous
                </Button>
                <span className="px-1">Page {cursors.length + 1}</span>
                <Button
                  variant="quiet"
                  small
                  disabled={!next}
                  repeatable
                  onClick={() => next && !isPlaceholderData && turnTo([...cursors, next])}
                >
                  Next <ChevronRight size={16} />
                </Button>
              </>
            )}
          </div>
        </div>
      )}
    </div>
  );
}
