import { Hono } from "hono";
import * as z from "zod/mini";
import { browserZone } from "#contracts/fields.ts";
import { readEach } from "#worker/platform/db/statements.ts";
import type { SignedInEnv } from "#worker/platform/http/context.ts";
import { query } from "#worker/platform/http/validate.ts";
import { declared } from "#worker/platform/manifest.ts";
import { firm } from "#worker/platform/site.ts";
import { contactRoutes } from "./contact-routes.ts";
import { identityRoutes } from "./identity-routes.ts";
import { importRoutes } from "./import/routes.ts";
import { leadListRoutes } from "./lead-routes.ts";
import { whatIsWaiting } from "./today.ts";
import { trends } from "./trends.ts";

export const deskAdminRoutes = new Hono<SignedInEnv>()
  .get("/attention", async (c) => {
    const { runtime } = c.var;
    const counts = declared(runtime, "attention").flatMap((named) => Object.entries(named));
    const totals = await readEach(
      runtime.db,
      counts.map(([, count]) => count(runtime.db)),
    );
    return c.json(Object.fromEntries(counts.map(([name], at) => [name, totals[at]?.[0]?.total ?? 0])));
  })
  .get("/home", query(z.object({ timeZone: browserZone })), async (c) => {
    const { db } = c.var.runtime;
    const [waiting, charts] = await Promise.all([
      whatIsWaiting(db, c.req.valid("query").timeZone ?? firm().timeZone),
      trends(db),
    ]);
    return c.json({ ...waiting, charts });
  })
  .route("/", leadListRoutes)
  .route("/", identityRoutes)
  .route("/", importRoutes)
  .route("/", contactRoutes);
