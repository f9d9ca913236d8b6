import { desc, eq, gt, inArray, sql } from "drizzle-orm";
import { Hono } from "hono";
import { inviteSchema, leavingSchema, peopleQuerySchema, roleSchema } from "#contracts/accounts.ts";
import { roles } from "#contracts/roles.ts";
import { listPage } from "#worker/platform/db/lists.ts";
import { matchesSearch } from "#worker/platform/db/search.ts";
import type { SignedInEnv } from "#worker/platform/http/context.ts";
import { saveOnce } from "#worker/platform/http/save-once.ts";
import { jsonBody, query } from "#worker/platform/http/validate.ts";
import { changeRole, removePerson } from "./change-people.ts";
import { invite, withdrawInvitation } from "./invitations.ts";
import { invitations, passwords, secondFactors, users } from "./tables.ts";

const { id, createdAt, email, fullName, role } = users;
const fields = {
  id,
  createdAt,
  email,
  fullName,
  role,
  verified: sql`${users.verifiedAt} is not null`.mapWith(Boolean),
  enrolled: sql`exists (select 1 from ${secondFactors} where ${eq(secondFactors.userId, id)})`.mapWith(
    Boolean,
  ),
  needsLongerPassword:
    sql`exists (select 1 from ${passwords} where ${eq(passwords.userId, id)} and ${passwords.short}) and ${role} <> 'member'`.mapWith(
      Boolean,
    ),
};

const groups = { team: ["staff", "owner"], members: ["member"] } as const;

export const peopleRoutes = new Hono<SignedInEnv>()
  .get("/people", query(peopleQuerySchema), async (c) => {
    const { q, cursor, group } = c.req.valid("query");
    const list = {
      table: users,
      fields,
      where: group && inArray(role, groups[group]),
      narrowedBy: matchesSearch(q, [email, fullName]),
      tally: { name: "users", labels: group ? groups[group] : roles } as const,
    };
    return c.json(await listPage(c.var.runtime.db, list, cursor));
  })
  .patch("/people/:id", jsonBody(roleSchema), async (c) => {
    const { role, bookings } = c.req.valid("json");
    const outcome = await changeRole(c.var, c.req.param("id"), role, bookings);
    return c.json({ id: c.req.param("id"), role, outcome: outcome || undefined });
  })
  .delete("/people/:id", query(leavingSchema), async (c) => {
    const outcome = await removePerson(c.var, c.req.param("id"), c.req.valid("query").bookings);
    return c.json({ id: c.req.param("id"), outcome: outcome || undefined });
  })
  .get("/invitations", async (c) => {
    const { id, email, role, expiresAt, invitedBy } = invitations;
    const items = await c.var.runtime.db
      .select({ id, email, role, expiresAt, invitedBy })
      .from(invitations)
      .where(gt(expiresAt, new Date()))
      .orderBy(desc(id));
    return c.json({ items, total: items.length, next: null });
  })
  .post("/invitations", jsonBody(inviteSchema), async (c) => {
    const content = c.req.valid("json");
    const id = await saveOnce(c, { content, store: (save) => invite(save, content), recall: (id) => id });
    return c.json({ id }, 201);
  })
  .delete("/invitations/:id", async (c) => {
    await withdrawInvitation(c.var, c.req.param("id"));
    return c.json({ id: c.req.param("id") });
  });
