import { subDays } from "date-fns/subDays";
import { and, eq, gt, not, type SQL, sql } from "drizzle-orm";
import { adminPaths } from "#contracts/admin-paths.ts";
import { limits } from "#contracts/limits.ts";
import { paths } from "#contracts/paths.ts";
import { users } from "#worker/features/accounts/tables.ts";
import {
  loadCompany,
  mailMembers,
  membersOf,
  requireSecondFactor,
  type Side,
  stillSeenBy,
  type Viewer,
} from "#worker/features/companies/index.ts";
import { companies } from "#worker/features/companies/tables.ts";
import { engagements } from "#worker/features/engagements/tables.ts";
import { commit } from "#worker/platform/commit.ts";
import { newId } from "#worker/platform/db/columns.ts";
import { brokePrecondition, precondition } from "#worker/platform/db/statements.ts";
import { Failure } from "#worker/platform/failure.ts";
import type { Save } from "#worker/platform/http/save-once.ts";
import type { Letter } from "#worker/platform/mail/compose.ts";
import { outboxMail } from "#worker/platform/outbox/rows.ts";
import { newOwnKey, seal } from "#worker/platform/seal.ts";
import { firm } from "#worker/platform/site.ts";
import { isThere, logged, requireToCome } from "./files.ts";
import { objectKey, storeEncrypted } from "./store.ts";
import { clientFiles } from "./tables.ts";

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

/** Asked before the bytes are taken, and again with the commit, since many uploads can begin at once. */
function roomFor({ runtime: { db }, side }: Viewer, companyId: string) {
  const fewerThan = (limit: number, which: SQL | undefined): SQL =>
    sql`(select count(*) from ${clientFiles} where ${and(eq(clientFiles.companyId, companyId), which)}) < ${limit}`;
  const sentToday = and(not(clientFiles.byStaff), gt(clientFiles.createdAt, subDays(new Date(), 1)));
  const inAll = fewerThan(limits.clientFiles, isThere());
  const today = side === "client" ? fewerThan(limits.clientUploadsInADay, sentToday) : sql`true`;
  return {
    stillThere: precondition(db, companies, and(eq(companies.id, companyId), inAll, today)),
    async refusal(): Promise<Failure | undefined> {
      const room = await db
        .select({ inAll: inAll.as("in_all"), today: today.as("today") })
        .from(sql`(select 1)`)
        .get();
      if (!room?.inAll)
        return new Failure(
          "conflict",
          `A company can have ${limits.clientFiles.toLocaleString("en")} files. Delete some first.`,
        );
      if (room.today) return undefined;
      return new Failure(
        "rate_limited",
        `A company can send ${limits.clientUploadsInADay} files a day. Put them in one archive, or try tomorrow.`,
        { retryAfterSeconds: 3600 },
      );
    },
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
  const room = roomFor(asker, companyId);
  const [company, members, noRoom, consultants] = await Promise.all([
    loadCompany(asker, companyId),
    membersOf(db, companyId),
    room.refusal(),
    db
      .selectDistinct({ email: users.email })
      .from(engagements)
      .innerJoin(users, eq(users.id, engagements.consultantId))
      .where(and(eq(engagements.companyId, companyId), sql`+${engagements.status} <> 'complete'`)),
  ]);
  requireSecondFactor(asker);
  if (noRoom) throw noRoom;

  const [id, key] = [newId(), newOwnKey(settings)];
  const bytes = await storeEncrypted(runtime, id, key, body);
  const letter = fileNotice(side, company, settings.SITE_URL);
  const told = consultants.length > 0 ? consultants.map(({ email }) => email) : [undefined];
  const onceKey = `file-news:${companyId}:${Math.floor(Date.now() / 900_000)}`;
  await commit(runtime, [
    ...claimKey(id),
    stillSeenBy(asker, companyId),
    room.stillThere,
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
  ]).catch(async (error: unknown) => {
    // D1 may have committed and then failed to say so.
    if ((await db.$count(clientFiles, eq(clientFiles.id, id))) === 0) await env.FILES.delete(objectKey(id));
    if (!brokePrecondition(error)) throw error;
    throw (await room.refusal()) ?? new Failure("not_found", "There is no such company.");
  });
  return id;
}
