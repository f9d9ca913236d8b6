import { eq, or, sql } from "drizzle-orm";
import { Hono } from "hono";
import { companyChangeSchema, companySchema, memberSchema } from "#contracts/companies.ts";
import { listQuerySchema, pageSize } from "#contracts/lists.ts";
import { listPage } from "#worker/platform/db/lists.ts";
import { matchesSearch } from "#worker/platform/db/search.ts";
import type { Database } from "#worker/platform/db/statements.ts";
import type { SignedInEnv } from "#worker/platform/http/context.ts";
import { saveOnce } from "#worker/platform/http/save-once.ts";
import { jsonBody, query } from "#worker/platform/http/validate.ts";
import { loadCompany, seenBy, viewer } from "./access.ts";
import { addMember, membersOf, removeMember } from "./members.ts";
import { addCompany, changeCompany, deleteCompany } from "./save-company.ts";
import { companies } from "./tables.ts";

const { id, createdAt, name, domain } = companies;
const memberCount = sql<number>`(select count(*) from company_members where company_id = companies.id)`;
const fields = { id, createdAt, name, domain, members: memberCount };

/** Those that a contact is a member of, and those that the domain of their address suggests. */
async function companiesOfContact(db: Database, contactId: string) {
  const theirs = sql`companies.id in (select company_id from company_members where contact_id = ${contactId})`;
  const theirDomain = sql`(select substr(email, instr(email, '@') + 1) from contacts where contacts.id = ${contactId})`;
  const items = await db
    .select({ id, name, isMember: sql`${theirs}`.mapWith(Boolean) })
    .from(companies)
    .where(or(theirs, eq(domain, theirDomain)))
    .limit(pageSize);
  return { items, total: items.length, next: null };
}

export const companyAdminRoutes = new Hono<SignedInEnv>()
  .get("/companies", query(listQuerySchema), async (c) => {
    const { q, cursor } = c.req.valid("query");
    const list = {
      table: companies,
      fields,
      tally: "companies",
      narrowedBy: matchesSearch(q, [name, domain]),
    };
    return c.json(await listPage(c.var.runtime.db, list, cursor));
  })
  .post("/companies", jsonBody(companySchema), async (c) => {
    const content = c.req.valid("json");
    return c.json(
      { id: await saveOnce(c, { content, store: (save) => addCompany(save, content), recall: (id) => id }) },
      201,
    );
  })
  .get("/companies/:id", async (c) => {
    const id = c.req.param("id");
    const [company, members] = await Promise.all([
      loadCompany(viewer(c, "staff"), id),
      membersOf(c.var.runtime.db, id),
    ]);
    return c.json({ ...company, members });
  })
  .patch("/companies/:id", jsonBody(companyChangeSchema), async (c) => {
    await changeCompany(viewer(c, "staff"), c.req.param("id"), c.req.valid("json"));
    return c.json({ id: c.req.param("id") });
  })
  .delete("/companies/:id", async (c) => {
    await deleteCompany(viewer(c, "staff"), c.req.param("id"));
    return c.json({ id: c.req.param("id") });
  })
  .get("/contacts/:id/companies", async (c) =>
    c.json(await companiesOfContact(c.var.runtime.db, c.req.param("id"))),
  );

export const memberAdminRoutes = new Hono<SignedInEnv>()
  .post("/companies/:id/members", jsonBody(memberSchema), async (c) =>
    c.json(await addMember(viewer(c, "staff"), c.req.param("id"), c.req.valid("json").email), 201),
  )
  .delete("/companies/:id/members/:memberId", async (c) => {
    await removeMember(viewer(c, "staff"), c.req.param("id"), c.req.param("memberId"));
    return c.json({ id: c.req.param("memberId") });
  });

export const ownCompanyRoutes = new Hono<SignedInEnv>()
  .get("/companies", async (c) => {
    const items = await c.var.runtime.db
      .select({ id, name })
      .from(companies)
      .where(seenBy(viewer(c, "client"), id));
    return c.json({ items, total: items.length, next: null });
  })
  .get("/companies/:id", async (c) => {
    const asked = c.req.param("id");
    const [{ id, name }, all] = await Promise.all([
      loadCompany(viewer(c, "client"), asked),
      membersOf(c.var.runtime.db, asked),
    ]);
    // A client should know who else can read their reports.
    const members = all
      .filter(({ standing }) => standing !== "lapsed")
      .map(({ id, name, email }) => ({ id, name, email }));
    return c.json({ id, name, members });
  });
