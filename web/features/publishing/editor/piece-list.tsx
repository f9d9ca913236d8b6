import type { ReactNode } from "react";
import { adminPaths } from "#contracts/admin-paths.ts";
import { publicationLabels } from "#contracts/publication-kinds.ts";
import { api, read } from "#web/lib/api.ts";
import { longDate } from "#web/lib/dates.ts";
import { ButtonLink } from "#web/ui/button.tsx";
import { PagedList } from "#web/ui/paged-list.tsx";
import { StateBadge } from "./state-badge.tsx";

export function PieceList(): ReactNode {
  return (
    <PagedList
      noun="pieces"
      load={(query) => read(api.admin.content.$get({ query }))}
      empty="No pieces found."
      columns={[
        {
          heading: "Title",
          cell: (piece) => <span className="line-clamp-2 font-medium wrap-anywhere">{piece.title}</span>,
        },
        { heading: "Type", className: "whitespace-nowrap", cell: (piece) => publicationLabels[piece.type] },
        { heading: "Status", cell: (piece) => <StateBadge {...piece} /> },
        {
          heading: "Date",
          className: "md:whitespace-nowrap",
          cell: (piece) => longDate(piece.publishedAt ?? piece.updatedAt),
        },
        { heading: "Downloads", cell: (piece) => (piece.type === "whitepaper" ? piece.downloads : null) },
        {
          cell: (piece) => (
            <ButtonLink
              to={adminPaths.content(piece.id)}
              variant="secondary"
              small
              aria-label={`Edit: ${piece.title}`}
            >
              Edit
            </ButtonLink>
          ),
        },
      ]}
    />
  );
}
