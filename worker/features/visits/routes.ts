import { Hono } from "hono";
import { formStepSchema, visitSchema } from "#contracts/visits.ts";
import type { PublicEnv } from "#worker/platform/http/context.ts";
import { jsonBody } from "#worker/platform/http/validate.ts";
import { countVisit, isCounted } from "./count.ts";
import { addOne } from "./totals.ts";
// Each answers before it counts, and answers the same whether it counts or not.
export const visitRoutes = new Hono<PublicEnv>()
  .post("/", jsonBody(visitSchema), async (c) => {
    const { runtime } = c.var;
    if (await isCounted(c))
      runtime.defer("visit.not_counted", countVisit(runtime, c.req.raw, c.req.valid("json")));
    return c.body(null, 204);
  })
  .post("/forms", jsonBody(formStepSchema), async (c) => {
    const [{ db, defer }, { form, step }] = [c.var.runtime, c.req.valid("json")];
    if (await isCounted(c)) defer("visit.not_counted", db.batch([addOne(db, step, form)]));
    return c.body(null, 204);
  });
