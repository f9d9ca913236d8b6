import type { InferResponseType } from "hono/client";
import type { ReactNode } from "react";
import { type List, type ListQuery, pageSize } from "#contracts/lists.ts";
import type { api } from "#web/lib/api.ts";
import { Button } from "#web/ui/button.tsx";
import { Figures } from "#web/ui/figures.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { Panel } from "#web/ui/panel.tsx";
import { LeftOut, type Note } from "./left-out.tsx";

type Outcome = InferResponseType<typeof api.admin.content.import.$post>;

function pageOfNotes({ skipped, changed }: Outcome, { q = "", cursor }: ListQuery): List<Note> {
  const notes = [
    ...skipped.map((note) => ({ ...note, kind: "skipped" as const })),
    ...changed.map((note) => ({ ...note, kind: "changed" as const })),
  ]
    .map((note, at) => ({ ...note, id: String(at) }))
    .filter(({ title, reason }) => `${title} ${reason}`.toLowerCase().includes(q.toLowerCase()));
  const [start, total] = [Number(cursor ?? 0), notes.length];
  const end = start + pageSize;
  return { items: notes.slice(start, end), total, next: end < total ? String(end) : null };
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
  const { site, added, articles, pages, drafts, scheduled, images, skipped, counts } = outcome;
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
            Articles: articles,
            Pages: pages,
            "Images to copy": images,
            "Not imported": skipped.length,
          }}
        />
        <Notice>
          {added === 0
            ? "This file has nothing to add."
            : `Public at once: ${n(added - drafts - scheduled)}. Scheduled: ${n(scheduled)}. Kept as drafts: ${n(drafts)}. No one is sent any mail.`}
        </Notice>
      </Panel>
      <LeftOut source={{ madeAt }} load={async (query) => pageOfNotes(outcome, query)} counts={counts} />
    </>
  );
}
