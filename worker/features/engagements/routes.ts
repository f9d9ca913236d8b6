import { Hono } from "hono";
import { engagementChangeSchema, engagementQuerySchema, engagementSchema } from "#contracts/companies.ts";
import {
  findingBytes,
  findingEventSchema,
  findingSchema,
  releaseSchema,
  revisedFindingSchema,
} from "#contracts/findings.ts";
import { limits } from "#contracts/limits.ts";
import { type Side, type Viewer, viewer } from "#worker/features/companies/index.ts";
import { bytesBody } from "#worker/platform/http/body.ts";
import type { SignedInEnv } from "#worker/platform/http/context.ts";
import { saveOnce } from "#worker/platform/http/save-once.ts";
import { jsonBody, query } from "#worker/platform/http/validate.ts";
import {
  addEngagement,
  changeEngagement,
  deleteEngagement,
  listEngagements,
  loadEngagement,
} from "./engagements.ts";
import { readFindingsCsv } from "./read-csv.ts";
import { exportFindings, listFindings, readFinding, readFindings } from "./read-findings.ts";
import {
  addFinding,
  addFindingEvent,
  deleteFinding,
  releaseFindings,
  reviseFinding,
  storeFindings,
} from "./save-findings.ts";
import type { Scored } from "./score.ts";

export const engagementRoutes = (side: Side) =>
  new Hono<SignedInEnv>()
    .get("/engagements", query(engagementQuerySchema), async (c) =>
      c.json(await listEngagements(viewer(c, side), c.req.valid("query"))),
    )
    .get("/engagements/:id", async (c) => c.json(await loadEngagement(viewer(c, side), c.req.param("id"))));

export const engagementAdminRoutes = new Hono<SignedInEnv>()
  .route("/", engagementRoutes("staff"))
  .post("/engagements", jsonBody(engagementSchema), async (c) => {
    const content = c.req.valid("json");
    return c.json(
      {
        id: await saveOnce(c, { content, store: (save) => addEngagement(save, content), recall: (id) => id }),
      },
      201,
    );
  })
  .patch("/engagements/:id", jsonBody(engagementChangeSchema), async (c) => {
    await changeEngagement(viewer(c, "staff"), c.req.param("id"), c.req.valid("json"));
    return c.json({ id: c.req.param("id") });
  });

export const findingRoutes = (side: Side) =>
  new Hono<SignedInEnv>()
    .get("/engagements/:id/findings", async (c) =>
      c.json(await listFindings(viewer(c, side), c.req.param("id"))),
    )
    .get("/engagements/:id/findings.csv", (c) => exportFindings(viewer(c, side), c.req.param("id")))
    .get("/findings/:id", async (c) => c.json(await readFinding(viewer(c, side), c.req.param("id"))))
    .post("/findings/:id/events", jsonBody(findingEventSchema), async (c) => {
      const [findingId, event] = [c.req.param("id"), c.req.valid("json")];
      const id = await saveOnce(c, {
        // A repeat may have seen the status that the first try set.
        content: { findingId, by: c.var.user.id, ...event, from: null },
        store: (save) => addFindingEvent({ ...save, side }, findingId, event),
        recall: (id) => id,
      });
      return c.json({ id }, 201);
    });

const sameness = ({ title, asset }: Pick<Scored, "title" | "asset">): string =>
  JSON.stringify([title, asset]).toLowerCase();

/** A row with the title and asset of a finding that the engagement has is left out, so a second import adds nothing. */
async function importFindings(asker: Viewer, engagementId: string, bytes: Uint8Array<ArrayBuffer>) {
  const [{ items }, { read, ignoredColumns }] = await Promise.all([
    readFindings(asker, engagementId),
    readFindingsCsv(bytes),
  ]);
  const known = new Set(items.map(sameness));
  const fresh = read.filter((finding) => !known.has(sameness(finding)));
  await storeFindings({ ...asker, claimKey: () => [] }, engagementId, items, fresh);
  return {
    added: fresh.length,
    skipped: read.filter((finding) => known.has(sameness(finding))).map(({ title }) => title),
    ignoredColumns,
  };
}

export const findingAdminRoutes = new Hono<SignedInEnv>()
  .route("/", findingRoutes("staff"))
  .delete("/engagements/:id", async (c) => {
    await deleteEngagement(viewer(c, "staff"), c.req.param("id"));
    return c.json({ id: c.req.param("id") });
  })
  .post("/engagements/:id/findings", jsonBody(findingSchema, findingBytes), async (c) => {
    const [engagementId, finding] = [c.req.param("id"), c.req.valid("json")];
    const id = await saveOnce(c, {
      content: { engagementId, ...finding },
      store: (save) => addFinding(save, engagementId, finding),
      recall: (id) => id,
    });
    return c.json({ id }, 201);
  })
  .post("/engagements/:id/findings/import", async (c) =>
    c.json(await importFindings(viewer(c, "staff"), c.req.param("id"), await bytesBody(c, limits.csvBytes))),
  )
  .post("/engagements/:id/findings/release", jsonBody(releaseSchema), async (c) =>
    c.json(await releaseFindings(viewer(c, "staff"), c.req.param("id"), c.req.valid("json").ids)),
  )
  .put("/findings/:id", jsonBody(revisedFindingSchema, findingBytes), async (c) => {
    const [id, finding] = [c.req.param("id"), c.req.valid("json")];
    await saveOnce(c, {
      content: { id, ...finding, version: null },
      store: (save) => reviseFinding(save, id, finding),
      recall: () => id,
    });
    return c.json({ id });
  })
  .delete("/findings/:id", async (c) => {
    await deleteFinding(viewer(c, "staff"), c.req.param("id"));
    return c.json({ id: c.req.param("id") });
  });
