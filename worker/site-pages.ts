// Pages that are made of blocks. It stands here, since it joins several features to the web app's renderer.
import { Hono } from "hono";
import type { Block } from "#contracts/blocks.ts";
import { tokenSchema } from "#contracts/fields.ts";
import { limits } from "#contracts/limits.ts";
import { renderMarkdown } from "#contracts/markdown.ts";
import { fillMarkdown, fillText, type TokenSources } from "#contracts/page-tokens.ts";
import { type PageContent, pageQuerySchema, unsavedPageSchema } from "#contracts/pages.ts";
import { paths } from "#contracts/paths.ts";
import type { PagePart, RenderedPage } from "#contracts/rendered-page.ts";
import type { SiteView } from "#contracts/site.ts";
import { type Drawing, defaultMenus, drawBlocks, headOf, setSite } from "#web/entry-server.tsx";
import { mediaIn, readPictures } from "./features/media/index.ts";
import { latestPieces } from "./features/publishing/index.ts";
import {
  catalogue,
  type LivePage,
  leadsSomewhere,
  liveContent,
  livePageAt,
  previewContent,
  siteView,
} from "./features/site/index.ts";
import { found } from "./platform/failure.ts";
import { highlighterFor } from "./platform/highlight/highlighter.ts";
import type { PublicEnv, SignedInEnv } from "./platform/http/context.ts";
import { jsonBody, query } from "./platform/http/validate.ts";
import { pageOptions } from "./platform/page-options.ts";
import type { Runtime } from "./platform/runtime.ts";
import { firm, savedSite } from "./platform/site.ts";

export const currentView = (): SiteView => siteView(defaultMenus);

/** Every text of the blocks, with the firm's facts in place of its tokens. An address has none. */
function filled<Value>(value: Value, sources: TokenSources, field = ""): Value {
  if (typeof value === "string" && field !== "href")
    return (field === "markdown" ? fillMarkdown : fillText)(value, sources) as Value;
  if (Array.isArray(value)) return value.map((item) => filled(item, sources)) as Value;
  if (!(value instanceof Object)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([name, inner]) => [name, filled(inner, sources, name)]),
  ) as Value;
}

type Unsaved = Pick<PageContent, "title" | "service"> & { id: string | null; blocks: (Block | null)[] };

async function draw(
  runtime: Runtime,
  page: Unsaved,
  path: string,
): Promise<{ parts: PagePart[]; drawing: Drawing; blocks: (Block | null)[] }> {
  const { pages, services, proof } = catalogue();
  const sources = {
    firm: firm(),
    publishedAt: pages.find(({ id }) => id === page.id)?.publishedAt,
    turnstile: Boolean(pageOptions(runtime.env).turnstile),
  };
  const blocks = filled(page.blocks, sources);
  const kinds = [...new Set(blocks.flatMap((block) => (block?.type === "publications" ? [block.kind] : [])))];
  const text = JSON.stringify(blocks);
  const [pictures, highlight, shelves] = await Promise.all([
    readPictures(runtime.publicDb, mediaIn(text)),
    highlighterFor(text),
    Promise.all(
      kinds.map((kind) =>
        latestPieces(runtime.publicDb, kind === "any" ? undefined : kind, limits.latestPieces),
      ),
    ),
  ]);
  const slug = services.find(({ id }) => id === page.id)?.slug ?? path.slice(1);
  const drawing: Drawing = {
    page: {
      title: fillText(page.title, sources),
      path,
      service: page.service && { slug, icon: page.service.icon },
    },
    services,
    proof,
    pieces: new Map(kinds.map((kind, at) => [kind, shelves[at] ?? []])),
    picture: (address) => (address ? (pictures.get(address) ?? savedSite().pictures?.[address]) : undefined),
    prose: (markdown) => renderMarkdown(markdown, { pictures, highlight }),
    destination: (href) => (leadsSomewhere(href) ? { headline: livePageAt(href)?.headline } : null),
  };
  setSite(currentView());
  return { parts: drawBlocks(blocks, drawing), drawing, blocks };
}

export async function drawLivePage(runtime: Runtime, page: LivePage): Promise<RenderedPage> {
  const content = await liveContent(runtime, page);
  const { parts, drawing, blocks } = await draw(runtime, { ...content, id: page.id }, page.path);
  return {
    title: page.title,
    path: page.path,
    parts: parts.filter(({ html }) => html),
    head: headOf({ ...page, image: content.shareImage, firmName: firm().name }, blocks, drawing),
  };
}

export const sitePageRoutes = new Hono<PublicEnv>()
  .get("/", (c) => c.json(currentView()))
  .get("/page", query(pageQuerySchema), async (c) =>
    c.json(await drawLivePage(c.var.runtime, found(livePageAt(c.req.valid("query").path), "page"))),
  )
  .get("/preview", query(tokenSchema), async (c) => {
    const { id, content } = await previewContent(c.var.runtime, c.req.valid("query").token);
    const path = paths.page(content.slug);
    const { parts, drawing } = await draw(c.var.runtime, { ...content, id }, path);
    return c.json<RenderedPage>({ title: drawing.page.title, path, parts });
  });

/** For the editor's live preview. It stores nothing. */
export const unsavedPageRoutes = new Hono<SignedInEnv>().post(
  "/draw",
  jsonBody(unsavedPageSchema, limits.markdownBodyBytes),
  async (c) => {
    const page = c.req.valid("json");
    const { parts } = await draw(c.var.runtime, page, paths.home);
    return c.json<{ parts: PagePart[]; unfinished: number[] }>({
      parts,
      unfinished: page.blocks.flatMap((block, index) => (block ? [] : [index])),
    });
  },
);
