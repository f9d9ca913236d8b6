import { and, eq, gte, isNotNull, isNull, lt, or, type SQL, sql } from "drizzle-orm";
import { dayIn } from "#contracts/days.ts";
import { users } from "#worker/features/accounts/tables.ts";
import {
  countDownload,
  inArchive,
  loadCompany,
  logForCompany,
  mayOpenSealed,
  requireSecondFactor,
  seenBy,
  type Viewer,
} from "#worker/features/companies/index.ts";
import { companyLog } from "#worker/features/companies/tables.ts";
import { engagements } from "#worker/features/engagements/tables.ts";
import type { ArchivedFile } from "#worker/platform/archive.ts";
import { audit } from "#worker/platform/audit/audit.ts";
import { commit, commitAndRead, commitOr } from "#worker/platform/commit.ts";
import { listPage } from "#worker/platform/db/lists.ts";
import { isAmong, lookUp, precondition, type Statement } from "#worker/platform/db/statements.ts";
import { Failure, found, invalidField } from "#worker/platform/failure.ts";
import { forDownloadOnly } from "#worker/platform/http/download.ts";
import type { Runtime } from "#worker/platform/runtime.ts";
import { openOwnKey, unseal } from "#worker/platform/seal.ts";
import { firm } from "#worker/platform/site.ts";
import { objectKey, ofLength, readDecrypted } from "./store.ts";
import { clientFiles } from "./tables.ts";

const today = (): string => dayIn(firm().timeZone);

/** An expired file is gone at once, whenever the cron gets to it. */
export const isThere = (): SQL | undefined =>
  and(
    isNotNull(clientFiles.sealedKey),
    or(isNull(clientFiles.expiresOn), gte(clientFiles.expiresOn, today())),
  );

export function requireToCome(expiresOn: string | null): void {
  if (expiresOn && expiresOn < today()) throw invalidField("expiresOn", "That day has passed");
}

/** A name can say a good deal, so it too waits for a second factor. */
const nameFor = (asker: Viewer, sealedName: string): string | null =>
  mayOpenSealed(asker) ? unseal(asker.runtime.settings, sealedName) : null;

export async function listFiles(
  asker: Viewer,
  { cursor, companyId }: { cursor?: string | undefined; companyId?: string | null | undefined },
) {
  const { id, createdAt, sealedName, bytes, byStaff, expiresOn, uploaderId } = clientFiles;
  const fields = {
    ...{ id, createdAt, companyId: clientFiles.companyId, sealedName, bytes, byStaff, expiresOn, uploaderId },
    uploader: lookUp(users.fullName, uploaderId).as("uploader"),
  };
  const where = and(
    seenBy(asker, clientFiles.companyId),
    companyId ? eq(clientFiles.companyId, companyId) : undefined,
    isThere(),
  );
  const page = await listPage(asker.runtime.db, { table: clientFiles, fields, where }, cursor);
  const items = page.items.map(({ sealedName, uploaderId, ...file }) => ({
    ...file,
    name: nameFor(asker, sealedName),
    canDelete: asker.side === "staff" || (uploaderId === asker.user.id && !file.byStaff),
  }));
  return { ...page, items };
}

async function loadFile(asker: Viewer, id: string) {
  const theirs = and(eq(clientFiles.id, id), seenBy(asker, clientFiles.companyId), isThere());
  const file = found(
    await asker.runtime.db.select().from(clientFiles).where(theirs).get(),
    "file. It may have expired, or been deleted",
  );
  requireSecondFactor(asker);
  return file;
}

export function logged(
  asker: Viewer,
  action: "uploaded" | "downloaded" | "deleted",
  { id, companyId }: { id: string; companyId: string },
): Statement[] {
  const { db } = asker.runtime;
  return [
    logForCompany(db, asker, { companyId, action, subjectId: id }),
    audit(db, { actorId: asker.user.id, action: `file.${action}`, subjectId: id, details: { companyId } }),
  ];
}

/** It is logged before the first byte goes, so a download that is cut short counts too. */
export async function downloadClientFile(asker: Viewer, id: string): Promise<Response> {
  const { runtime } = asker;
  const [file] = await Promise.all([loadFile(asker, id), countDownload(asker)]);
  const body = await readDecrypted(runtime, file, openOwnKey(runtime.settings, file.sealedKey ?? ""));
  await commit(runtime, logged(asker, "downloaded", file));
  const headers = {
    ...forDownloadOnly(unseal(runtime.settings, file.sealedName)),
    "Content-Length": String(file.bytes),
  };
  return new Response(ofLength(file.bytes, body), { headers });
}

