import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Link, useParams } from "react-router-dom";
import { adminPaths } from "#contracts/admin-paths.ts";
import { RequirePermission } from "#web/features/accounts/require-permission.tsx";
import { PublicationPage } from "#web/features/publishing/publication-page.tsx";
import { api, read } from "#web/lib/api.ts";
import { NotFound } from "#web/ui/not-found.tsx";
import { Loaded } from "#web/ui/states.tsx";

function Preview({ id }: { id: string }): ReactNode {
  const piece = api.admin.content[":id"];
  const query = useQuery({
    queryKey: ["preview", id],
    queryFn: () => read(piece.preview.$get({ param: { id } })),
  });
  return (
    <div className={query.data ? undefined : "on-dark min-h-dvh bg-page pt-32"}>
      <Loaded query={query}>
        {(data) => <PublicationPage piece={data} pdfHref={piece.pdf.$path({ param: { id } })} />}
      </Loaded>
      <aside className="card fixed bottom-4 left-4 z-30 rounded-full px-4 py-2 text-sm shadow-float">
        Private preview.{" "}
        <Link to={adminPaths.content(id)} className="link">
          Back to the editor
        </Link>
      </aside>
    </div>
  );
}

export function Component(): ReactNode {
  const { id = "" } = useParams();
  return (
    <RequirePermission needs="publications:read" refusal={<NotFound />}>
      {() => <Preview id={id} />}
    </RequirePermission>
  );
}
