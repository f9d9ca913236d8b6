import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { api, read } from "#web/lib/api.ts";
import { useAction } from "#web/lib/use-action.ts";
import { Panel } from "#web/ui/panel.tsx";
import { RevisionList } from "#web/ui/revision-list.tsx";
import { Loaded } from "#web/ui/states.tsx";
import type { StoredPiece } from "./piece.ts";

export function RevisionsPanel({
  piece,
  onRestored,
}: {
  piece: StoredPiece;
  onRestored: (piece: StoredPiece) => void;
}): ReactNode {
  const route = api.admin.content[":id"].revisions;
  const { id, version } = piece;
  const asDraft = piece.state === "published";
  const marks = {
    [piece.textVersion ?? version]: piece.draft ? "Live" : "Current",
    [piece.draftVersion ?? 0]: "Draft",
  };
  const query = useQuery({
    queryKey: ["revisions", id, version],
    queryFn: () => read(route.$get({ param: { id } })),
  });
  const restore = useAction({
    run: async (revisionId: string, attempt) =>
      onRestored(
        await read(
          route[":revisionId"].restore.$post(
            { param: { id, revisionId }, json: { version, asDraft } },
            attempt,
          ),
        ),
      ),
    success: {
      title: "Revision restored",
      description: asDraft ? "It is a draft until you publish the changes." : undefined,
    },
    failure: "Error restoring the revision",
  });
  return (
    <Panel title="Revisions" description="Each save is kept, up to the last 100.">
      <Loaded query={query}>
        {({ items }) => (
          <RevisionList
            revisions={items}
            marks={marks}
            restoring={asDraft ? "becomes the draft" : "replaces the saved text"}
            onRestore={restore.mutate}
          />
        )}
      </Loaded>
    </Panel>
  );
}
