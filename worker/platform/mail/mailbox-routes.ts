import { eq, getTableColumns } from "drizzle-orm";
import { type Context, Hono, type MiddlewareHandler } from "hono";
import { listQuerySchema } from "#contracts/lists.ts";
import { listPage } from "../db/lists.ts";
import { matchesSearch } from "../db/search.ts";
import { Failure, found } from "../failure.ts";
import type { PublicEnv } from "../http/context.ts";
import { forDownloadOnly } from "../http/download.ts";
import { storedFile } from "../http/stored-file.ts";
import { query } from "../http/validate.ts";
import type { Runtime } from "../runtime.ts";
import { localMailbox } from "./tables.ts";

/** The mailbox has no sign-in, so it exists only for someone on the same machine. */
export function hasMailbox(c: Context<PublicEnv>): boolean {
  const local = "MAIL_PROVIDER" in c.env && c.env.MAIL_PROVIDER === "local";
  return local && ["localhost", "127.0.0.1", "[::1]"].includes(new URL(c.req.url).hostname);
}

export const onlyWithMailbox: MiddlewareHandler<PublicEnv> = async (c, next) => {
  if (!hasMailbox(c)) throw new Failure("not_found", "There is no such route.");
  await next();
};

export async function caughtMail({ db }: Runtime, id: string): Promise<typeof localMailbox.$inferSelect> {
  return found(await db.select().from(localMailbox).where(eq(localMailbox.id, id)).get(), "mail");
}

export const mailboxRoutes = new Hono<PublicEnv>()
  .use(onlyWithMailbox)
  .get("/:id/files/:number", async (c) => {
    const { files } = await caughtMail(c.var.runtime, c.req.param("id"));
    const { key, filename } = found(files?.[Number.parseInt(c.req.param("number"), 10)], "file");
    return storedFile(c.var.runtime, key, forDownloadOnly(filename));
  })
  .get("/", query(listQuerySchema), async (c) => {
    const { q, cursor } = c.req.valid("query");
    const { to, subject, text } = localMailbox;
    const where = matchesSearch(q, [to, subject, text]);
    const source = { table: localMailbox, fields: getTableColumns(localMailbox), where };
    return c.json(await listPage(c.var.runtime.db, source, cursor));
  })
  .get("/:id/html", async (c) => {
    const { html } = await caughtMail(c.var.runtime, c.req.param("id"));
    // Mail is styled inline, which the site's policy forbids. This one allows that and nothing else.
    c.header(
      "Content-Security-Policy",
      "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'; sandbox",
    );
    return c.html(html);
  });
