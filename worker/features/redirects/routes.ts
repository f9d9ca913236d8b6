import { Hono } from "hono";
import { listQuerySchema, rankedQuerySchema } from "#contracts/lists.ts";
import { missingPageSchema, redirectSchema, revisedRedirectSchema } from "#contracts/redirects.ts";
import { newId } from "#worker/platform/db/columns.ts";
import { listPage } from "#worker/platform/db/lists.ts";
import { matchesSearch } from "#worker/platform/db/search.ts";
import type { SignedInEnv } from "#worker/platform/http/context.ts";
import { saveOnce } from "#worker/platform/http/save-once.ts";
import { jsonBody, query } from "#worker/platform/http/validate.ts";
import { dismissMissing, listMissing } from "./missing-pages.ts";
import { deleteRedirect, saveRedirect } from "./save-redirect.ts";
import { redirects } from "./tables.ts";

export const redirectAdminRoutes = new Hono<SignedInEnv>()
  .get("/redirects", query(listQuerySchema), async (c) => {
    const { q, cursor } = c.req.valid("query");
    const { id, version, from, to, key } = redirects;
    const source = {
      table: redirects,
      fields: { id, version, from, to },
      where: matchesSearch(q, [from, key, to]),
    };
    return c.json(await listPage(c.var.runtime.db, source, cursor));
  })
  .post("/redirects", jsonBody(redirectSchema), async (c) => {
    const content = c.req.valid("json");
    const id = await saveOnce(c, {
      content,
      store: (save) => saveRedirect(save, newId(), content),
      recall: (id) => id,
    });
    return c.json({ id }, 201);
  })
  .put("/redirects/:id", jsonBody(revisedRedirectSchema), async (c) => {
    const [id, redirect] = [c.req.param("id"), c.req.valid("json")];
    await saveOnce(c, {
      content: { id, ...redirect, version: null },
      store: (save) => saveRedirect(save, id, redirect),
      recall: () => id,
    });
    return c.json({ id });
  })
  .delete("/redirects/:id", async (c) => {
    await deleteRedirect(c.var.runtime, c.var.user, c.req.param("id"));
    return c.json({ id: c.req.param("id") });
  })
  .get("/missing-pages", query(rankedQuerySchema), async (c) =>
    c.json(await listMissing(c.var.runtime.db, c.req.valid("query"))),
  )
  .post("/missing-pages/dismiss", jsonBody(missingPageSchema), async (c) => {
    const { id } = c.req.valid("json");
    await dismissMissing(c.var.runtime.db, id);
    return c.json({ id });
  });
