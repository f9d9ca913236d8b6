import { Hono } from "hono";
import { limits } from "#contracts/limits.ts";
import { listQuerySchema } from "#contracts/lists.ts";
import {
  audienceSchema,
  issueSchema,
  revisedIssueSchema,
  scheduleSchema,
  topicSchema,
} from "#contracts/newsletter.ts";
import { listPage } from "#worker/platform/db/lists.ts";
import { matchesSearch } from "#worker/platform/db/search.ts";
import type { SignedInEnv } from "#worker/platform/http/context.ts";
import { saveOnce } from "#worker/platform/http/save-once.ts";
import { jsonBody, query } from "#worker/platform/http/validate.ts";
import { audience } from "./audience.ts";
import { issueReport, issueState, issueWithProgress } from "./read-issues.ts";
import { createIssue, deleteDraft, reviseIssue } from "./save-issue.ts";
import { scheduleIssue } from "./schedule.ts";
import { retryFailedCopies, sendIssue, sendTest, stopSending } from "./send-issue.ts";
import { issues } from "./tables.ts";
import { addTopic, changeTopic, deleteTopic, listTopics } from "./topics.ts";

export const newsletterAdminRoutes = new Hono<SignedInEnv>()
  .get("/audience", query(audienceSchema), async (c) =>
    c.json(await audience(c.var.runtime, c.req.valid("query"))),
  )
  .get("/topics", async (c) => {
    const items = await listTopics(c.var.runtime.db);
    return c.json({ items, total: items.length, next: null });
  })
  .post("/topics", jsonBody(topicSchema), async (c) => {
    const content = c.req.valid("json");
    return c.json(
      { id: await saveOnce(c, { content, store: (save) => addTopic(save, content), recall: (id) => id }) },
      201,
    );
  })
  .put("/topics/:id", jsonBody(topicSchema), async (c) => {
    await changeTopic(c.var, c.req.param("id"), c.req.valid("json"));
    return c.json({ id: c.req.param("id") });
  })
  .delete("/topics/:id", async (c) => {
    await deleteTopic(c.var, c.req.param("id"));
    return c.json({ id: c.req.param("id") });
  })
  .get("/issues", query(listQuerySchema), async (c) => {
    const { q, cursor } = c.req.valid("query");
    const { id, createdAt, subject, sentAt, dueAt } = issues;
    const fields = { id, createdAt, subject, sentAt, dueAt, state: issueState };
    const where = matchesSearch(q, [subject]);
    return c.json(await listPage(c.var.runtime.db, { table: issues, fields, where }, cursor));
  })
  .post("/issues", jsonBody(issueSchema, limits.markdownBodyBytes), async (c) => {
    const content = c.req.valid("json");
    const id = await saveOnce(c, {
      content,
      store: (save) => createIssue(save, content),
      recall: (id) => id,
    });
    return c.json(await issueWithProgress(c.var.runtime, id), 201);
  })
  .get("/issues/:id", async (c) => c.json(await issueWithProgress(c.var.runtime, c.req.param("id"))))
  .put("/issues/:id", jsonBody(revisedIssueSchema, limits.markdownBodyBytes), async (c) => {
    const [id, issue] = [c.req.param("id"), c.req.valid("json")];
    await saveOnce(c, {
      content: { id, ...issue, version: null },
      store: (save) => reviseIssue(save, id, issue),
      recall: () => undefined,
    });
    return c.json(await issueWithProgress(c.var.runtime, id));
  })
  .delete("/issues/:id", async (c) => {
    await deleteDraft(c.var.runtime, c.var.user, c.req.param("id"));
    return c.json({ id: c.req.param("id") });
  })
  .post("/issues/:id/test", async (c) =>
    c.json(await sendTest(c.var.runtime, c.var.user, c.req.param("id")), 202),
  )
  .post("/issues/:id/send", async (c) => {
    await sendIssue(c.var.runtime, c.var.user.id, c.req.param("id"));
    return c.json(await issueWithProgress(c.var.runtime, c.req.param("id")), 202);
  })
  .put("/issues/:id/schedule", jsonBody(scheduleSchema), async (c) => {
    await scheduleIssue(c.var, c.req.param("id"), c.req.valid("json").at);
    return c.json({ id: c.req.param("id") });
  })
  .delete("/issues/:id/schedule", async (c) => {
    await scheduleIssue(c.var, c.req.param("id"), null);
    return c.json({ id: c.req.param("id") });
  })
  .get("/issues/:id/report", async (c) => c.json(await issueReport(c.var.runtime, c.req.param("id"))))
  .post("/issues/:id/stop", async (c) => {
    await stopSending(c.var.runtime, c.var.user, c.req.param("id"));
    return c.json({ id: c.req.param("id") });
  })
  .post("/issues/:id/retry", async (c) => {
    await retryFailedCopies(c.var.runtime, c.var.user, c.req.param("id"));
    return c.json({ id: c.req.param("id") }, 202);
  });
