import type { InferResponseType } from "hono/client";
import type { ReactNode } from "react";
import { type List, type ListQuery, pageSize } from "#contracts/lists.ts";
import type { api } from "#web/lib/api.ts";
import { Button } from "#web/ui/button.tsx";
import { Figures } from "#web/ui/figures.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { PagedList } from "#web/ui/paged-list.tsx";
import { Panel } from "#web/ui/panel.tsx";
import { LeftOut } from "./left-out.tsx";

type Outcome = InferResponseType<typeof api.admin.content.import.$post>;

const states = { published: "Public at once", scheduled: "Scheduled", draft: "Draft" };

/** The preview comes whole, so it is searched and paged here. */
function pageOf<Row extends object>(rows: Row[], { q = "", cursor }: ListQuery): List<Row & { id: string }> {
  const found = rows
    .map((row, at) => ({ ...row, id: String(at) }))
    .filter((row) => Object.values(row).join(" ").toLowerCase().includes(q.toLowerCase()));
  const [start, total] = [Number(cursor ?? 0), found.length];
  const end = start + pageSize;
  return { items: found.slice(start, end), total, next: end < total ? String(end) : null };
}

interface Props {
  file: File;
  outcome: Outcome;
  /** Tells one preview from the next. */
  madeAt: number;
  onImport: () => void;
  onCancel: () => void;
}

export function Preview({ file, outcome, madeAt, onImport, onCancel }: Props): ReactNode {
  const { site, added, items, images, skipped, changed, counts } = outcome;
  const pages = items.filter(({ type }) => type === "page").length;
  const inState = (wanted: keyof typeof states): number =>
    items.filter(({ state }) => state === wanted).length;
  const notes = [
    ...skipped.map((note) => ({ ...note, kind: "skipped" as const })),
    ...changed.map((note) => ({ ...note, kind: "changed" as const })),
  ];
  const n = (count: number): string => count.toLocaleString("en");
  return (
    <>
      <Panel
        title={`Preview of ${site}`}
        description={`From ${file.name}. Nothing has been stored yet.`}
        actions={
          <>
            <Button variant="quiet" small onClick={onCancel}>
              Cancel
            </Button>
            {added > 0 && (
              <Button small onClick={onImport}>
                {added === 1 ? "Import it" : `Import all ${n(added)}`}
              </Button>
            )}
          </>
        }
      >
        <Figures
          figures={{
            Articles: added - pages,
            Pages: pages,
            "Images to copy": images,
            "Not imported": skipped.length,
          }}
        />
        <Notice>
          {added === 0
            ? "This file has nothing to add."
            : `Public at once: ${n(inState("published"))}. Scheduled: ${n(inState("scheduled"))}. Kept as drafts: ${n(inState("draft"))}. No one is sent any mail.`}
        </Notice>
      </Panel>
      <LeftOut source={{ madeAt }} load={async (query) => pageOf(notes, query)} counts={counts} />
      {added > 0 && (
        <>
          <h2 className="mt-2 -mb-2 font-semibold">To be added</h2>
          <PagedList
            inDialog
            noun="posts and pages"
            load={async (query) => pageOf(items, query)}
            filters={{ controls: null, values: { madeAt } }}
            empty="No posts or pages found."
            columns={[
              {
                heading: "Title",
                className: "font-medium wrap-anywhere max-md:col-span-2 md:w-1/2",
                cell: ({ title }) => title,
              },
              {
                heading: "New address",
                className: "wrap-anywhere md:w-1/2",
                cell: ({ path }) => decodeURI(path),
              },
              { heading: "State", className: "whitespace-nowrap", cell: ({ state }) => states[state] },
            ]}
          />
        </>
      )}
    </>
  );
}
