import { and, eq, inArray } from "drizzle-orm";
import { Hono } from "hono";
import { listQuerySchema } from "#contracts/lists.ts";
import { moveSchema } from "#contracts/scheduling.ts";
import { bookings } from "#worker/features/consultations/tables.ts";
import { belongsTo } from "#worker/features/contacts/index.ts";
import { isOpen, matching } from "#worker/features/leads/index.ts";
import { leads } from "#worker/features/leads/tables.ts";
import { asPage, joinedRows } from "#worker/platform/db/lists.ts";
import type { SignedInEnv } from "#worker/platform/http/context.ts";
import { rateLimit } from "#worker/platform/http/guards.ts";
import { jsonBody, query } from "#worker/platform/http/validate.ts";
import { consultationFields, loadConsultation, visitorView } from "./change-consultation.ts";
import { cancelAsVisitor } from "./close-consultation.ts";
import { moveAsVisitor, timesToMoveTo } from "./visitor-moves.ts";

export const ownConsultationRoutes = new Hono<SignedInEnv>()
  .get("/consultations", query(listQuerySchema), async (c) => {
    const { db } = c.var.runtime;
    const { q, cursor } = c.req.valid("query");
    // Found first, or SQLite would walk every consultation in order, looking for theirs.
    const own = db.select({ id: leads.id }).from(leads).where(belongsTo(c.var.user, leads));
    const where = and(isOpen("consultation"), inArray(leads.id, own), matching(q));
    const join = db
      .select(consultationFields)
      .from(leads)
      .leftJoin(bookings, eq(bookings.id, leads.id))
      .$dynamic();
    const [rows, total] = await joinedRows(db, { table: leads, where, join }, cursor);
    return c.json(asPage(rows.map(visitorView), total));
  })
  .get("/consultations/:id/slots", rateLimit("SEARCH_LIMIT"), async (c) =>
    c.json(
      await timesToMoveTo(c.var.runtime, { id: c.req.param("id"), whose: belongsTo(c.var.user, leads) }),
    ),
  )
  .post("/consultations/:id/move", rateLimit("FORM_LIMIT"), jsonBody(moveSchema), async (c) => {
    const { runtime, user } = c.var;
    const own = { id: c.req.param("id"), whose: belongsTo(user, leads) };
    return c.json(visitorView(await moveAsVisitor(runtime, user.id, own, c.req.valid("json"))));
  })
  .post("/consultations/:id/cancel", rateLimit("FORM_LIMIT"), async (c) => {
    const { runtime, user } = c.var;
    const consultation = await loadConsultation(runtime, c.req.param("id"), belongsTo(user, leads));
    return c.json(visitorView(await cancelAsVisitor(runtime, user.id, consultation)));
  });
