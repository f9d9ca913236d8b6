import { type Context, Hono } from "hono";
import {
  attachSchema,
  closeSchema,
  inboxQuerySchema,
  leadFromMailSchema,
  replySchema,
  revisedSavedReplySchema,
  savedReplySchema,
  signatureSchema,
  snoozeSchema,
  uploadQuerySchema,
  withoutRe,
} from "#contracts/inbox.ts";
import { limits } from "#contracts/limits.ts";
import { listQuerySchema } from "#contracts/lists.ts";
import type { Work } from "#worker/features/desk/index.ts";
import { newId } from "#worker/platform/db/columns.ts";
import { Failure } from "#worker/platform/failure.ts";
import { bytesBody } from "#worker/platform/http/body.ts";
import type { SignedInEnv } from "#worker/platform/http/context.ts";
import { saveOnce } from "#worker/platform/http/save-once.ts";
import { jsonBody, query } from "#worker/platform/http/validate.ts";
import { downloadFile, mostReplyBytes, uploadFile } from "./attachments.ts";
import { readConversation, readSignature } from "./conversation.ts";
import { plainLine } from "./plain-text.ts";
import { deleteSavedReply, saveReply, saveSignature } from "./saved-replies.ts";
import { sendReply } from "./send-reply.ts";
import { savedReplies } from "./tables.ts";
import { attachMessage, discardMessage, listUnsorted, makeLead, readMessage } from "./unsorted.ts";
import { closeWait, listInbox, snooze, take } from "./waiting.ts";

const workOn = (c: Context<SignedInEnv>, contactId: string): Work => ({ ...c.var, contactId });

const conversationRoutes = new Hono<SignedInEnv>()
  .get("/:id/conversation", async (c) => c.json(await readConversation(workOn(c, c.req.param("id")))))
  .post("/:id/replies", jsonBody(replySchema), async (c) => {
    const [contactId, reply] = [c.req.param("id"), c.req.valid("json")];
    const { subject, text, cc, attachments = [] } = reply;
    const besides = [...cc, ...attachments.map(({ id }) => id)];
    const id = await saveOnce(c, {
      // The first try began a thread, so a form that was reloaded since holds the subject with "Re:".
      content: {
        contactId,
        reply: { subject: withoutRe(subject), text, ...(besides.length > 0 && { besides }) },
      },
      store: (save) => sendReply({ ...save, contactId }, reply),
      recall: (id) => id,
    });
    return c.json({ id }, 201);
  })
  .post("/:id/attachments", query(uploadQuerySchema), async (c) => {
    const { runtime } = c.var;
    const content = await bytesBody(c, mostReplyBytes(runtime));
    if (content.length === 0) throw new Failure("invalid", "That file is empty.");
    const type =
      /^[\w.+-]{1,40}\/[\w.+-]{1,80}/.exec(c.req.header("Content-Type") ?? "")?.[0] ??
      "application/octet-stream";
    const name = plainLine(c.req.valid("query").name, limits.fileName) || "Attachment";
    return c.json(await uploadFile(runtime, c.req.param("id"), { name, type, content }), 201);
  })
  .post("/:id/take", async (c) => {
    await take(workOn(c, c.req.param("id")));
    return c.json({ id: c.req.param("id") });
  })
  .post("/:id/no-reply-needed", jsonBody(closeSchema), async (c) => {
    await closeWait(workOn(c, c.req.param("id")), c.req.valid("json").upToLeadId);
    return c.json({ id: c.req.param("id") });
  })
  .put("/:id/snooze", jsonBody(snoozeSchema), async (c) => {
    const { upToLeadId, until } = c.req.valid("json");
    await snooze(workOn(c, c.req.param("id")), upToLeadId, until ? new Date(until) : null);
    return c.json({ id: c.req.param("id") });
  });

const unsortedRoutes = new Hono<SignedInEnv>()
  .get("/", query(listQuerySchema), async (c) =>
    c.json(await listUnsorted(c.var.runtime.db, c.req.valid("query"))),
  )
  .post("/:id/attach", jsonBody(attachSchema), async (c) => {
    await attachMessage(c.var.runtime, c.var.user, c.req.param("id"), c.req.valid("json").contactId);
    return c.json({ id: c.req.param("id") });
  })
  .post("/:id/lead", jsonBody(leadFromMailSchema), async (c) => {
    const [id, person] = [c.req.param("id"), c.req.valid("json")];
    await saveOnce(c, {
      content: { id, person },
      store: ({ runtime, user, claimKey }) => makeLead(runtime, user, id, person, claimKey(id)),
      recall: () => undefined,
    });
    return c.json({ id }, 201);
  })
  .delete("/:id", async (c) => {
    await discardMessage(c.var.runtime, c.var.user, c.req.param("id"));
    return c.json({ id: c.req.param("id") });
  });

const savedReplyRoutes = new Hono<SignedInEnv>()
  .get("/", async (c) => {
    const items = await c.var.runtime.db.select().from(savedReplies);
    return c.json({
      items: items.sort((a, b) => a.title.localeCompare(b.title)),
      total: items.length,
      next: null,
    });
  })
  .post("/", jsonBody(savedReplySchema), async (c) => {
    const content = c.req.valid("json");
    const id = await saveOnce(c, {
      content,
      store: (save) => saveReply(save, newId(), content),
      recall: (id) => id,
    });
    return c.json({ id }, 201);
  })
  .put("/:id", jsonBody(revisedSavedReplySchema), async (c) => {
    const [id, reply] = [c.req.param("id"), c.req.valid("json")];
    await saveOnce(c, {
      content: { id, ...reply, version: null },
      store: (save) => saveReply(save, id, reply),
      recall: () => id,
    });
    return c.json({ id });
  })
  .delete("/:id", async (c) => {
    await deleteSavedReply(c.var.runtime, c.var.user, c.req.param("id"));
    return c.json({ id: c.req.param("id") });
  });

export const inboxAdminRoutes = new Hono<SignedInEnv>()
  .get("/inbox", query(inboxQuerySchema), async (c) =>
    c.json(await listInbox(c.var.runtime.db, c.var.user, c.req.valid("query"))),
  )
  .get("/messages/:id", async (c) => c.json(await readMessage(c.var.runtime.db, c.req.param("id"))))
  .get("/attachments/:id", (c) => downloadFile(c.var.runtime, c.req.param("id")))
  .get("/me/signature", async (c) => c.json({ text: await readSignature(c.var.runtime.db, c.var.user.id) }))
  .put("/me/signature", jsonBody(signatureSchema), async (c) => {
    await saveSignature(c.var.runtime, c.var.user, c.req.valid("json").text);
    return c.json(c.req.valid("json"));
  })
  .route("/contacts", conversationRoutes)
  .route("/unsorted", unsortedRoutes)
  .route("/saved-replies", savedReplyRoutes);
