import { desc, eq, gt, inArray, sql } from "drizzle-orm";
import { Hono } from "hono";
import {
  inviteSchema,
  leavingSchema,
  peopleQuerySchema,
  policySchema,
  roleSchema,
} from "#contracts/accounts.ts";
import { roles, teamRoles } from "#contracts/roles.ts";
import { listPage } from "#worker/platform/db/lists.ts";
import { matchesSearch } from "#worker/platform/db/search.ts";
import type { SignedInEnv } from "#worker/platform/http/context.ts";
import { rateLimit } from "#worker/platform/http/guards.ts";
import { saveOnce } from "#worker/platform/http/save-once.ts";
import { jsonBody, query } from "#worker/platform/http/validate.ts";
import { changeRole, removePerson } from "./change-people.ts";
import { admit } from "./cookies.ts";
import { invite, withdrawInvitation } from "./invitations.ts";
import { setPolicy } from "./passkeys/manage-passkeys.ts";
import { anyonesSessionRoutes } from "./session-routes.ts";
import { arePasskeysRequired } from "./standing.ts";
import { invitations, passkeys, passwords, secondFactors, users } from "./tables.ts";

const { id, createdAt, email, fullName, role } = users;
const hasPasskey = sql`exists (select 1 from ${passkeys} where ${eq(passkeys.userId, id)})`;
const fields = {
  id,
  createdAt,
  email,
  fullName,
  role,
  verified: sql`${users.verifiedAt} is not null`.mapWith(Boolean),
  hasPasskey: sql`${hasPasskey}`.mapWith(Boolean),
  enrolled:
    sql`${hasPasskey} or exists (select 1 from ${secondFactors} where ${eq(secondFactors.userId, id)})`.mapWith(
      Boolean,
    ),
  needsLongerPassword:
    sql`exists (select 1 from ${passwords} where ${eq(passwords.userId, id)} and (${passwords.short} or ${passwords.weak})) and ${role} <> 'member'`.mapWith(
      Boolean,
    ),
};

const groups = { team: teamRoles, members: ["member"] } as const;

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
  .route("/people", anyonesSessionRoutes)
  .get("/access-policy", async (c) =>
    c.json({ passkeysRequired: await arePasskeysRequired(c.var.runtime.db) }),
  )
  .put("/access-policy", rateLimit("AUTH_LIMIT"), jsonBody(policySchema), async (c) => {
    await admit(c, c.var.runtime.settings, await setPolicy(c.var, c.req.valid("json")));
    return c.json({ passkeysRequired: c.req.valid("json").passkeysRequired });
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