export async function setFileExpiry(asker: Viewer, id: string, expiresOn: string | null): Promise<void> {
  const { runtime, user } = asker;
  requireToCome(expiresOn);
  await loadFile(asker, id);
  await commit(runtime, [
    runtime.db.update(clientFiles).set({ expiresOn }).where(eq(clientFiles.id, id)),
    audit(runtime.db, {
      actorId: user.id,
      action: "file.expiry_changed",
      subjectId: id,
      details: { expiresOn: expiresOn ?? "never" },
    }),
  ]);
}

export async function deleteClientFile(asker: Viewer, id: string): Promise<void> {
  const { runtime, user, side } = asker;
  const { db } = runtime;
  const file = await loadFile(asker, id);
  if (side === "client" && (file.byStaff || file.uploaderId !== user.id))
    throw new Failure("forbidden", "You can delete only the files that you sent. Ask us to delete this one.");
  const thisOne = and(eq(clientFiles.id, id), isNotNull(clientFiles.sealedKey));
  await commitOr(
    runtime,
    [
      precondition(db, clientFiles, thisOne),
      db.update(clientFiles).set({ sealedKey: null }).where(thisOne),
      ...logged(asker, "deleted", file),
    ],
    new Failure("not_found", "That file has been deleted already."),
  );
}

const mostInOneRun = 50;

/** The key goes first, with the log's entry. The bytes follow, in a later run if R2 fails. */
export async function deleteEndedFiles(runtime: Runtime): Promise<void> {
  const { db, env } = runtime;
  const { id, companyId, sealedKey, expiresOn, stored } = clientFiles;
  const expired = await db
    .select({ id, companyId })
    .from(clientFiles)
    .where(and(isNotNull(sealedKey), lt(expiresOn, today())))
    .limit(mostInOneRun);
  const [keyless] = await commitAndRead(
    runtime,
    expired.flatMap((file) => [
      db.update(clientFiles).set({ sealedKey: null }).where(eq(id, file.id)),
      logForCompany(db, null, { companyId: file.companyId, action: "expired", subjectId: file.id }),
    ]),
    [db.select({ id }).from(clientFiles).where(sql`${sealedKey} is null and ${stored}`).limit(mostInOneRun)],
  );
  const ids = keyless.map((file) => file.id);
  if (ids.length === 0) return;
  await env.FILES.delete(ids.map(objectKey));
  await db.update(clientFiles).set({ stored: false }).where(isAmong(id, ids));
}

export async function readCompanyLog(asker: Viewer, companyId: string, cursor: string | undefined) {
  const { id, createdAt, action, subjectId, byStaff, userId } = companyLog;
  const fields = {
    ...{ id, createdAt, action, subjectId, byStaff },
    who: lookUp(users.fullName, userId).as("who"),
    sealedName: lookUp(clientFiles.sealedName, subjectId).as("sealed_name"),
    engagement: lookUp(engagements.title, subjectId).as("engagement"),
  };
  const [, page] = await Promise.all([
    loadCompany(asker, companyId),
    listPage(
      asker.runtime.db,
      { table: companyLog, fields, where: eq(companyLog.companyId, companyId) },
      cursor,
    ),
  ]);
  const items = page.items.map(({ sealedName, engagement, ...entry }) => ({
    ...entry,
    subject: sealedName ? nameFor(asker, sealedName) : engagement,
  }));
  return { ...page, items };
}

export async function archivedClientFiles(asker: Omit<Viewer, "side">): Promise<ArchivedFile[]> {
  const { runtime } = asker;
  return (await runtime.db.select().from(clientFiles).where(isThere())).map((file) => ({
    ...{
      id: file.id,
      bytes: file.bytes,
      folder: `clients/${file.companyId}/${file.id}`,
      name: unseal(runtime.settings, file.sealedName),
    },
    open: () => readDecrypted(runtime, file, openOwnKey(runtime.settings, file.sealedKey ?? "")),
    ofClient: inArchive(asker, file.companyId),
  }));
}
