import { type Context, Hono } from "hono";
import { listQuerySchema } from "#contracts/lists.ts";
import {
  missedSchema,
  recordingSchema,
  reviewSchema,
  revisedWebinarSchema,
  webinarSchema,
} from "#contracts/webinars.ts";
import type { SignedInEnv } from "#worker/platform/http/context.ts";
import { type Save, saveOnce } from "#worker/platform/http/save-once.ts";
import { jsonBody, query } from "#worker/platform/http/validate.ts";
import {
  cancelWebinar,
  createWebinar,
  mailRecording,
  reviseWebinar,
  setRecording,
} from "./manage-webinar.ts";
import { listForStaff, type StaffView, staffView } from "./read-webinars.ts";
import { exportRegistrants, listRegistrants, markMissed } from "./registrants.ts";
import { listSuggestions, reviewSuggestion } from "./suggestions.ts";

const saveWebinar = (
  c: Context<SignedInEnv>,
  content: object,
  store: (save: Save) => Promise<StaffView>,
): Promise<StaffView> => saveOnce(c, { content, store, recall: (id) => staffView(c.var.runtime.db, id) });

export const webinarAdminRoutes = new Hono<SignedInEnv>()
  .get("/webinars", query(listQuerySchema), async (c) =>
    c.json(await listForStaff(c.var.runtime.db, c.req.valid("query"))),
  )
  .post("/webinars", jsonBody(webinarSchema), async (c) => {
    const details = c.req.valid("json");
    return c.json(await saveWebinar(c, details, (save) => createWebinar(save, details)), 201);
  })
  .get("/webinars/:id", async (c) => c.json(await staffView(c.var.runtime.db, c.req.param("id"))))
  .put("/webinars/:id", jsonBody(revisedWebinarSchema), async (c) => {
    const [id, details] = [c.req.param("id"), c.req.valid("json")];
    return c.json(
      await saveWebinar(c, { id, ...details, version: null }, (save) => reviseWebinar(save, id, details)),
    );
  })
  .post("/webinars/:id/cancel", async (c) => {
    await cancelWebinar(c.var.runtime, c.var.user, c.req.param("id"));
    return c.json({ id: c.req.param("id") });
  })
  .put("/webinars/:id/recording", jsonBody(recordingSchema), async (c) => {
    const [id, recording] = [c.req.param("id"), c.req.valid("json")];
    return c.json(
      await saveWebinar(c, { id, ...recording, ifVersion: null }, (save) =>
        setRecording(save, id, recording),
      ),
    );
  })
  .post("/webinars/:id/recording/mail", async (c) => {
    await mailRecording(c.var.runtime, c.var.user, c.req.param("id"));
    return c.json({ id: c.req.param("id") });
  });

export const registrantAdminRoutes = new Hono<SignedInEnv>()
  .get("/webinars/:id/registrations", query(listQuerySchema), async (c) =>
    c.json(await listRegistrants(c.var.runtime, c.req.param("id"), c.req.valid("query"))),
  )
  .get("/webinars/:id/registrations.csv", query(listQuerySchema), (c) =>
    exportRegistrants(c.var.runtime, c.var.user, c.req.param("id"), c.req.valid("query")),
  )
  .patch("/registrations/:id", jsonBody(missedSchema), async (c) => {
    await markMissed(c.var, c.req.param("id"), c.req.valid("json").missed);
    return c.json({ id: c.req.param("id") });
  })
  .get("/topic-suggestions", query(listQuerySchema), async (c) =>
    c.json(await listSuggestions(c.var.runtime, c.req.valid("query"))),
  )
  .patch("/topic-suggestions/:id", jsonBody(reviewSchema), async (c) => {
    const { status } = c.req.valid("json");
    await reviewSuggestion(c.var.runtime, c.var.user, c.req.param("id"), status);
    return c.json({ id: c.req.param("id"), status });
  });
