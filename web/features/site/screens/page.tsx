import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useParams } from "react-router-dom";
import { adminPaths } from "#contracts/admin-paths.ts";
import { paths } from "#contracts/paths.ts";
import { PageEditor } from "#web/features/site/editor/page-editor.tsx";
import { PageState } from "#web/features/site/editor/page-state.tsx";
import { api, read } from "#web/lib/api.ts";
import { ButtonLink } from "#web/ui/button.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { Screen } from "#web/ui/screen.tsx";
import { Loaded } from "#web/ui/states.tsx";

const allPages = (
  <ButtonLink to={adminPaths.pages()} variant="quiet" small>
    All pages
  </ButtonLink>
);

const legalPages: string[] = [paths.privacy, paths.cookies, paths.gdpr];

function ExistingPage({ id }: { id: string }): ReactNode {
  const query = useQuery({
    queryKey: ["page", id],
    queryFn: () => read(api.admin.pages[":id"].$get({ param: { id } })),
    gcTime: 1000,
  });
  const page = query.data;
  const view = page && page.state !== "removed" && (
    <ButtonLink to={page.state === "live" ? page.path : page.previewPath} variant="secondary" small>
      {page.state === "live" ? "View on the site" : "Preview the saved page"}
    </ButtonLink>
  );
  return (
    <Screen
      title={
        page?.path === paths.home ? "Edit the home page" : `Edit a ${page?.isService ? "service" : "page"}`
      }
      description={page && <PageState {...page} />}
      actions={
        <>
          {allPages}
          {view}
        </>
      }
    >
      <Notice>
        {legalPages.includes(`/${id}`) &&
          "The default text describes what this software does with data, and is updated with it. Your own version is not. Names, addresses and periods follow the firm's record in both."}
      </Notice>
      <Notice tone="warning">
        {page?.state === "removed" &&
          "This page has been removed. Restore it from the list of pages before you save."}
      </Notice>
      <Loaded query={query}>{(page) => <PageEditor page={page} />}</Loaded>
    </Screen>
  );
}

export function Component(): ReactNode {
  const { id = "" } = useParams();
  if (!["new", "new-service"].includes(id)) return <ExistingPage key={id} id={id} />;
  return (
    <Screen title={id === "new" ? "New page" : "New service"} actions={allPages}>
      <PageEditor key={id} asService={id !== "new"} />
    </Screen>
  );
}
