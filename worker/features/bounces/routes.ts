import { sql } from "drizzle-orm";
import { Hono } from "hono";
import { email, form } from "#contracts/fields.ts";
import { limits } from "#contracts/limits.ts";
import { listQuerySchema } from "#contracts/lists.ts";
import { listPage } from "#worker/platform/db/lists.ts";
import { Failure } from "#worker/platform/failure.ts";
import { limitBody } from "#worker/platform/http/body.ts";
import type { PublicEnv, SignedInEnv } from "#worker/platform/http/context.ts";
import { jsonBody, query } from "#worker/platform/http/validate.ts";
import { fromResend } from "./provider-events.ts";
import { eventSettings } from "./settings.ts";
import { clearBounces } from "./stops.ts";
import { bounces } from "./tables.ts";
import { takeNews } from "./take-news.ts";

async function verified(
  secret: string,
  body: string,
  header: (name: string) => string | undefined,
): Promise<unknown> {
  const { Webhook } = await import("standardwebhooks");
  const headers = ["id", "timestamp", "signature"].map((name) => [
    `webhook-${name}`,
    header(`svix-${name}`) ?? header(`webhook-${name}`) ?? "",
  ]);
  try {
    return new Webhook(secret).verify(body, Object.fromEntries(headers));
  } catch {
    throw new Failure(
      "unauthenticated",
      "The event's signature is wrong, or it is more than five minutes old.",
    );
  }
}

export const resendHookRoutes = new Hono<PublicEnv>().post("/resend", async (c) => {
  const secret = eventSettings(c.env).RESEND_WEBHOOK_SECRET;
  if (!secret) throw new Failure("misconfigured", "The setting RESEND_WEBHOOK_SECRET is not set.");
  await limitBody(c, limits.formBytes);
  const event = await verified(secret, await c.req.raw.text(), (name) => c.req.header(name));
  for (const news of fromResend(event)) await takeNews(c.var.runtime, news);
  return c.json({ ok: true });
});

const { id, createdAt, kind, reason } = bounces;

export const bounceAdminRoutes = new Hono<SignedInEnv>()
  .get("/", query(listQuerySchema), async (c) => {
    const source = {
      table: bounces,
      fields: { id, createdAt, email: bounces.email, kind, reason },
      where: sql`${bounces.stillTried}`,
    };
    return c.json(await listPage(c.var.runtime.db, source, c.req.valid("query").cursor));
  })
  .post("/clear", jsonBody(form({ email })), async (c) => {
    await clearBounces(c.var.runtime, c.var.user, c.req.valid("json").email);
    return c.json({ ok: true });
  });
