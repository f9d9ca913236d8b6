import type { ReactNode } from "react";
import { type LoaderFunctionArgs, replace, useLoaderData } from "react-router-dom";
import { paths } from "#contracts/paths.ts";
import type { PublicationType } from "#contracts/publication-kinds.ts";
import { fetchPublication, type Publication, shelves } from "#web/features/publishing/publication.ts";
import { PublicationPage } from "#web/features/publishing/publication-page.tsx";
import type { PageHandle } from "#web/lib/page-meta.ts";
import { loaderApi } from "#web/lib/server-context.ts";
import { firm } from "#web/lib/site.ts";

const handle: PageHandle<Publication> = {
  meta: (piece) => ({
    title: piece.title,
    section: shelves[piece.type].name,
    description: piece.summary,
    type: "article",
    canonical: piece.path,
    image: piece.imageUrl ?? paths.shareImage(paths.shelf(piece.type)),
    parent: { title: shelves[piece.type].name, path: paths.shelf(piece.type) },
    structuredData: ({ url, organisation }) => [
      {
        "@type": piece.type === "article" ? "BlogPosting" : "Article",
        headline: piece.title,
        description: piece.summary,
        url,
        datePublished: piece.publishedAt,
        dateModified: piece.updatedAt,
        author: piece.author === firm().name ? organisation : { "@type": "Person", name: piece.author },
        publisher: organisation,
      },
    ],
  }),
};

function Component(): ReactNode {
  return <PublicationPage piece={useLoaderData<Publication>()} />;
}

export function publicationRoute(type: PublicationType) {
  async function loader(args: LoaderFunctionArgs): Promise<Publication> {
    const piece = await fetchPublication(type, args.params.slug ?? "", loaderApi(args));
    if (piece.slug !== args.params.slug || piece.type !== type) throw replace(piece.path);
    return piece;
  }
  return { handle, loader, Component };
}
