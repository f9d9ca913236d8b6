import { eq, getTableColumns } from "drizzle-orm";
import { Hono } from "hono";
import { bulkLeadsSchema } from "#contracts/bulk-leads.ts";
import { deskQuerySchema } from "#contracts/desk.ts";
import { bookedTime, bookedWith } from "#worker/features/consultations/index.ts";
import { contactStage, leadList } from "#worker/features/leads/index.ts";
import { leads } from "#worker/features/leads/tables.ts";
import { listPage } from "#worker/platform/db/lists.ts";
import { found } from "#worker/platform/failure.ts";
import type { SignedInEnv } from "#worker/platform/http/context.ts";
import { jsonBody, query } from "#worker/platform/http/validate.ts";
import { telLinkOf } from "#worker/platform/phones.ts";
import { changeLeads } from "./bulk-leads.ts";
import { exportConsultations, exportEnquiries } from "./export-leads.ts";

const { searchKey: _, attachment, ...columns } = getTableColumns(leads);
const fields = {
  ...columns,
  ...bookedTime,
  ...bookedWith,
  stage: contactStage,
  phoneLink: telLinkOf(leads.phone),
};

const listOf = (list: Parameters<typeof leadList>[0]) =>
  new Hono<SignedInEnv>().get("/", query(deskQuerySchema), async (c) => {
    const filters = c.req.valid("query");
    return c.json(await listPage(c.var.runtime.db, { ...leadList(list, filters), fields }, filters.cursor));
  });

export const leadListRoutes = new Hono<SignedInEnv>()
  .route("/enquiries", listOf("enquiry"))
  .route("/consultations", listOf("consultation"))
  .route("/held", listOf("held"))
  .get("/leads/:id", async (c) => {
    const lead = await c.var.runtime.db
      .select({ ...fields, attachment })
      .from(leads)
      .where(eq(leads.id, c.req.param("id")))
      .get();
    return c.json(found(lead, "lead"));
  })
  .post("/leads/bulk", jsonBody(bulkLeadsSchema), async (c) =>
    c.json(await changeLeads(c.var.runtime, c.var.user, c.req.valid("json"))),
  )
  .get("/enquiries.csv", query(deskQuerySchema), (c) =>
    exportEnquiries(c.var.runtime, c.var.user, c.req.valid("query")),
  )
  .get("/consultations.csv", query(deskQuerySchema), (c) =>
    exportConsultations(c.var.runtime, c.var.user, c.req.valid("query")),
  );
