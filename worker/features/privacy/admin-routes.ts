import { getTableName, sql } from "drizzle-orm";
import { Hono } from "hono";
import {
  correctionChangeSchema,
  correctionSchema,
  doNotContactSchema,
  privacyRequestSchema,
} from "#contracts/privacy.ts";
import { notToMailSince } from "#worker/features/contacts/index.ts";
import { audit } from "#worker/platform/audit/audit.ts";
import type { SignedInEnv } from "#worker/platform/http/context.ts";
import { jsonBody } from "#worker/platform/http/validate.ts";
import { correctContact, setDoNotContact } from "./correct-contact.ts";
import { eraseOnRequest } from "./erase-data.ts";
import { exportData, summarise } from "./export-data.ts";
import { askedAbout, readRequest, requireNamed } from "./requests.ts";

// These are POSTs so that the address stays out of URLs.
export const privacyAdminRoutes = new Hono<SignedInEnv>()
  .post("/privacy/summary", jsonBody(privacyRequestSchema), async (c) => {
    const { runtime } = c.var;
    const asked = c.req.valid("json");
    const [{ others, contactEmail }, held, erasedAt] = await Promise.all([
      readRequest(c.var, asked),
      summarise(runtime, askedAbout(asked)),
      notToMailSince(runtime, asked.email),
    ]);
    return c.json({
      email: asked.email,
      erasedAt,
      contactEmail,
      others,
      held: held.map(({ declared: { table, purpose }, total }) => ({
        id: getTableName(table),
        purpose,
        total,
      })),
    });
  })
  .post("/privacy/export", jsonBody(privacyRequestSchema), async (c) => {
    const { runtime, user } = c.var;
    const asked = c.req.valid("json");
    const [request, held] = await Promise.all([
      readRequest(c.var, asked),
      summarise(runtime, askedAbout(asked)),
    ]);
    requireNamed(request, held.length > 0);
    const { subject } = request;
    const entry = audit(runtime.db, {
      actorId: user.id,
      action: "personal_data.exported",
      subjectId: sql`(${subject.accounts})`,
      contactId: sql`(select id from contacts where id in (${subject.people}))`,
    });
    return exportData(runtime, subject, entry);
  })
  .post("/privacy/erasure", jsonBody(privacyRequestSchema), async (c) =>
    c.json({ erased: await eraseOnRequest(c.var, c.req.valid("json")) }),
  );

export const correctionRoutes = new Hono<SignedInEnv>()
  .put("/contacts/:id/details", jsonBody(correctionSchema), async (c) => {
    await correctContact(c.var, c.req.param("id"), c.req.valid("json"));
    return c.json({ id: c.req.param("id") });
  })
  .patch("/contacts/:id/details", jsonBody(correctionChangeSchema), async (c) => {
    await correctContact(c.var, c.req.param("id"), c.req.valid("json"));
    return c.json({ id: c.req.param("id") });
  })
  .put("/contacts/:id/do-not-contact", jsonBody(doNotContactSchema), async (c) => {
    await setDoNotContact(c.var, c.req.param("id"), c.req.valid("json").doNotContact);
    return c.json(c.req.valid("json"));
  });
