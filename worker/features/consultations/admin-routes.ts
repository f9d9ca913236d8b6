import { eq, gt } from "drizzle-orm";
import { Hono } from "hono";
import { statusChangeSchema } from "#contracts/leads.ts";
import {
  blockedTimeSchema,
  hoursChangeSchema,
  noShowSchema,
  reassignSchema,
  staffTimeSchema,
} from "#contracts/scheduling.ts";
import { audit } from "#worker/platform/audit/audit.ts";
import type { SignedInEnv } from "#worker/platform/http/context.ts";
import { saveOnce } from "#worker/platform/http/save-once.ts";
import { jsonBody } from "#worker/platform/http/validate.ts";
import { newFeedAddress } from "./calendar-feed.ts";
import { closeAsStaff } from "./close-consultation.ts";
import { markNoShow } from "./no-show.ts";
import { blockTime, bookingsWithin, readHours, saveHours } from "./save-hours.ts";
import { reassign, setTimeAsStaff } from "./staff-changes.ts";
import { blockedTimes } from "./tables.ts";

export const consultationAdminRoutes = new Hono<SignedInEnv>()
  .patch("/consultations/:id", jsonBody(statusChangeSchema), async (c) => {
    const [id, change] = [c.req.param("id"), c.req.valid("json")];
    return c.json({
      id,
      status: change.status,
      ...(await closeAsStaff(c.var.runtime, c.var.user.id, id, change)),
    });
  })
  .put("/consultations/:id/time", jsonBody(staffTimeSchema), async (c) => {
    const id = c.req.param("id");
    return c.json({ id, ...(await setTimeAsStaff(c.var.runtime, c.var.user.id, id, c.req.valid("json"))) });
  })
  .put("/consultations/:id/consultant", jsonBody(reassignSchema), async (c) => {
    const id = c.req.param("id");
    return c.json({
      id,
      ...(await reassign(c.var.runtime, c.var.user.id, id, c.req.valid("json").consultantId)),
    });
  })
  .put("/consultations/:id/no-show", jsonBody(noShowSchema), async (c) => {
    const id = c.req.param("id");
    return c.json({ id, ...(await markNoShow(c.var.runtime, c.var.user.id, id, c.req.valid("json"))) });
  })
  .get("/availability", async (c) => c.json(await readHours(c.var.runtime.db)))
  .put("/availability", jsonBody(hoursChangeSchema), async (c) => {
    const hours = c.req.valid("json");
    return c.json(
      await saveOnce(c, {
        content: { ...hours, ifVersion: null },
        store: (save) => saveHours(save, hours),
        recall: () => readHours(c.var.runtime.db),
      }),
    );
  })
  .get("/blocked-times", async (c) => {
    const items = await c.var.runtime.db
      .select()
      .from(blockedTimes)
      .where(gt(blockedTimes.endsAt, new Date()))
      .orderBy(blockedTimes.startsAt);
    return c.json({ items, total: items.length, next: null });
  })
  .post("/blocked-times", jsonBody(blockedTimeSchema), async (c) => {
    const content = c.req.valid("json");
    const id = await saveOnce(c, { content, store: (save) => blockTime(save, content), recall: (id) => id });
    // They stand, so staff are told how many there are.
    return c.json({ id, bookingsWithin: await bookingsWithin(c.var.runtime.db, content) }, 201);
  })
  .delete("/blocked-times/:id", async (c) => {
    const { db } = c.var.runtime;
    const id = c.req.param("id");
    await db.batch([
      db.delete(blockedTimes).where(eq(blockedTimes.id, id)),
      audit(db, { actorId: c.var.user.id, action: "time.unblocked", subjectId: id }),
    ]);
    return c.json({ id });
  });

export const calendarFeedRoutes = new Hono<SignedInEnv>().post("/calendar-feed", async (c) =>
  c.json({ url: await newFeedAddress(c.var.runtime, c.var.user) }, 201),
);
