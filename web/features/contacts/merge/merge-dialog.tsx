import { useQuery, useQueryClient } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useState } from "react";
import { useNavigate, useParams } from "react-router-dom";
import { adminPaths } from "#contracts/admin-paths.ts";
import { ApiError, read } from "#web/lib/api.ts";
import { useAction } from "#web/lib/use-action.ts";
import { Button } from "#web/ui/button.tsx";
import { Dialog } from "#web/ui/dialog.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { Loaded } from "#web/ui/states.tsx";
import { contactApi } from "../contact.tsx";
import { MergePreview } from "./merge-preview.tsx";

interface Props {
  /** The contact to keep, and the person to fold into it. */
  pair: [string, string];
  onBack?: () => void;
  onClose: () => void;
}

export function MergeDialog({ pair, onBack, onClose }: Props): ReactNode {
  const [[id, otherId], setPair] = useState(pair);
  const [navigate, client, { id: onScreen }] = [useNavigate(), useQueryClient(), useParams()];
  // Fetched again only after a refusal, so that it never changes unnoticed under someone about to press Merge.
  const query = useQuery({
    queryKey: ["merge", id, otherId],
    queryFn: () => read(contactApi.merge.$get({ param: { id }, query: { otherId } })),
    staleTime: "static",
    gcTime: 0,
  });
  const preview = query.data;
  const merge = useAction({
    async run(shown: string, { headers }) {
      await read(contactApi.merge.$post({ param: { id }, json: { otherId, shown } }, { headers })).catch(
        (error: unknown) => {
          if (error instanceof ApiError && !error.unconfirmed) void query.refetch();
          throw error;
        },
      );
      onClose();
      if (onScreen !== otherId) return;
      // In this order, or the screen would fetch the contact that has gone.
      await navigate(adminPaths.contact(id), { replace: true, flushSync: true });
      client.removeQueries({ predicate: ({ queryKey }) => queryKey.includes(otherId) });
    },
    success: { title: "Merged", description: "Both histories are on one timeline." },
    failure: "Nothing was merged",
  });
  const busy = merge.isPending || query.isFetching;
  const footer = (
    <>
      {preview?.other.contact && (
        <Button
          variant="quiet"
          small
          className="sm:mr-auto"
          disabled={busy}
          onClick={() => setPair([otherId, id])}
        >
          Keep the other instead
        </Button>
      )}
      <Button variant="quiet" small onClick={onBack ?? onClose}>
        {onBack ? "Back" : "Cancel"}
      </Button>
      <Button
        small
        disabled={busy || !preview || query.isError}
        onClick={() => preview && merge.mutate(preview.shown)}
      >
        {merge.isPending ? "Merging..." : "Merge"}
      </Button>
    </>
  );
  const refused = query.error instanceof ApiError && [404, 409].includes(query.error.status);
  return (
    <Dialog
      title="Merge these two?"
      description="They become one contact, with both histories and every address. This cannot be undone."
      onClose={onClose}
      className="max-h-[92dvh] max-w-2xl"
      footer={footer}
    >
      {refused ? (
        <Notice tone="failure">{query.error?.message}</Notice>
      ) : (
        <Loaded query={query}>{(preview) => <MergePreview preview={preview} />}</Loaded>
      )}
    </Dialog>
  );
}
