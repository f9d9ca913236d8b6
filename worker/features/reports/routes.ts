import { Hono } from "hono";
import { can } from "#contracts/permissions.ts";
import {
  behindQuerySchema,
  funnelQuerySchema,
  type PeriodQuery,
  periodSchema,
  trafficQuerySchema,
  weeklySummarySchema,
} from "#contracts/reports.ts";
import type { Caller } from "#worker/features/accounts/index.ts";
import type { SignedInEnv } from "#worker/platform/http/context.ts";
import { jsonBody, query } from "#worker/platform/http/validate.ts";
import { funnelCsv, trafficCsv, trendCsv } from "./csv.ts";
import { listBehind, listCampaigns, readFunnel } from "./funnel.ts";
import { periodOf } from "./period.ts";
import { readTraffic } from "./traffic.ts";
import { readTrend } from "./trend.ts";
import { chooseSummary, wantsSummary } from "./weekly-summary.ts";

const trend = ({ runtime, user }: Caller, asked: PeriodQuery) =>
  readTrend(runtime.db, periodOf(asked), can(user, "marketing:read"));

export const trafficRoutes = new Hono<SignedInEnv>()
  .get("/trend", query(periodSchema), async (c) => c.json(await trend(c.var, c.req.valid("query"))))
  .get("/trend.csv", query(periodSchema), async (c) => trendCsv(await trend(c.var, c.req.valid("query"))))
  .get("/traffic", query(trafficQuerySchema), async (c) => {
    const { by = "page", ...asked } = c.req.valid("query");
    return c.json(await readTraffic(c.var.runtime.db, by, periodOf(asked)));
  })
  .get("/traffic.csv", query(trafficQuerySchema), async (c) => {
    const { by = "page", ...asked } = c.req.valid("query");
    return trafficCsv(by, await readTraffic(c.var.runtime.db, by, periodOf(asked)));
  });

export const reportRoutes = new Hono<SignedInEnv>()
  .get("/campaigns", query(periodSchema), async (c) =>
    c.json(await listCampaigns(c.var.runtime.db, periodOf(c.req.valid("query")))),
  )
  .get("/funnel", query(funnelQuerySchema), async (c) => {
    const { by = "campaign", ...asked } = c.req.valid("query");
    return c.json(await readFunnel(c.var.runtime.db, by, periodOf(asked)));
  })
  .get("/funnel.csv", query(funnelQuerySchema), async (c) => {
    const { by = "campaign", ...asked } = c.req.valid("query");
    return funnelCsv(by, await readFunnel(c.var.runtime.db, by, periodOf(asked)));
  })
  .get("/weekly-summary", async (c) => c.json({ wanted: await wantsSummary(c.var) }))
  .put("/weekly-summary", jsonBody(weeklySummarySchema), async (c) => {
    await chooseSummary(c.var, c.req.valid("json").wanted);
    return c.json(c.req.valid("json"));
  });

export const reportPeopleRoutes = new Hono<SignedInEnv>().get(
  "/people",
  query(behindQuerySchema),
  async (c) => c.json(await listBehind(c.var, c.req.valid("query"))),
);
