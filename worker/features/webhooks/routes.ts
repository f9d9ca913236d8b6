import { Hono } from "hono";
import { listQuerySchema } from "#contracts/lists.ts";
import { webhookSchema } from "#contracts/webhooks.ts";
import { listPage } from "#worker/platform/db/lists.ts";
import { matchesSearch } from "#worker/platform/db/search.ts";
import type { SignedInEnv } from "#worker/platform/http/context.ts";
import { saveOnce } from "#worker/platform/http/save-once.ts";
import { jsonBody, query } from "#worker/platform/http/validate.ts";
import { dismissDelivery, retryDelivery } from "#worker/platform/outbox/undelivered.ts";
import { deliveryLog } from "./delivery-log.ts";
import { addWebhook, deleteWebhook, recallWebhook } from "./manage-webhooks.ts";
import { webhooks } from "./tables.ts";
import { testWebhook } from "./test-webhook.ts";

const { id, createdAt, name, host, takes } = webhooks;
const fields = { id, createdAt, name, host, takes };

export const webhookRoutes = new Hono<SignedInEnv>()
  .get("/", query(listQuerySchema), async (c) => {
    const { q, cursor } = c.req.valid("query");
    const where = matchesSearch(q, [name, host]);
    return c.json(await listPage(c.var.runtime.db, { table: webhooks, fields, where }, cursor));
  })
  .post("/", jsonBody(webhookSchema), async (c) => {
    const webhook = c.req.valid("json");
    const added = await saveOnce(c, {
      content: { ...webhook, by: c.var.user.id },
      store: (save) => addWebhook(save, webhook),
      recall: (id) => recallWebhook(c.var.runtime, id),
    });
    return c.json(added, 201);
  })
  .get("/deliveries", query(listQuerySchema), async (c) =>
    c.json(await deliveryLog(c.var.runtime.db, c.req.valid("query"))),
  )
  .post("/deliveries/:id/dismiss", async (c) => {
    await dismissDelivery(c.var.runtime, c.var.user, "webhook", c.req.param("id"));
    return c.json({ id: c.req.param("id") });
  })
  .post("/deliveries/:id/retry", async (c) => {
    await retryDelivery(c.var.runtime, c.var.user, "webhook", c.req.param("id"));
    return c.json({ id: c.req.param("id") }, 202);
  })
  .post("/:id/test", async (c) => c.json(await testWebhook(c.var.runtime, c.var.user, c.req.param("id"))))
  .delete("/:id", async (c) => {
    await deleteWebhook(c.var.runtime, c.var.user, c.req.param("id"));
    return c.json({ id: c.req.param("id") });
  });
