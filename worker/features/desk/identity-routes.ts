import type { Context } from "hono";
import { Hono } from "hono";
import { listQuerySchema } from "#contracts/lists.ts";
import { addressRemovalSchema, mergeSchema, newAddressSchema, otherPersonSchema } from "#contracts/people.ts";
import { can } from "#contracts/permissions.ts";
import { Failure } from "#worker/platform/failure.ts";
import type { SignedInEnv } from "#worker/platform/http/context.ts";
import { jsonBody, query } from "#worker/platform/http/validate.ts";
import { addAddressAsStaff, listAddresses, removeAddressAsStaff } from "./addresses.ts";
import { findPeople, likelyDuplicates, markAsDifferent } from "./duplicates.ts";
import { mergeContacts, previewMerge } from "./merge-contacts.ts";
import type { Work } from "./work-contact.ts";

const workOn = (c: Context<SignedInEnv>, contactId: string): Work => ({ ...c.var, contactId });

export const identityRoutes = new Hono<SignedInEnv>()
  .get("/duplicates", async (c) => c.json(await likelyDuplicates(c.var.runtime.db)))
  .get("/merge-candidates", query(listQuerySchema), async (c) =>
    c.json(await findPeople(c.var.runtime.db, c.req.valid("query").q)),
  )
  .get("/contacts/:id/addresses", async (c) =>
    c.json(await listAddresses(c.var.runtime.db, c.req.param("id"))),
  )
  .post("/contacts/:id/different", jsonBody(otherPersonSchema), async (c) => {
    await markAsDifferent(workOn(c, c.req.param("id")), c.req.valid("json").otherId);
    return c.json({ id: c.req.param("id") });
  });

const shownInPreview = ["leads:read", "invoices:read", "registrants:read", "emergencies:read"] as const;

// An address travels in a body, so that it stays out of URLs.
export const addressRoutes = new Hono<SignedInEnv>()
  .post("/contacts/:id/addresses", jsonBody(newAddressSchema), async (c) => {
    const added = await addAddressAsStaff(workOn(c, c.req.param("id")), c.req.valid("json").email);
    return c.json({ id: c.req.param("id"), added }, 201);
  })
  .delete("/contacts/:id/addresses", jsonBody(addressRemovalSchema), async (c) => {
    await removeAddressAsStaff(workOn(c, c.req.param("id")), c.req.valid("json"));
    return c.json({ id: c.req.param("id") });
  })
  .get("/contacts/:id/merge", query(otherPersonSchema), async (c) => {
    if (!shownInPreview.every((scope) => can(c.var.user, scope)))
      throw new Failure(
        "forbidden",
        `To preview a merge, this token also needs ${shownInPreview.join(", ")}.`,
      );
    return c.json(await previewMerge(c.var.runtime, c.req.param("id"), c.req.valid("query").otherId));
  })
  .post("/contacts/:id/merge", jsonBody(mergeSchema), async (c) => {
    await mergeContacts(workOn(c, c.req.param("id")), c.req.valid("json"));
    return c.json({ id: c.req.param("id") });
  });
