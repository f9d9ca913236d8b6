import { subDays } from "date-fns/subDays";
import { and, eq, gt, gte, isNotNull, isNull, lt, not, or, type SQL, sql } from "drizzle-orm";
import { adminPaths } from "#contracts/admin-paths.ts";
import { dayIn } from "#contracts/days.ts";
import { limits } from "#contracts/limits.ts";
import { paths } from "#contracts/paths.ts";
import { users } from "#worker/features/accounts/tables.ts";
import {
  inArchive,
  loadCompany,
  logForCompany,
  mailMembers,
  mayOpenSealed,
  membersOf,
  requireSecondFactor,
  type Side,
  seenBy,
  stillSeenBy,
  type Viewer,
} from "#worker/features/companies/index.ts";
import { companyLog } from "#worker/features/companies/tables.ts";
import { engagements } from "#worker/features/engagements/tables.ts";
import type { ArchivedFile } from "#worker/platform/archive.ts";
import { audit } from "#worker/platform/audit/audit.ts";
import { commit, commitAndRead, commitOr } from "#worker/platform/commit.ts";
import { newId } from "#worker/platform/db/columns.ts";
import { listPage } from "#worker/platform/db/lists.ts";
import { isAmong, lookUp, precondition, type Statement } from "#worker/platform/db/statements.ts";
import { Failure, found, invalidField } from "#worker/platform/failure.ts";
import { forDownloadOnly } from "#worker/platform/http/download.ts";
import type { Save } from "#worker/platform/http/save-once.ts";
import type { Letter } from "#worker/platform/mail/compose.ts";
import { outboxMail } from "#worker/platform/outbox/rows.ts";
import type { Runtime } from "#worker/platform/runtime.ts";
import { newOwnKey, openOwnKey, seal, unseal } from "#worker/platform/seal.ts";
import { firm } from "#worker/platform/site.ts";
import { objectKey, ofLength, readDecrypted, storeEncrypted } from "./store.ts";
import { clientFiles } from "./tables.ts";

const today = (): string => dayIn(firm().timeZone);

/** An expired file is gone at once, whenever the cron gets to it. */
const isThere = (): SQL | undefined =>
  and(
    isNotNull(clientFiles.sealedKey),
    or(isNull(clientFiles.expiresOn), gte(clientFiles.expiresOn, today())),
  );

function requireToCome(expiresOn: string | null): void {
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

function logged(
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

function fileNotice(side: Side, company: { id: string; name: string }, siteUrl: string): Letter {
  const subject =
    side === "staff"
      ? `A new file for ${company.name} from ${firm().name}`
      : `${company.name} has sent a file`;
  const path = side === "staff" ? paths.company(company.id) : adminPaths.companies(company.id);
  return {
    subject,
    heading: subject,
    paragraphs: ["For your safety, this mail does not say what it is. Sign in to download it."],
    action: { label: "Go to the files", url: siteUrl + path },
  };
}

export async function uploadClientFile(
  asker: Viewer & Save,
  companyId: string,
  { name, expiresOn = null }: { name: string; expiresOn?: string | null | undefined },
  body: AsyncIterable<Uint8Array>,
): Promise<string> {
  const { runtime, user, side, claimKey } = asker;
  const { db, settings, env } = runtime;
  requireToCome(expiresOn);
  const ofCompany = eq(clientFiles.companyId, companyId);
  const [company, members, held, sentToday, consultants] = await Promise.all([
    loadCompany(asker, companyId),
    membersOf(db, companyId),
    db.$count(clientFiles, and(ofCompany, isThere())),
    db.$count(
      clientFiles,
      and(ofCompany, not(clientFiles.byStaff), gt(clientFiles.createdAt, subDays(new Date(), 1))),
    ),
    db
      .selectDistinct({ email: users.email })
      .from(engagements)
      .innerJoin(users, eq(users.id, engagements.consultantId))
      .where(and(eq(engagements.companyId, companyId), sql`+${engagements.status} <> 'complete'`)),
  ]);
  requireSecondFactor(asker);
  if (held >= limits.clientFiles)
    throw new Failure(
      "conflict",
      `A company can have ${limits.clientFiles.toLocaleString("en")} files. Delete some first.`,
    );
  if (side === "client" && sentToday >= limits.clientUploadsInADay)
    throw new Failure(
      "rate_limited",
      `A company can send ${limits.clientUploadsInADay} files a day. Put them in one archive, or try tomorrow.`,
      { retryAfterSeconds: 3600 },
    );

  const [id, key] = [newId(), newOwnKey(settings)];
  const bytes = await storeEncrypted(runtime, id, key, body);
  const letter = fileNotice(side, company, settings.SITE_URL);
  const told = consultants.length > 0 ? consultants.map(({ email }) => email) : [undefined];
  const onceKey = `file-news:${companyId}:${Math.floor(Date.now() / 900_000)}`;
  await commitOr(
    runtime,
    [
      ...claimKey(id),
      stillSeenBy(asker, companyId),
      db.insert(clientFiles).values({
        ...{ id, companyId, bytes, expiresOn, uploaderId: user.id, byStaff: side === "staff" },
        ...{ sealedName: seal(settings, name), sealedKey: key.sealed },
      }),
      ...logged(asker, "uploaded", { id, companyId }),
      ...(side === "staff"
        ? mailMembers(runtime, members, "file.shared", letter)
        : told.map((to, at) =>
            outboxMail(runtime, {
              kind: "file.received",
              to,
              letter,
              onceKey: `${onceKey}:${at}`,
            }),
          )),
    ],
    new Failure("not_found", "There is no such company."),
  ).catch(async (error: unknown) => {
    // D1 may have committed and then failed to say so.
    if ((await db.$count(clientFiles, eq(clientFiles.id, id))) === 0) await env.FILES.delete(objectKey(id));
    throw error;
  });
  return id;
}

/** It is logged before the first byte goes, so a download that is cut short counts too. */
export async function downloadClientFile(asker: Viewer, id: string): Promise<Response> {
  const { runtime } = asker;
  const file = await loadFile(asker, id);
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
