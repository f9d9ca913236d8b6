import { desc, eq, sql } from "drizzle-orm";
import { type Context, Hono } from "hono";
import { limits } from "#contracts/limits.ts";
import { listQuerySchema } from "#contracts/lists.ts";
import { paths } from "#contracts/paths.ts";
import { pieceSchema, restoreSchema, revisedPieceSchema, versionSchema } from "#contracts/publishing.ts";
import { listPage } from "#worker/platform/db/lists.ts";
import { matchesSearch } from "#worker/platform/db/search.ts";
import { bytesBody } from "#worker/platform/http/body.ts";
import type { SignedInEnv } from "#worker/platform/http/context.ts";
import { type Save, saveOnce } from "#worker/platform/http/save-once.ts";
import { jsonBody, query } from "#worker/platform/http/validate.ts";
import type { Runtime } from "#worker/platform/runtime.ts";
import { discardDraft, restoreRevision, saveDraft } from "./drafts.ts";
import { pdfResponse } from "./file-routes.ts";
import { pieceColumns } from "./piece-statements.ts";
import { withRelated } from "./read-publications.ts";
import { deletePiece, loadPiece, loadWithDraft, savePiece } from "./save-piece.ts";
import { publications, revisions, type WithDraft } from "./tables.ts";
import { replacePdf } from "./uploads.ts";
import { draftOf, editorView, stateOf } from "./views.ts";
import { withCurrentPdf } from "./whitepaper-file.ts";

/** With its PDF made, so that the editor hears at once of characters that the font lacks. */
async function forEditor(runtime: Runtime, piece: WithDraft | Promise<WithDraft>) {
  return editorView(await withCurrentPdf(runtime, await piece));
}

function saveVersion(c: Context<SignedInEnv>, body: object, store: (save: Save) => Promise<WithDraft>) {
  const { runtime } = c.var;
  const content = { path: c.req.path, ...body, version: null };
  return forEditor(runtime, saveOnce(c, { content, store, recall: (id) => loadWithDraft(runtime, id) }));
}

const reloaded = ({ runtime }: SignedInEnv["Variables"], id: string) =>
  forEditor(runtime, loadWithDraft(runtime, id));

export const publishingAdminRoutes = new Hono<SignedInEnv>()
  .get("/content", query(listQuerySchema), async (c) => {
    const { q, cursor } = c.req.valid("query");
    const { id, type, slug, title, status, publishedAt, updatedAt, downloads, draftVersion, draftDueAt } =
      publications;
    const fields = {
      id,
      type,
      slug,
      title,
      status,
      publishedAt,
      updatedAt,
      downloads,
      gated: publications.gated,
      draftVersion,
      draftDueAt,
    };
    const where = matchesSearch(q, [publications.searchKey]);
    const page = await listPage(c.var.runtime.db, { table: publications, fields, where }, cursor);
    const items = page.items.map((row) => ({
      ...row,
      state: stateOf(row),
      path: paths.publication(row.type, row.slug),
    }));
    return c.json({ ...page, items });
  })
  .post("/content", jsonBody(pieceSchema, limits.markdownBodyBytes), async (c) => {
    const piece = c.req.valid("json");
    return c.json(await saveVersion(c, piece, (save) => savePiece(save, piece)), 201);
  })
  .get("/content/:id", async (c) => c.json(await reloaded(c.var, c.req.param("id"))))
  .put("/content/:id", jsonBody(revisedPieceSchema, limits.markdownBodyBytes), async (c) => {
    const { version, ...piece } = c.req.valid("json");
    return c.json(
      await saveVersion(c, piece, (save) => savePiece(save, piece, { id: c.req.param("id"), version })),
    );
  })
  .put("/content/:id/draft", jsonBody(revisedPieceSchema, limits.markdownBodyBytes), async (c) => {
    const { version, ...piece } = c.req.valid("json");
    return c.json(
      await saveVersion(c, piece, (save) => saveDraft(save, piece, { id: c.req.param("id"), version })),
    );
  })
  .delete("/content/:id/draft", jsonBody(versionSchema), async (c) => {
    const editing = { id: c.req.param("id"), ...c.req.valid("json") };
    return c.json(await saveVersion(c, {}, (save) => discardDraft(save, editing)));
  })
  .delete("/content/:id", async (c) => {
    await deletePiece(c.var.runtime, c.var.user, c.req.param("id"));
    return c.json({ id: c.req.param("id") });
  })
  .get("/content/:id/preview", async (c) => {
    const piece = await loadWithDraft(c.var.runtime, c.req.param("id"));
    const draft = draftOf(piece);
    const { slug, status } = piece;
    return c.json(
      await withRelated(c.var.runtime, piece, draft ? { ...pieceColumns(draft), slug, status } : {}),
    );
  })
  .get("/content/:id/revisions", async (c) => {
    const { id, version, createdAt, editorName } = revisions;
    const items = await c.var.runtime.db
      .select({ id, version, createdAt, editorName, title: sql<string>`${revisions.fields} ->> 'title'` })
      .from(revisions)
      .where(eq(revisions.publicationId, c.req.param("id")))
      .orderBy(desc(version));
    return c.json({ items, total: items.length, next: null });
  })
  .post("/content/:id/revisions/:revisionId/restore", jsonBody(restoreSchema), async (c) => {
    const { id, revisionId } = c.req.param();
    const body = c.req.valid("json");
    return c.json(await saveVersion(c, body, (save) => restoreRevision(save, { id, ...body }, revisionId)));
  })
  .get("/content/:id/pdf", async (c) =>
    pdfResponse(c.var.runtime, await loadPiece(c.var.runtime, c.req.param("id"))),
  )
  .put("/content/:id/pdf", async (c) => {
    const { runtime, user } = c.var;
    const bytes = await bytesBody(c, limits.pdfBytes);
    return c.json(await forEditor(runtime, replacePdf(runtime, user, c.req.param("id"), bytes)));
  })
  .delete("/content/:id/pdf", async (c) => {
    const { runtime, user } = c.var;
    return c.json(await forEditor(runtime, replacePdf(runtime, user, c.req.param("id"))));
  });
