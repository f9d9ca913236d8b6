// The site's own pages, as search reads them: by their HTML.

import assets from "virtual:page-assets";
import type { HTMLRewriter as Rewriter } from "@cloudflare/workers-types/index.ts";
import { decodeXML } from "entities";
import { postalAddress } from "#contracts/firm-wording.ts";
import { limits } from "#contracts/limits.ts";
import { paths } from "#contracts/paths.ts";
import { listedMeta, listedPaths, renderPage } from "#web/entry-server.tsx";
import { catalogue, type LivePage } from "./features/site/index.ts";
import { sha256 } from "./platform/digests.ts";
import type { Manifest, SearchPage } from "./platform/manifest.ts";
import { pageOptions } from "./platform/page-options.ts";
import type { Runtime } from "./platform/runtime.ts";
import { firm } from "./platform/site.ts";
import { currentView, drawLivePage } from "./site-pages.ts";

declare const HTMLRewriter: new () => Omit<Rewriter, "on" | "transform"> & {
  on(...given: Parameters<Rewriter["on"]>): InstanceType<typeof HTMLRewriter>;
  transform(response: Response): Response;
};

/** Controls, and a teaser, whose words are another page's. */
const notContent = "nav, button, label, svg, noscript, [aria-hidden=true], .sr-only, .eyebrow, [data-teaser]";

// Markup is about two thirds of a page.
const longestHtml = 3 * limits.searchedText;

async function passagesOf(html: string): Promise<SearchPage["passages"]> {
  const marked = new HTMLRewriter()
    .on(notContent, { element: (element) => void element.remove() })
    .on("h1, h2, h3", { element: (element) => void element.before("\n#").after("\n") })
    .on("p, li, dl, tr, legend", { element: (element) => void element.after("\n") })
    .on("dt, th", { element: (element) => void element.after(": ") })
    .on("dd, td", { element: (element) => void element.after(". ") })
    .transform(new Response(html));
  let text = "";
  const collect = (chunk: { text: string }): void => {
    text += chunk.text;
  };
  await new HTMLRewriter().on("main", { text: collect }).transform(marked).arrayBuffer();
  return decodeXML(text)
    .split("\n#")
    .flatMap((section) => {
      const [heading = "", ...lines] = section.split("\n");
      return lines.filter(Boolean).map((text) => ({ heading, text: text.replaceAll(".. ", ". ").trim() }));
    });
}

type Entry = Pick<SearchPage, "title" | "summary">;

/** Sought often, though neither is in the sitemap. */
const unlisted = (): Record<string, Entry> => ({
  [paths.contact]: {
    title: "Contact us",
    summary: [firm().phone, firm().email, postalAddress(firm())].join(" · "),
  },
  [paths.auth()]: {
    title: "Sign in",
    summary: "Your dashboard, with your consultations, webinars and invoices.",
  },
});

async function readFixed(
  { env, settings }: Runtime,
  path: string,
): Promise<Entry & Pick<SearchPage, "passages">> {
  const entry = unlisted()[path];
  if (entry) return { ...entry, passages: [] };
  const site = currentView();
  const { title, description = "" } = await listedMeta(path, site);
  // A list of stored pages is left unrendered, since each of those has an entry of its own.
  const fetchApi = () => Promise.reject(new Error("Not wanted"));
  const { html, status } = await renderPage({
    path,
    site,
    siteUrl: settings.SITE_URL,
    options: pageOptions(env),
    fetchApi,
  });
  return { title, summary: description, passages: status === 200 ? await passagesOf(html) : [] };
}

async function readBlocks(runtime: Runtime, page: LivePage): Promise<Entry & Pick<SearchPage, "passages">> {
  const { parts, head } = await drawLivePage(runtime, page);
  return {
    title: page.path === paths.home ? firm().name : page.title,
    summary: head?.description ?? "",
    passages: await passagesOf(
      `<main>${parts.map(({ html }) => html).join("")}</main>`.slice(0, longestHtml),
    ),
  };
}

/** Any page may state the firm's facts, so a change to those outdates them all. */
function allPages(): { key: string; version: string; page?: LivePage }[] {
  const { pages, proof } = catalogue();
  const shared = sha256(JSON.stringify([assets.buildId, firm()]));
  const versionOf = ({ id, publishedAt, shows }: LivePage): string => {
    const shown = proof.filter((record) => shows.includes(record.id) || shows.includes(record.kind));
    return sha256(JSON.stringify([shared, id, publishedAt, shown]));
  };
  return [
    ...[...Object.keys(unlisted()), ...listedPaths].map((key) => ({ key, version: shared })),
    ...pages
      .filter((page) => !page.unlisted)
      .map((page) => ({ key: page.path, version: versionOf(page), page })),
  ];
}

export const searchedPages: Manifest = {
  personalData: [],
  search: {
    versions: async () => allPages(),
    read: (runtime, wanted) =>
      Promise.all(
        allPages()
          .filter(({ key }) => wanted.includes(key))
          .map(async ({ key, version, page }) => ({
            ...{ key, version, path: key, kind: page?.service ? "Service" : "Page" },
            formerPaths: page?.formerSlugs.map(paths.page),
            ...(await (page ? readBlocks(runtime, page) : readFixed(runtime, key))),
          })),
      ),
  },
};
