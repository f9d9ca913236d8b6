import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useNavigate, useParams } from "react-router-dom";
import { adminPaths } from "#contracts/admin-paths.ts";
import { paths } from "#contracts/paths.ts";
import type { StoredPiece } from "#web/features/publishing/editor/piece.ts";
import { PieceEditor } from "#web/features/publishing/editor/piece-editor.tsx";
import { PieceList } from "#web/features/publishing/editor/piece-list.tsx";
import { StateBadge } from "#web/features/publishing/editor/state-badge.tsx";
import { api, read } from "#web/lib/api.ts";
import { useAction } from "#web/lib/use-action.ts";
import { ButtonLink, buttonClass } from "#web/ui/button.tsx";
import { ConfirmButton } from "#web/ui/confirm-button.tsx";
import { Screen } from "#web/ui/screen.tsx";
import { Loaded } from "#web/ui/states.tsx";

function PieceActions({ piece }: { piece: StoredPiece }): ReactNode {
  const navigate = useNavigate();
  const remove = useAction({
    async run() {
      await read(api.admin.content[":id"].$delete({ param: { id: piece.id } }));
      await navigate(adminPaths.content(), { replace: true, flushSync: true });
    },
    success: { title: "Piece deleted" },
    failure: "Error deleting the piece",
  });
  const live = piece.state === "published";
  return (
    <>
      <ConfirmButton
        variant="quiet"
        small
        question="Delete this piece?"
        consequence="Its revisions go too, and its address stops working. To take it down for now, unpublish it instead."
        confirmLabel="Delete"
        onConfirm={() => remove.mutate()}
      >
        Delete
      </ConfirmButton>
      <ButtonLink to={live ? piece.path : paths.preview(piece.id)} variant="secondary" small>
        {live ? "View on the site" : "Preview the saved page"}
      </ButtonLink>
    </>
  );
}

function ExistingPiece({ id }: { id: string }): ReactNode {
  const query = useQuery({
    queryKey: ["piece", id],
    queryFn: () => read(api.admin.content[":id"].$get({ param: { id } })),
    gcTime: 1000,
  });
  const piece = query.data;
  return (
    <Screen
      title="Edit a piece"
      description={piece && <StateBadge {...piece} />}
      actions={piece && <PieceActions piece={piece} />}
    >
      <Loaded query={query}>{(piece) => <PieceEditor piece={piece} />}</Loaded>
    </Screen>
  );
}

export function Component(): ReactNode {
  const { id } = useParams();
  if (id) return <ExistingPiece key={id} id={id} />;
  const toList = (
    <a href="#pieces" className={buttonClass({ variant: "secondary", small: true })}>
      Go to all pieces
    </a>
  );
  return (
    <Screen
      title="Content Management"
      description="A title and some text are enough to publish."
      actions={toList}
    >
      <PieceEditor />
      <h2 id="pieces" className="mt-4 -mb-2 text-subheading">
        All pieces
      </h2>
      <PieceList />
    </Screen>
  );
}
