import type { ReactNode } from "react";
import { adminPaths } from "#contracts/admin-paths.ts";
import { withQuery } from "#contracts/paths.ts";
import { ButtonLink } from "#web/ui/button.tsx";
export function SegmentUses({ id }: { id: string }): ReactNode {
  return (
    <>
      <ButtonLink to={withQuery(adminPaths.contacts, "segment", id)} variant="secondary" small>
        See or export its people
      </ButtonLink>
      <ButtonLink to={withQuery(adminPaths.newsletter("new"), "segment", id)} variant="secondary" small>
        Write to it
      </ButtonLink>
    </>
  );
}
