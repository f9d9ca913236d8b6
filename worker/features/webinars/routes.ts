import type { SQL } from "drizzle-orm";
import { eq } from "drizzle-orm";
import { Hono } from "hono";
import { tokenSchema } from "#contracts/fields.ts";
import { listQuerySchema } from "#contracts/lists.ts";
import { registrationSchema, suggestionSchema } from "#contracts/webinars.ts";
import { mediaIn, readPictures } from "#worker/features/media/index.ts";
import type { PublicEnv } from "#worker/platform/http/context.ts";
import { rateLimit } from "#worker/platform/http/guards.ts";
import { senderOf } from "#worker/platform/http/sender.ts";
import { jsonBody, query } from "#worker/platform/http/validate.ts";
import { calendarResponse } from "#worker/platform/mail/calendar.ts";
import type { SiteSettings } from "#worker/platform/settings.ts";
import { readEditionToken } from "#worker/platform/tokens.ts";
import { publicEvent } from "./calendar-event.ts";
import { cancelRegistration, loadRegistration } from "./cancel-registration.ts";
import { countView } from "./count-view.ts";
import { cancelPurpose } from "./emails.ts";
import { listForPublic, loadPublished, pageView, publicView } from "./read-webinars.ts";
import { register } from "./register.ts";
import { suggestTopic } from "./suggestions.ts";
import { registrations } from "./tables.ts";

function namedBy(settings: SiteSettings, token: string): { id: string; whose: SQL } {
  const { id, linkEdition } = readEditionToken(settings, cancelPurpose, token);
  return { id, whose: eq(registrations.linkEdition, linkEdition) };
}

export const webinarRoutes = new Hono<PublicEnv>()
  .get("/webinars", query(listQuerySchema), async (c) =>
    c.json(await listForPublic(c.var.runtime.publicDb, c.req.valid("query"))),
  )
  .get("/webinars/:slug", async (c) => {
    const db = c.var.runtime.publicDb;
    const webinar = await loadPublished(db, "slug", c.req.param("slug"));
    return c.json(await pageView(webinar, await readPictures(db, mediaIn(webinar.notes ?? ""))));
  })
  .get("/webinars/:id/calendar.ics", async (c) => {
    const { publicDb, settings } = c.var.runtime;
    const webinar = await loadPublished(publicDb, "id", c.req.param("id"));
    return calendarResponse([publicEvent(webinar, settings.SITE_URL)], "webinar.ics");
  })
  .post("/webinars/:id/registrations", rateLimit("FORM_LIMIT"), jsonBody(registrationSchema), async (c) => {
    const { runtime, findUser } = c.var;
    const id = await register(
      runtime,
      c.req.param("id"),
      c.req.valid("json"),
      await senderOf(c),
      await findUser(),
    );
    return c.json({ id }, 201);
  })
  .post("/webinars/:id/views", rateLimit("FORM_LIMIT"), async (c) =>
    c.json(await countView(c.var.runtime, c.req.param("id"))),
  )
  .get("/webinar-registration", query(tokenSchema), async (c) => {
    const { db, settings } = c.var.runtime;
    const { id, whose } = namedBy(settings, c.req.valid("query").token);
    const { registration, webinar } = await loadRegistration(db, id, whose);
    return c.json({ cancelled: registration.cancelledAt !== null, webinar: publicView(webinar) });
  })
  .post("/webinar-registration/cancel", rateLimit("FORM_LIMIT"), jsonBody(tokenSchema), async (c) => {
    const { id, whose } = namedBy(c.var.runtime.settings, c.req.valid("json").token);
    await cancelRegistration(c.var.runtime, id, whose);
    return c.json({ id });
  })
  .post("/topic-suggestions", rateLimit("FORM_LIMIT"), jsonBody(suggestionSchema), async (c) =>
    c.json({ id: await suggestTopic(c.var.runtime, c.req.valid("json"), await senderOf(c)) }, 201),
  );
