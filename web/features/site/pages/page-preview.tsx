import type { ReactNode } from "react";
import { type LoaderFunctionArgs, useLoaderData } from "react-router-dom";
import type { RenderedPage } from "#contracts/rendered-page.ts";
import { loadForms, PageParts } from "#web/features/site/page-parts.tsx";
import { read } from "#web/lib/api.ts";
import type { PageHandle } from "#web/lib/page-meta.ts";
import { loaderApi } from "#web/lib/server-context.ts";
import { handle as ofAPage } from "./block-page.tsx";

export const handle: PageHandle<RenderedPage> = {
  ...ofAPage,
  meta: ({ title }) => ({ title: `Preview: ${title}`, unlisted: true }),
};

export async function loader(args: LoaderFunctionArgs): Promise<RenderedPage> {
  const token = new URL(args.request.url).searchParams.get("token") ?? "";
  const page = await read(loaderApi(args).site.preview.$get({ query: { token } }));
  await loadForms(page.parts);
  return page;
}

export function Component(): ReactNode {
  return (
    <>
      <PageParts parts={useLoaderData<RenderedPage>().parts} />
      <aside className="card fixed bottom-4 left-4 z-30 rounded-full px-4 py-2 text-sm shadow-float">
        Preview of the last save
      </aside>
    </>
  );
}
