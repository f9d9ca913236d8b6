import type { SQL } from "drizzle-orm";
import { sql } from "drizzle-orm";
import { Hono } from "hono";
import { tokenSchema } from "#contracts/fields.ts";
import { consultationSchema } from "#contracts/leads.ts";
import { moveByLinkSchema, slotsQuerySchema } from "#contracts/scheduling.ts";
import { findService } from "#worker/features/site/index.ts";
import type { PublicEnv } from "#worker/platform/http/context.ts";
import { rateLimit } from "#worker/platform/http/guards.ts";
import { plainPost } from "#worker/platform/http/plain-post.ts";
import { senderOf } from "#worker/platform/http/sender.ts";
import { jsonBody, query } from "#worker/platform/http/validate.ts";
import type { Runtime } from "#worker/platform/runtime.ts";
import { readEditionToken } from "#worker/platform/tokens.ts";
import { bookingLinkPurpose } from "./announce-booking.ts";
import { calendarFeed } from "./calendar-feed.ts";
import type { Consultation } from "./change-consultation.ts";
import { loadConsultation, visitorView } from "./change-consultation.ts";
import { cancelAsVisitor } from "./close-consultation.ts";
import { freeTimes, linkedColleague } from "./offer.ts";
import { takeConsultation } from "./request-consultation.ts";
import { bookings } from "./tables.ts";
import { bookingHorizon, readTeam, takesBookings } from "./team.ts";
import { moveAsVisitor, timesToMoveTo } from "./visitor-moves.ts";

function namedBy({ settings }: Runtime, token: string): { id: string; whose: SQL } {
  const { id, linkEdition } = readEditionToken(settings, bookingLinkPurpose, token);
  return { id, whose: sql`coalesce(${bookings.linkEdition}, 0) = ${linkEdition}` };
}

function named(runtime: Runtime, token: string): Promise<Consultation> {
  const { id, whose } = namedBy(runtime, token);
  return loadConsultation(runtime, id, whose);
}

/** What a mailed link, or a calendar's feed address, opens. */
const bookingRoutes = new Hono<PublicEnv>()
  .get("/", query(tokenSchema), async (c) =>
    c.json(visitorView(await named(c.var.runtime, c.req.valid("query").token))),
  )
  .get("/slots", rateLimit("SEARCH_LIMIT"), query(tokenSchema), async (c) =>
    c.json(await timesToMoveTo(c.var.runtime, namedBy(c.var.runtime, c.req.valid("query").token))),
  )
  .post("/move", rateLimit("FORM_LIMIT"), jsonBody(moveByLinkSchema), async (c) => {
    const { token, ...move } = c.req.valid("json");
    const { runtime } = c.var;
    return c.json(visitorView(await moveAsVisitor(runtime, null, namedBy(runtime, token), move)));
  })
  .post("/cancel", rateLimit("FORM_LIMIT"), jsonBody(tokenSchema), async (c) => {
    const consultation = await named(c.var.runtime, c.req.valid("json").token);
    return c.json(visitorView(await cancelAsVisitor(c.var.runtime, null, consultation)));
  })
  .get("/calendar.ics", query(tokenSchema), (c) => calendarFeed(c.var.runtime, c.req.valid("query").token));

export const postConsultation = plainPost(consultationSchema, (_, request, sender, c) =>
  takeConsultation(c, request, sender),
);

export const consultationRoutes = new Hono<PublicEnv>()
  .post("/consultations", rateLimit("FORM_LIMIT"), jsonBody(consultationSchema), async (c) =>
    c.json(await takeConsultation(c, c.req.valid("json"), await senderOf(c)), 201),
  )
  .route("/booking", bookingRoutes)
  .get("/consultations/slots", rateLimit("SEARCH_LIMIT"), query(slotsQuerySchema), async (c) => {
    const asked = c.req.valid("query");
    // From the primary: a slot that a replica still shows as free would only end in a 409.
    const team = await readTeam(c.var.runtime.db, bookingHorizon());
    const only = linkedColleague(team, asked.with);
    const items =
      asked.with && !only ? [] : freeTimes(team, { service: findService(asked.service)?.slug, only });
    return c.json({
      ...{ items, total: items.length, next: null },
      consultant: only?.consultant.name,
      // Whether it is worth asking the visitor what they need.
      byService:
        (!only && team.colleagues.some((one) => takesBookings(one) && one.hours.services.length > 0)) ||
        undefined,
    });
  });
