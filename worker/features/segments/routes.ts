import { desc, eq, sql } from "drizzle-orm";
import { Hono } from "hono";
import { revisedSegmentSchema, rulesSchema, segmentSchema, tagSchema } from "#contracts/segments.ts";
import { publications } from "#worker/features/publishing/tables.ts";
import { webinars } from "#worker/features/webinars/tables.ts";
import type { Database } from "#worker/platform/db/statements.ts";
import type { SignedInEnv } from "#worker/platform/http/context.ts";
import { saveOnce } from "#worker/platform/http/save-once.ts";
import { jsonBody } from "#worker/platform/http/validate.ts";
import { addSegment, countPeople, deleteSegment, loadSegment, reviseSegment } from "./segments.ts";
import { segments } from "./tables.ts";
import { listTags, tagContact, tagsOf } from "./tags.ts";

/** What a condition's value can be, besides the services and the stages. */
async function readChoices(db: Database) {
  const [tags, papers, held] = await Promise.all([
    listTags(db),
    db
      .select({ id: publications.id, title: publications.title })
      .from(publications)
      .where(eq(publications.type, "whitepaper")),
    db
      .select({ id: webinars.id, title: webinars.title })
      .from(webinars)
      .orderBy(desc(webinars.startsAt))
      .limit(500),
  ]);
  return { tags, papers, webinars: held };
}

export const segmentRoutes = new Hono<SignedInEnv>()
  .get("/segments", async (c) => {
    const items = await c.var.runtime.db
      .select()
      .from(segments)
      .orderBy(sql`${segments.name} collate nocase`);
    return c.json({ items, total: items.length, next: null });
  })
  .get("/segments/choices", async (c) => c.json(await readChoices(c.var.runtime.db)))
  .post("/segments/count", jsonBody(rulesSchema), async (c) =>
    c.json(await countPeople(c.var.runtime.db, c.req.valid("json"))),
  )
  .post("/segments", jsonBody(segmentSchema), async (c) => {
    const content = c.req.valid("json");
    return c.json(
      { id: await saveOnce(c, { content, store: (save) => addSegment(save, content), recall: (id) => id }) },
      201,
    );
  })
  .get("/segments/:id", async (c) => {
    const segment = await loadSegment(c.var.runtime.db, c.req.param("id"));
    return c.json({ ...segment, ...(await countPeople(c.var.runtime.db, segment)) });
  })
  .put("/segments/:id", jsonBody(revisedSegmentSchema), async (c) => {
    const [id, segment] = [c.req.param("id"), c.req.valid("json")];
    await saveOnce(c, {
      content: { id, ...segment, version: null },
      store: (save) => reviseSegment(save, id, segment),
      recall: () => id,
    });
    return c.json({ id });
  })
  .delete("/segments/:id", async (c) => {
    await deleteSegment(c.var, c.req.param("id"));
    return c.json({ id: c.req.param("id") });
  })
  .get("/contacts/:id/tags", async (c) => c.json({ tags: await tagsOf(c.var.runtime.db, c.req.param("id")) }))
  .post("/contacts/:id/tags", jsonBody(tagSchema), async (c) =>
    c.json(await tagContact(c.var, c.req.param("id"), c.req.valid("json").tag, "added")),
  )
  .delete("/contacts/:id/tags", jsonBody(tagSchema), async (c) =>
    c.json(await tagContact(c.var, c.req.param("id"), c.req.valid("json").tag, "removed")),
  );
