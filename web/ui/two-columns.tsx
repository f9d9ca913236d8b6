import type { ReactNode } from "react";
/** A record's page: its work, and its details beside that. On a narrow screen the first of those comes first. */
export function TwoColumns({ side, children }: { side: ReactNode; children: ReactNode }): ReactNode {
  return (
    <div className="grid grid-cols-1 items-start gap-6 xl:grid-cols-[minmax(0,1fr)_20rem]">
      <div className="grid grid-cols-1 gap-6">{children}</div>
      <div className="grid-cols-1 gap-6 max-xl:contents xl:grid xl:[&_dl]:grid-cols-1 max-xl:*:first:-order-1">
        {side}
      </div>
    </div>
  );
}
