import { eq, getTableColumns } from "drizzle-orm";
import { Hono } from "hono";
import * as z from "zod/mini";
import { limits } from "#contracts/limits.ts";
import { listQuerySchema } from "#contracts/lists.ts";
import { listPage } from "#worker/platform/db/lists.ts";
import { matchesSearch } from "#worker/platform/db/search.ts";
import { textBody } from "#worker/platform/http/body.ts";
import type { SignedInEnv } from "#worker/platform/http/context.ts";
import { query } from "#worker/platform/http/validate.ts";
import { copyImages, retryImages } from "./copy-images.ts";
import { listImports, readReport } from "./reports.ts";
import { importNotes } from "./tables.ts";

const importQuerySchema = z.object({
  preview: z.optional(z.enum(["true", "false"], "preview must be true or false")),
});

export const movingInRoutes = new Hono<SignedInEnv>()
  .post("/content/import", query(importQuerySchema), async (c) => {
    const { runtime, user } = c.var;
    const { importSite, previewImport } = await import("./import-site.ts");
    const file = textBody(c, limits.exportBytes);
    const isPreview = c.req.valid("query").preview === "true";
    return c.json(await (isPreview ? previewImport(runtime, file) : importSite(runtime, user, file)));
  })
  .get("/imports", async (c) => c.json(await listImports(c.var.runtime.db)))
  // The cron does the same. The screen calls this while it is open, to hurry things along.
  .post("/imports/copy-images", async (c) =>
    c.json({ tried: await copyImages(c.var.runtime, { images: 20, seconds: 3 }) }),
  )
  .get("/imports/:id", async (c) => c.json(await readReport(c.var.runtime.db, c.req.param("id"))))
  .get("/imports/:id/notes", query(listQuerySchema), async (c) => {
    const { q, cursor } = c.req.valid("query");
    const source = {
      table: importNotes,
      fields: getTableColumns(importNotes),
      where: eq(importNotes.importId, c.req.param("id")),
      narrowedBy: matchesSearch(q, [importNotes.title, importNotes.reason]),
    };
    return c.json(await listPage(c.var.runtime.db, source, cursor));
  })
  .post("/imports/:id/retry-images", async (c) => {
    await retryImages(c.var.runtime, c.req.param("id"));
    return c.json(await readReport(c.var.runtime.db, c.req.param("id")));
  });
