import { Hono } from "hono";
import {
  consultantChangeSchema,
  consultantsQuerySchema,
  newCalendarSchema,
  weekQuerySchema,
} from "#contracts/consultants.ts";
import type { SignedInEnv } from "#worker/platform/http/context.ts";
import { saveOnce } from "#worker/platform/http/save-once.ts";
import { jsonBody, query } from "#worker/platform/http/validate.ts";
import { addCalendar, readCalendarNow, removeCalendar } from "./own-calendars.ts";
import { readOwnHours, saveOwnHours } from "./own-hours.ts";
import { listConsultants, teamWeek } from "./team-views.ts";

export const consultantRoutes = new Hono<SignedInEnv>()
  .get("/me/availability", async (c) => c.json(await readOwnHours(c.var.runtime.db, c.var.user)))
  .put("/me/availability", jsonBody(consultantChangeSchema), async (c) => {
    const change = c.req.valid("json");
    return c.json(
      await saveOnce(c, {
        content: { ...change, ifVersion: null },
        store: (save) => saveOwnHours(save, change),
        recall: () => readOwnHours(c.var.runtime.db, c.var.user),
      }),
    );
  })
  .post("/me/calendars", jsonBody(newCalendarSchema), async (c) => {
    await addCalendar(c.var.runtime, c.var.user, c.req.valid("json").url);
    return c.json({ connected: true }, 201);
  })
  .post("/me/calendars/:id/read", async (c) =>
    c.json(await readCalendarNow(c.var.runtime, c.var.user, c.req.param("id"))),
  )
  .delete("/me/calendars/:id", async (c) => {
    await removeCalendar(c.var.runtime, c.var.user, c.req.param("id"));
    return c.json({ id: c.req.param("id") });
  })
  .get("/consultants", query(consultantsQuerySchema), async (c) => {
    const items = await listConsultants(c.var.runtime.db, c.req.valid("query"));
    return c.json({ items, total: items.length, next: null });
  })
  .get("/week", query(weekQuerySchema), async (c) =>
    c.json(await teamWeek(c.var.runtime.db, Date.parse(c.req.valid("query").startsAt))),
  );
