import { Hono } from "hono";
import { tokenSchema } from "#contracts/fields.ts";
import { preferencesSchema, subscriptionSchema } from "#contracts/newsletter.ts";
import { paths } from "#contracts/paths.ts";
import type { PublicEnv } from "#worker/platform/http/context.ts";
import { rateLimit } from "#worker/platform/http/guards.ts";
import { plainPost } from "#worker/platform/http/plain-post.ts";
import { senderOf } from "#worker/platform/http/sender.ts";
import { jsonBody, query } from "#worker/platform/http/validate.ts";
import { confirmSubscription, requestSubscription, unsubscribe } from "./subscribe.ts";
import { readPreferences, savePreferences } from "./topics.ts";

export const postSubscription = plainPost(subscriptionSchema, requestSubscription);

export const newsletterRoutes = new Hono<PublicEnv>()
  .post("/subscriptions", rateLimit("FORM_LIMIT"), jsonBody(subscriptionSchema), async (c) => {
    await requestSubscription(c.var.runtime, c.req.valid("json"), await senderOf(c));
    return c.json({ status: "accepted" }, 202);
  })
  .post("/confirm", jsonBody(tokenSchema), async (c) => {
    const preferencesToken = await confirmSubscription(c.var.runtime, c.req.valid("json").token);
    return c.json({ status: "subscribed", ...(preferencesToken && { preferencesToken }) });
  })
  .get("/preferences", query(tokenSchema), async (c) =>
    c.json(await readPreferences(c.var.runtime, c.req.valid("query").token)),
  )
  .put("/preferences", rateLimit("FORM_LIMIT"), jsonBody(preferencesSchema), async (c) => {
    const { token, topics } = c.req.valid("json");
    await savePreferences(c.var.runtime, token, topics);
    return c.json(await readPreferences(c.var.runtime, token));
  })
  // RFC 8058. It has no rate limit, because a mail provider calls it for all of its users from a few addresses.
  .post("/unsubscribe", query(tokenSchema), async (c) => {
    await unsubscribe(c.var.runtime, c.req.valid("query").token);
    return c.json({ status: "unsubscribed" });
  })
  // An older mail client opens the header's address in a browser.
  .get("/unsubscribe", (c) => c.redirect(paths.newsletter.unsubscribe(c.req.query("token"))));
