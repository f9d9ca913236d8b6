import { subDays } from "date-fns/subDays";
import { and, eq, isNotNull, isNull, lt, lte, type SQL, sql } from "drizzle-orm";
import type { AttachedFile } from "#contracts/inbox.ts";
import { limits } from "#contracts/limits.ts";
import { loadContact } from "#worker/features/desk/index.ts";
import { type ArchivedFile, fromBucket } from "#worker/platform/archive.ts";
import { newId } from "#worker/platform/db/columns.ts";
import { insertEach, isAmong, type Statement } from "#worker/platform/db/statements.ts";
import { found } from "#worker/platform/failure.ts";
import { forDownloadOnly } from "#worker/platform/http/download.ts";
import { storedFile } from "#worker/platform/http/stored-file.ts";
import type { Runtime } from "#worker/platform/runtime.ts";
import { ifValid, mailSettings } from "#worker/platform/settings.ts";
import type { IncomingFile } from "./read-mail.ts";
import { attachments, looseFiles } from "./tables.ts";

export const fileKey = (id: string): string => `mail/${id}`;

export const mostReplyBytes = ({ env }: Runtime): number =>
  limits.replyBytes[ifValid(mailSettings, env)?.MAIL_PROVIDER === "cloudflare" ? "cloudflare" : "other"];

/** A field of a query on messages or replies. */
export const filesOf = (messageId: SQL): SQL =>
  sql`(select json_group_array(json_object('id', file.id, 'name', file.name, 'bytes', file.bytes))
    from attachments file where file.message_id = ${messageId})`;

const hourMs = 3_600_000;

/** Answers the statement that makes them attachments. If that is never committed, the cron deletes them. */
export async function storeFiles(
  { db, env }: Runtime,
  files: IncomingFile[],
  owner: { messageId: string } | { contactId: string },
): Promise<{ stored: AttachedFile[]; statements: Statement[] }> {
  if (files.length === 0) return { stored: [], statements: [] };
  const named = files.map((file) => ({ ...file, id: newId(), bytes: file.content.length }));
  const each = sql`from json_each(${JSON.stringify(named.map(({ content: _, ...row }) => row))})`;
  const field = (name: string): SQL => sql`value ->> ${name}`;
  await insertEach(db, looseFiles, { id: field("id"), dueAt: new Date(Date.now() + hourMs) }, each);
  await Promise.all(named.map(({ id, content }) => env.FILES.put(fileKey(id), content)));
  const row = { id: field("id"), name: field("name"), type: field("type"), bytes: field("bytes"), ...owner };
  return {
    stored: named.map(({ id, name, bytes }) => ({ id, name, bytes })),
    statements: [insertEach(db, attachments, row, each)],
  };
}

/** For a reply that is being written. */
export async function uploadFile(
  runtime: Runtime,
  contactId: string,
  file: IncomingFile,
): Promise<AttachedFile> {
  const [, { stored, statements }] = await Promise.all([
    loadContact(runtime.db, contactId),
    storeFiles(runtime, [file], { contactId }),
  ]);
  await runtime.db.batch(statements as [Statement]);
  return found(stored[0], "file");
}

export async function downloadFile(runtime: Runtime, id: string): Promise<Response> {
  const { name } = found(
    await runtime.db.select().from(attachments).where(eq(attachments.id, id)).get(),
    "file",
  );
  return storedFile(runtime, fileKey(id), forDownloadOnly(name));
}

// As long as a browser keeps an unsent reply.
const unsentDays = 30;
const mostInOneRun = 500;

export async function deleteLooseFiles({ db, env }: Runtime, now: Date): Promise<void> {
  const isInUse = sql`exists (select 1 from attachments where attachments.id = loose_files.id)`.mapWith(
    Boolean,
  );
  const [, due] = await db.batch([
    db
      .delete(attachments)
      .where(and(isNull(attachments.messageId), lt(attachments.createdAt, subDays(now, unsentDays)))),
    db
      .select({ id: looseFiles.id, isInUse })
      .from(looseFiles)
      .where(lte(looseFiles.dueAt, now))
      .limit(mostInOneRun),
  ]);
  if (due.length === 0) return;
  const unused = due.filter((file) => !file.isInUse).map(({ id }) => id);
  if (unused.length > 0) await env.FILES.delete(unused.map(fileKey));
  // One whose row has gone since it was read stays, for the next run.
  const ids = due.map(({ id }) => id);
  await db
    .delete(looseFiles)
    .where(and(isAmong(looseFiles.id, ids), sql`(${isInUse} or ${isAmong(looseFiles.id, unused)})`));
}

export async function archivedAttachments({ runtime }: { runtime: Runtime }): Promise<ArchivedFile[]> {
  const kept = await runtime.db.select().from(attachments).where(isNotNull(attachments.messageId));
  return kept.map(({ id, name, bytes }) => ({
    id,
    name,
    bytes,
    folder: `attachments/${id}`,
    open: fromBucket(runtime, `mail/${id}`),
  }));
}
