// The pages that the web app's manifests declare, as search reads them: by their own HTML.

import assets from "virtual:page-assets";
import type { HTMLRewriter as Rewriter } from "@cloudflare/workers-types/index.ts";
import { decodeXML } from "entities";
import { findService } from "#content/services/index.ts";
import { postalAddress } from "#contracts/firm-wording.ts";
import { paths } from "#contracts/paths.ts";
import { listedMeta, listedPaths, renderPage } from "#web/entry-server.tsx";
import type { Manifest, SearchPage } from "./platform/manifest.ts";
import { pageOptions } from "./platform/page-options.ts";
import type { Runtime } from "./platform/runtime.ts";
import { firm } from "./platform/site.ts";

declare const HTMLRewriter: new () => Omit<Rewriter, "on" | "transform"> & {
  on(...given: Parameters<Rewriter["on"]>): InstanceType<typeof HTMLRewriter>;
  transform(response: Response): Response;
};

/** Controls, and a teaser, whose words are another page's. */
const notContent = "nav, button, label, svg, noscript, [aria-hidden=true], .sr-only, .eyebrow, [data-teaser]";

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

/** Sought often, though neither is in the sitemap. */
const unlisted: Record<string, Pick<SearchPage, "title" | "summary">> = {
  [paths.contact]: {
    title: "Contact us",
    summary: [firm().phone, firm().email, postalAddress(firm())].join(" · "),
  },
  [paths.auth()]: {
    title: "Sign in",
    summary: "Your dashboard, with your consultations, webinars and invoices.",
  },
};

async function read({ env, settings }: Runtime, path: string): Promise<SearchPage> {
  const page = {
    key: path,
    version: assets.buildId,
    path,
    kind: findService(path.slice(1)) ? "Service" : "Page",
  };
  if (unlisted[path]) return { ...page, ...unlisted[path], passages: [] };
  const { title, description = "" } = await listedMeta(path);
  // A list of stored pages is left unrendered, since each of those has an entry of its own.
  const fetchApi = () => Promise.reject(new Error("Not wanted"));
  const { html, status } = await renderPage({
    path,
    siteUrl: settings.SITE_URL,
    options: pageOptions(env),
    fetchApi,
  });
  return {
    ...page,
    title: path === paths.home ? firm().name : title,
    summary: description,
    passages: status === 200 ? await passagesOf(html) : [],
  };
}

const keys = [...listedPaths, ...Object.keys(unlisted)];

export const builtPages: Manifest = {
  personalData: [],
  search: {
    versions: async () => keys.map((key) => ({ key, version: assets.buildId })),
    read: (runtime, wanted) =>
      Promise.all(keys.filter((key) => wanted.includes(key)).map((key) => read(runtime, key))),
  },
};
