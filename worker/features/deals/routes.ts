import { Hono } from "hono";
import {
  boardQuerySchema,
  dealChangeSchema,
  dealQuerySchema,
  dealSchema,
  taskChangeSchema,
  taskQuerySchema,
  taskSchema,
} from "#contracts/deals.ts";
import type { SignedInEnv } from "#worker/platform/http/context.ts";
import { saveOnce } from "#worker/platform/http/save-once.ts";
import { jsonBody, query } from "#worker/platform/http/validate.ts";
import { listDeals, loadDeal, readBoard } from "./read-deals.ts";
import { addDeal, changeDeal, deleteDeal } from "./save-deal.ts";
import { addTask, changeTask, deleteTask, listTasks } from "./tasks.ts";
export const dealAdminRoutes = new Hono<SignedInEnv>()
  .get("/deals", query(dealQuerySchema), async (c) =>
    c.json(await listDeals(c.var.runtime.db, c.req.valid("query"))),
  )
  .get("/deals/board", query(boardQuerySchema), async (c) =>
    c.json(await readBoard(c.var.runtime.db, c.req.valid("query").owner)),
  )
  .post("/deals", jsonBody(dealSchema), async (c) => {
    const content = c.req.valid("json");
    return c.json(
      { id: await saveOnce(c, { content, store: (save) => addDeal(save, content), recall: (id) => id }) },
      201,
    );
  })
  .get("/deals/:id", async (c) => c.json(await loadDeal(c.var.runtime.db, c.req.param("id"))))
  .patch("/deals/:id", jsonBody(dealChangeSchema), async (c) => {
    await changeDeal(c.var, c.req.param("id"), c.req.valid("json"));
    return c.json({ id: c.req.param("id") });
  })
  .delete("/deals/:id", async (c) => {
    await deleteDeal(c.var, c.req.param("id"));
    return c.json({ id: c.req.param("id") });
  })
  .get("/tasks", query(taskQuerySchema), async (c) => c.json(await listTasks(c.var, c.req.valid("query"))))
  .post("/tasks", jsonBody(taskSchema), async (c) => {
    const content = c.req.valid("json");
    return c.json(
      { id: await saveOnce(c, { content, store: (save) => addTask(save, content), recall: (id) => id }) },
      201,
    );
  })
  .patch("/tasks/:id", jsonBody(taskChangeSchema), async (c) => {
    await changeTask(c.var, c.req.param("id"), c.req.valid("json"));
    return c.json({ id: c.req.param("id") });
  })
  .delete("/tasks/:id", async (c) => {
    await deleteTask(c.var, c.req.param("id"));
    return c.json({ id: c.req.param("id") });
  });
