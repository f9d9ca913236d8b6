import { and, eq, getTableColumns, type SQL } from "drizzle-orm";
import { Hono } from "hono";
import { ofCompanySchema } from "#contracts/companies.ts";
import { invoiceChangeSchema, invoiceSchema } from "#contracts/invoices.ts";
import { type ListQuery, listQuerySchema } from "#contracts/lists.ts";
import { belongsTo } from "#worker/features/contacts/index.ts";
import { listPage } from "#worker/platform/db/lists.ts";
import { matchesSearch } from "#worker/platform/db/search.ts";
import type { SignedInEnv, User } from "#worker/platform/http/context.ts";
import { saveOnce } from "#worker/platform/http/save-once.ts";
import { jsonBody, query } from "#worker/platform/http/validate.ts";
import type { Runtime } from "#worker/platform/runtime.ts";
import { addInvoice, changeInvoice } from "./save-invoice.ts";
import { invoices } from "./tables.ts";

const { contactId: _, ...fields } = getTableColumns(invoices);

export const invoicesSeenBy = (user: User): SQL => belongsTo(user, invoices, { madeByStaff: true });

function list({ db }: Runtime, { q, cursor }: ListQuery, whose?: SQL) {
  const matches = matchesSearch(q, [invoices.number, invoices.email, invoices.description]);
  return listPage(
    db,
    {
      table: invoices,
      fields,
      tally: "invoices",
      narrowedBy: and(whose, matches),
    },
    cursor,
  );
}

export const ownInvoiceRoutes = new Hono<SignedInEnv>().get(
  "/invoices",
  query(listQuerySchema),
  async (c) => {
    return c.json(await list(c.var.runtime, c.req.valid("query"), invoicesSeenBy(c.var.user)));
  },
);

export const invoiceAdminRoutes = new Hono<SignedInEnv>()
  .get("/invoices", query(ofCompanySchema), async (c) => {
    const { companyId, ...asked } = c.req.valid("query");
    return c.json(
      await list(c.var.runtime, asked, companyId ? eq(invoices.companyId, companyId) : undefined),
    );
  })
  .post("/invoices", jsonBody(invoiceSchema), async (c) => {
    const content = c.req.valid("json");
    const id = await saveOnce(c, { content, store: (save) => addInvoice(save, content), recall: (id) => id });
    return c.json({ id }, 201);
  })
  .put("/invoices/:id", jsonBody(invoiceSchema), async (c) => {
    await changeInvoice(c.var.runtime, c.var.user, c.req.param("id"), c.req.valid("json"));
    return c.json({ id: c.req.param("id") });
  })
  .patch("/invoices/:id", jsonBody(invoiceChangeSchema), async (c) => {
    await changeInvoice(c.var.runtime, c.var.user, c.req.param("id"), c.req.valid("json"));
    return c.json({ id: c.req.param("id") });
  });
