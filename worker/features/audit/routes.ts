import { Hono } from "hono";
import { auditQuerySchema } from "#contracts/audit.ts";
import { audit } from "#worker/platform/audit/audit.ts";
import { commit } from "#worker/platform/commit.ts";
import { everyPage, listPage } from "#worker/platform/db/lists.ts";
import type { SignedInEnv } from "#worker/platform/http/context.ts";
import { csvDownload } from "#worker/platform/http/csv.ts";
import { query } from "#worker/platform/http/validate.ts";
import { auditList, described } from "./entries.ts";
import { describeAction } from "./wording.ts";

export const auditRoutes = new Hono<SignedInEnv>()
  .get("/audit", query(auditQuerySchema), async (c) => {
    const filters = c.req.valid("query");
    const page = await listPage(c.var.runtime.db, auditList(filters), filters.cursor);
    return c.json({ ...page, items: page.items.map(described) });
  })
  .get("/audit.csv", query(auditQuerySchema), async (c) => {
    const { runtime, user } = c.var;
    await commit(runtime, [audit(runtime.db, { actorId: user.id, action: "audit.exported" })]);
    return csvDownload("audit_log", everyPage(runtime.db, auditList(c.req.valid("query"))), {
      Time: (entry) => entry.createdAt.toISOString(),
      Action: (entry) => entry.action,
      Description: (entry) => describeAction(entry.action),
      Actor: (entry) => entry.actorName,
      "Actor Email": (entry) => entry.actorEmail,
      "Actor Id": (entry) => entry.actorId,
      "API Token": (entry) => entry.tokenName,
      Address: (entry) => entry.address,
      Subject: (entry) => entry.subjectName,
      "Subject Id": (entry) => entry.subjectId,
      Details: (entry) => entry.details && JSON.stringify(entry.details),
      Id: (entry) => entry.id,
    });
  });
