import { Hono } from "hono";
import { archiveSchema } from "#contracts/archive.ts";
import { tokenSchema } from "#contracts/fields.ts";
import type { SignedInEnv } from "#worker/platform/http/context.ts";
import { rateLimit } from "#worker/platform/http/guards.ts";
import { jsonBody, query } from "#worker/platform/http/validate.ts";
import { downloadArchive, prepareArchive } from "./archive.ts";
// The second is a plain link, so that the browser writes it to disk as it comes.
export const archiveRoutes = new Hono<SignedInEnv>()
  .post("/export", rateLimit("AUTH_LIMIT"), jsonBody(archiveSchema), async (c) =>
    c.json(await prepareArchive(c.var, c.req.valid("json"))),
  )
  .get("/export.zip", query(tokenSchema), (c) => downloadArchive(c.var, c.req.valid("query").token));
