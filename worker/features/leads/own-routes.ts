import { and, eq } from "drizzle-orm";
import { type Context, Hono } from "hono";
import { listQuerySchema } from "#contracts/lists.ts";
import { moveSchema } from "#contracts/scheduling.ts";
import { bookings } from "#worker/features/scheduling/tables.ts";
import { asPage, joinedRows } from "#worker/platform/db/lists.ts";
import type { SignedInEnv } from "#worker/platform/http/context.ts";
import { rateLimit } from "#worker/platform/http/guards.ts";
import { jsonBody, query } from "#worker/platform/http/validate.ts";
import { belongsTo } from "#worker/platform/ownership.ts";
import { cancelAsVisitor, loadConsultation, moveAsVisitor } from "./change-consultation.ts";
import { isOpen, matching } from "./filters.ts";
import { leads } from "./tables.ts";
import { visitorView } from "./visitor-view.ts";

const own = ({ var: { runtime, user } }: Context<SignedInEnv>, id: string) =>
  loadConsultation(runtime, id, belongsTo(user, leads));

export const ownConsultationRoutes = new Hono<SignedInEnv>()
  .get("/consultations", query(listQuerySchema), async (c) => {
    const { db } = c.var.runtime;
    const { q, cursor } = c.req.valid("query");
    const where = and(isOpen("consultation"), belongsTo(c.var.user, leads), matching(q));
    const join = db
      .select({ lead: leads, booking: bookings })
      .from(leads)
      .leftJoin(bookings, eq(bookings.id, leads.id))
      .$dynamic();
    const [rows, total] = await joinedRows(db, { table: leads, where, join }, cursor);
    return c.json(asPage(rows.map(visitorView), total));
  })
  .post("/consultations/:id/move", rateLimit("FORM_LIMIT"), jsonBody(moveSchema), async (c) => {
    await moveAsVisitor(c.var.runtime, c.var.user.id, await own(c, c.req.param("id")), c.req.valid("json"));
    return c.json(visitorView(await own(c, c.req.param("id"))));
  })
  .post("/consultations/:id/cancel", rateLimit("FORM_LIMIT"), async (c) => {
    await cancelAsVisitor(c.var.runtime, c.var.user.id, await own(c, c.req.param("id")));
    return c.json(visitorView(await own(c, c.req.param("id"))));
  });
