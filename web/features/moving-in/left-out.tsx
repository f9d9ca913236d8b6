import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import type { List, ListQuery } from "#contracts/lists.ts";
import { Badge, type Tone } from "#web/ui/badge.tsx";
import { PagedList } from "#web/ui/paged-list.tsx";
import { Panel } from "#web/ui/panel.tsx";

interface Note {
  id: string;
  kind: "skipped" | "changed" | "image";
  title: string;
  reason: string;
  editPath?: string | null;
}

const kinds: Record<Note["kind"], [Tone, string]> = {
  skipped: ["danger", "Not imported"],
  changed: ["warning", "To check"],
  image: ["warning", "Image"],
};

interface Props {
  /** Whose notes these are. When it changes, they are loaded again. */
  source: object;
  load: (query: ListQuery) => Promise<List<Note>>;
  counts: { what: string; count: number }[];
}

/** What a preview and a report both end with. */
export function LeftOut({ source, load, counts }: Props): ReactNode {
  return (
    <>
      {counts.length > 0 && (
        <Panel title="Left out, by number">
          <dl className="grid gap-x-10 text-sm lg:grid-cols-2">
            {counts.map(({ what, count }) => (
              <div key={what} className="flex justify-between gap-4 border-t py-2">
                <dt className="min-w-0 text-muted wrap-anywhere">{what}</dt>
                <dd className="font-medium tabular-nums">{count.toLocaleString("en")}</dd>
              </div>
            ))}
          </dl>
        </Panel>
      )}
      <h2 className="mt-2 -mb-2 font-semibold">Notes on posts and pages</h2>
      <PagedList
        inDialog
        noun="notes"
        load={load}
        filters={{ controls: null, values: source }}
        empty="No notes found."
        columns={[
          {
            heading: "Post or page",
            className: "font-medium wrap-anywhere max-md:col-span-2 md:w-1/3",
            cell: ({ title, editPath }) =>
              editPath ? (
                <Link className="link" to={editPath}>
                  {title}
                </Link>
              ) : (
                title
              ),
          },
          {
            heading: "Kind",
            className: "whitespace-nowrap",
            cell: ({ kind }) => <Badge tone={kinds[kind][0]}>{kinds[kind][1]}</Badge>,
          },
          {
            heading: "Note",
            className: "wrap-anywhere max-md:col-span-2 md:w-2/3",
            cell: ({ reason }) => reason,
          },
        ]}
      />
    </>
  );
}
