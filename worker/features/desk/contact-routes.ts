import { Hono } from "hono";
import { contactChangeSchema, deskQuerySchema, entrySchema } from "#contracts/desk.ts";
import { listQuerySchema } from "#contracts/lists.ts";
import { bulkTagSchema } from "#contracts/segments.ts";
import { users } from "#worker/features/accounts/tables.ts";
import { changeTag } from "#worker/features/segments/index.ts";
import { audit } from "#worker/platform/audit/audit.ts";
import { everyPage, listPage } from "#worker/platform/db/lists.ts";
import type { SignedInEnv } from "#worker/platform/http/context.ts";
import { csvDownload } from "#worker/platform/http/csv.ts";
import { saveOnce } from "#worker/platform/http/save-once.ts";
import { jsonBody, query } from "#worker/platform/http/validate.ts";
import { exportDetails } from "./export-details.ts";
import { contactList, loadContact } from "./read-contacts.ts";
import { timeline } from "./timeline.ts";
import { addEntry, changeContact, isStaff } from "./work-contact.ts";

export const contactRoutes = new Hono<SignedInEnv>()
  .get("/assignees", async (c) => {
    const { id, fullName } = users;
    const items = await c.var.runtime.db
      .select({ id, fullName })
      .from(users)
      .where(isStaff)
      .orderBy(fullName);
    return c.json({ items, total: items.length, next: null });
  })
  .get("/contacts", query(deskQuerySchema), async (c) => {
    const filters = c.req.valid("query");
    return c.json(
      await listPage(c.var.runtime.db, await contactList(c.var.runtime.db, filters), filters.cursor),
    );
  })
  .get("/contacts.csv", query(deskQuerySchema), async (c) => {
    const { db } = c.var.runtime;
    const list = await contactList(db, c.req.valid("query"));
    await db.batch([audit(db, { actorId: c.var.user.id, action: "contacts.exported" })]);
    const { id, email, subscribedToNewsletter, createdAt } = list.fields;
    return csvDownload(
      "contacts",
      everyPage(db, { ...list, fields: { id, email, subscribedToNewsletter, createdAt } }),
      {
        Email: (contact) => contact.email,
        "Subscription Status": (contact) =>
          contact.subscribedToNewsletter ? "Subscribed" : "Not Subscribed",
        "Date Added": (contact) => contact.createdAt.toISOString(),
      },
    );
  })
  .get("/contact-details.csv", query(deskQuerySchema), (c) => exportDetails(c.var, c.req.valid("query")))
  .post("/contacts/tags", jsonBody(bulkTagSchema), async (c) => {
    const { tag, remove, filters } = c.req.valid("json");
    const { narrowedBy } = await contactList(c.var.runtime.db, filters);
    return c.json({ changed: await changeTag(c.var, narrowedBy, tag, remove ? "removed" : "added") });
  })
  .get("/contacts/:id", async (c) => c.json(await loadContact(c.var.runtime.db, c.req.param("id"))))
  .get("/contacts/:id/timeline", query(listQuerySchema), async (c) => {
    const { runtime } = c.var;
    const { id } = await loadContact(runtime.db, c.req.param("id"));
    return c.json(await timeline(c.var, id, c.req.valid("query").cursor));
  })
  .patch("/contacts/:id", jsonBody(contactChangeSchema), async (c) =>
    c.json(await changeContact({ ...c.var, contactId: c.req.param("id") }, c.req.valid("json"))),
  )
  .post("/contacts/:id/entries", jsonBody(entrySchema), async (c) => {
    const [contactId, entry] = [c.req.param("id"), c.req.valid("json")];
    const id = await saveOnce(c, {
      content: { contactId, entry: { kind: entry.kind, text: entry.text } },
      store: (save) => addEntry({ ...save, contactId }, entry),
      recall: (id) => id,
    });
    return c.json({ id }, 201);
  });
