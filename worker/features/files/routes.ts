import { Hono } from "hono";
import * as z from "zod/mini";
import { fileChangeSchema, fileQuerySchema, ofCompanySchema } from "#contracts/companies.ts";
import { limits } from "#contracts/limits.ts";
import { listQuerySchema } from "#contracts/lists.ts";
import { type Side, viewer } from "#worker/features/companies/index.ts";
import { streamedBody } from "#worker/platform/http/body.ts";
import type { SignedInEnv } from "#worker/platform/http/context.ts";
import { saveOnce } from "#worker/platform/http/save-once.ts";
import { jsonBody, query } from "#worker/platform/http/validate.ts";
import { inLargeReads } from "#worker/platform/large-reads.ts";
import { deleteClientFile, downloadClientFile, listFiles, readCompanyLog, setFileExpiry } from "./files.ts";
import { uploadClientFile } from "./upload.ts";

const cursorOnly = z.omit(listQuerySchema, { q: true });

export const clientFileRoutes = (side: Side) =>
  new Hono<SignedInEnv>()
    .get("/files", query(z.omit(ofCompanySchema, { q: true })), async (c) =>
      c.json(await listFiles(viewer(c, side), c.req.valid("query"))),
    )
    .get("/files/:id", (c) => downloadClientFile(viewer(c, side), c.req.param("id")))
    .delete("/files/:id", async (c) => {
      await deleteClientFile(viewer(c, side), c.req.param("id"));
      return c.json({ id: c.req.param("id") });
    })
    .post("/companies/:id/files", query(fileQuerySchema), async (c) => {
      const [companyId, file, body] = [
        c.req.param("id"),
        c.req.valid("query"),
        streamedBody(c, limits.clientFileBytes, inLargeReads),
      ];
      const id = await saveOnce(c, {
        content: { companyId, by: c.var.user.id, ...file, bytes: c.req.header("Content-Length") },
        store: (save) => uploadClientFile({ ...save, side }, companyId, file, body),
        recall: (id) => id,
      });
      return c.json({ id }, 201);
    })
    .get("/companies/:id/log", query(cursorOnly), async (c) =>
      c.json(await readCompanyLog(viewer(c, side), c.req.param("id"), c.req.valid("query").cursor)),
    );

export const clientFileAdminRoutes = new Hono<SignedInEnv>()
  .route("/", clientFileRoutes("staff"))
  .patch("/files/:id", jsonBody(fileChangeSchema), async (c) => {
    await setFileExpiry(viewer(c, "staff"), c.req.param("id"), c.req.valid("json").expiresOn);
    return c.json({ id: c.req.param("id") });
  });
