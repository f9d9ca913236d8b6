import { paths } from "#contracts/paths.ts";
import { publicationTypes } from "#contracts/publication-kinds.ts";
import type { Page, PublicManifest } from "#web/manifests/public.ts";

export const manifest: PublicManifest = {
  pages: [
    { path: paths.sendPaperRequest, rendered: "request", lazy: () => import("./pages/paper-post.tsx") },
    ...publicationTypes.flatMap((type): Page[] => [
      {
        path: paths.shelf(type),
        rendered: "cached",
        parameter: "page",
        lazy: async () => (await import("./pages/shelf.tsx")).shelfRoute(type),
      },
      {
        path: `${paths.shelf(type)}/:slug`,
        rendered: "cached",
        lazy: async () => (await import("./pages/publication.tsx")).publicationRoute(type),
      },
    ]),
  ],
  resources: { order: 10, load: async () => (await import("./resources.ts")).resources },
};
