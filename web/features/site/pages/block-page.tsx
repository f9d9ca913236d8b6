import type { ReactNode } from "react";
import { type LoaderFunctionArgs, redirectDocument, replace, useLoaderData } from "react-router-dom";
import type { RenderedPage } from "#contracts/rendered-page.ts";
import { loadForms, PageParts } from "#web/features/site/page-parts.tsx";
import { ApiError, read } from "#web/lib/api.ts";
import type { PageHandle } from "#web/lib/page-meta.ts";
import { loaderApi } from "#web/lib/server-context.ts";

export const handle: PageHandle<RenderedPage> = {
  meta: ({ title, head }) => ({
    title,
    ...head,
    structuredData: ({ url, organisation }) =>
      head?.subjects.map(({ thing, firmIs }) => ({
        ...thing,
        ...(firmIs && { url, [firmIs]: organisation }),
      })) ?? [],
  }),
  forBrowser: ({ title, path, parts }) => ({ title, path, parts: parts.map(({ form }) => ({ form })) }),
};

export async function loader(args: LoaderFunctionArgs): Promise<RenderedPage> {
  const { pathname, search } = new URL(args.request.url);
  const page = await read(loaderApi(args).site.page.$get({ query: { path: pathname } })).catch(
    (error: unknown) => {
      // The Worker knows whether the address redirects.
      const missing = !import.meta.env.SSR && error instanceof ApiError && error.status === 404;
      throw missing ? redirectDocument(pathname + search) : error;
    },
  );
  if (page.path !== pathname) throw replace(page.path + search);
  await loadForms(page.parts);
  return page;
}

export function Component(): ReactNode {
  const { path, parts } = useLoaderData<RenderedPage>();
  return <PageParts key={path} parts={parts} />;
}
