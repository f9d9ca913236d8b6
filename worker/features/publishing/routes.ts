import { Hono } from "hono";
import { paperRequestSchema } from "#contracts/paper-requests.ts";
import { publicationPageSchema } from "#contracts/publishing.ts";
import type { PublicEnv } from "#worker/platform/http/context.ts";
import { rateLimit } from "#worker/platform/http/guards.ts";
import { senderOf } from "#worker/platform/http/sender.ts";
import { jsonBody, query } from "#worker/platform/http/validate.ts";
import { requestPaper } from "./paper-requests.ts";
import { findLive, readShelf, withRelated } from "./read-publications.ts";

export const publicationRoutes = new Hono<PublicEnv>()
  .get("/", query(publicationPageSchema), async (c) => {
    const { type, page } = c.req.valid("query");
    return c.json(await readShelf(c.var.runtime, type, Number(page ?? 1)));
  })
  .post("/:id/access", rateLimit("FORM_LIMIT"), jsonBody(paperRequestSchema), async (c) =>
    c.json(await requestPaper(c.var.runtime, c.req.param("id"), c.req.valid("json"), await senderOf(c)), 201),
  )
  .get("/:slug", query(publicationPageSchema), async (c) => {
    const { runtime } = c.var;
    return c.json(
      await withRelated(
        runtime,
        await findLive(runtime.publicDb, c.req.valid("query").type, c.req.param("slug")),
      ),
    );
  });
