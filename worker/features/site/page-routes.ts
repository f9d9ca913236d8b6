import { type Context, Hono } from "hono";
import { limits } from "#contracts/limits.ts";
import { rankedQuerySchema } from "#contracts/lists.ts";
import { newPageSchema, revisedPageSchema } from "#contracts/pages.ts";
import { versionSchema } from "#contracts/publishing.ts";
import type { SignedInEnv } from "#worker/platform/http/context.ts";
import { type Save, saveOnce } from "#worker/platform/http/save-once.ts";
import { jsonBody, query } from "#worker/platform/http/validate.ts";
import { editorView, listPages, listRevisions, loadPage } from "./read-pages.ts";
import { changePage, removePage, restoreRevision, savePage } from "./save-page.ts";
import type { PageRow } from "./tables.ts";

async function saveVersion(c: Context<SignedInEnv>, body: object, store: (save: Save) => Promise<PageRow>) {
  const { runtime } = c.var;
  const content = { path: c.req.path, ...body };
  return editorView(runtime, await saveOnce(c, { content, store, recall: (id) => loadPage(runtime.db, id) }));
}

const step = (c: Context<SignedInEnv>, id: string, version: number, name: Parameters<typeof changePage>[2]) =>
  saveVersion(c, {}, (save) => changePage(save, { id, version }, name));

const versioned = jsonBody(versionSchema);

export const pageAdminRoutes = new Hono<SignedInEnv>()
  .get("/", query(rankedQuerySchema), async (c) =>
    c.json(await listPages(c.var.runtime.db, c.req.valid("query"))),
  )
  .post("/", jsonBody(newPageSchema, limits.markdownBodyBytes), async (c) => {
    const page = c.req.valid("json");
    return c.json(await saveVersion(c, page, (save) => savePage(save, page)), 201);
  })
  .get("/:id", async (c) =>
    c.json(editorView(c.var.runtime, await loadPage(c.var.runtime.db, c.req.param("id")))),
  )
  .put("/:id", jsonBody(revisedPageSchema, limits.markdownBodyBytes), async (c) => {
    const { version, ...page } = c.req.valid("json");
    return c.json(
      await saveVersion(c, page, (save) => savePage(save, page, { id: c.req.param("id"), version })),
    );
  })
  .delete("/:id", async (c) => {
    const { runtime, user } = c.var;
    await removePage({ runtime, user, claimKey: () => [] }, c.req.param("id"));
    return c.json({ id: c.req.param("id") });
  })
  .post("/:id/hide", versioned, async (c) =>
    c.json(await step(c, c.req.param("id"), c.req.valid("json").version, "hide")),
  )
  .post("/:id/reset", versioned, async (c) =>
    c.json(await step(c, c.req.param("id"), c.req.valid("json").version, "reset")),
  )
  .delete("/:id/draft", versioned, async (c) =>
    c.json(await step(c, c.req.param("id"), c.req.valid("json").version, "discard-draft")),
  )
  .delete("/:id/preview-link", versioned, async (c) =>
    c.json(await step(c, c.req.param("id"), c.req.valid("json").version, "end-previews")),
  )
  .get("/:id/revisions", async (c) => {
    const items = await listRevisions(c.var.runtime.db, c.req.param("id"));
    return c.json({ items, total: items.length, next: null });
  })
  .post("/:id/revisions/:revisionId/restore", versioned, async (c) => {
    const { id, revisionId } = c.req.param();
    return c.json(
      await saveVersion(c, {}, (save) => restoreRevision(save, { id, ...c.req.valid("json") }, revisionId)),
    );
  });
