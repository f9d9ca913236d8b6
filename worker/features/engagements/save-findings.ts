import { and, eq, isNull, type SQL, sql } from "drizzle-orm";
import { type FindingEvent, type FindingInput, findingStatusNames, movesFrom } from "#contracts/findings.ts";
import { limits } from "#contracts/limits.ts";
import { mailMembers, membersOf, stillSeenBy, type Viewer } from "#worker/features/companies/index.ts";
import { audit } from "#worker/platform/audit/audit.ts";
import { commit, commitOr } from "#worker/platform/commit.ts";
import { newId } from "#worker/platform/db/columns.ts";
import { insertMany } from "#worker/platform/db/insert-many.ts";
import { brokeUnique, isAmong, precondition, roomForOne } from "#worker/platform/db/statements.ts";
import { Failure, found } from "#worker/platform/failure.ts";
import type { Save } from "#worker/platform/http/save-once.ts";
import { outboxMail } from "#worker/platform/outbox/rows.ts";
import { newOwnKey } from "#worker/platform/seal.ts";
import { findingNews, newFindingsNotice } from "./emails.ts";
import { loadEngagement } from "./engagements.ts";
import { loadFinding, lockedColumns, readFindings } from "./read-findings.ts";
import { type Scored, scored } from "./score.ts";
import { findingEvents, findings } from "./tables.ts";
/** They start unreleased. Their numbers follow `earlier`, so two saves at once break the index and one is refused. */
export async function storeFindings(
  { runtime, user, claimKey }: Save,
  engagementId: string,
  earlier: { number: number }[],
  added: Scored[],
): Promise<string[]> {
  const { db, settings } = runtime;
  if (earlier.length + added.length > limits.findings)
    throw new Failure(
      "conflict",
      `An engagement can have ${limits.findings} findings, and this would make ${earlier.length + added.length}.`,
    );
  const last = Math.max(0, ...earlier.map(({ number }) => number));
  const rows = added.map((finding, at) => {
    const [key, row] = [newOwnKey(settings), { id: newId(), engagementId }];
    return { ...row, number: last + at + 1, sealedKey: key.sealed, ...lockedColumns(key, row, finding) };
  });
  if (!rows[0]) return [];
  await commit(runtime, [
    ...claimKey(rows[0].id),
    ...insertMany(db, findings, rows),
    audit(db, {
      actorId: user.id,
      action: "findings.added",
      subjectId: engagementId,
      details: { findings: rows.length },
    }),
  ]).catch((error: unknown) => {
    if (!brokeUnique(error, findings.engagementId)) throw error;
    throw new Failure("conflict", "A colleague added a finding at the same moment. Try again.");
  });
  return rows.map(({ id }) => id);
}

export async function addFinding(save: Save, engagementId: string, input: FindingInput): Promise<string> {
  const [{ items }, finding] = await Promise.all([
    readFindings({ ...save, side: "staff" }, engagementId),
    scored(input),
  ]);
  const [id] = await storeFindings(save, engagementId, items, [finding]);
  return found(id, "finding");
}

export async function reviseFinding(
  save: Save,
  id: string,
  { version, ...input }: FindingInput & { version: number },
): Promise<string> {
  const { runtime, user, claimKey } = save;
  const { db } = runtime;
  const [{ key, finding }, revised] = await Promise.all([
    loadFinding({ ...save, side: "staff" }, id),
    scored(input),
  ]);
  await commitOr(
    runtime,
    [
      ...claimKey(id),
      precondition(db, findings, and(eq(findings.id, id), eq(findings.version, version))),
      db
        .update(findings)
        .set({ version: version + 1, ...lockedColumns(key, finding, revised) })
        .where(eq(findings.id, id)),
      audit(db, { actorId: user.id, action: "finding.changed", subjectId: id }),
    ],
    new Failure("conflict", "Someone else has saved this finding since you opened it."),
  );
  return id;
}

export async function deleteFinding(asker: Viewer, id: string): Promise<void> {
  const { runtime, user } = asker;
  const { engagementId, number } = (await loadFinding(asker, id)).finding;
  await commit(runtime, [
    runtime.db.delete(findings).where(eq(findings.id, id)),
    audit(runtime.db, {
      actorId: user.id,
      action: "finding.deleted",
      subjectId: engagementId,
      details: { number },
    }),
  ]);
}

/** Only those named, so that a colleague's unfinished one does not go out with them. */
export async function releaseFindings(
  asker: Viewer,
  engagementId: string,
  ids: string[],
): Promise<{ released: number; told: number }> {
  const { runtime, user } = asker;
  const { db, settings } = runtime;
  const waiting = and(
    eq(findings.engagementId, engagementId),
    isAmong(findings.id, ids),
    isNull(findings.releasedAt),
  );
  const [engagement, released, members] = await Promise.all([
    loadEngagement(asker, engagementId),
    db.$count(findings, waiting),
    membersOf(db, companyOfEngagement(engagementId)),
  ]);
  const mails = mailMembers(
    runtime,
    members,
    "findings.released",
    newFindingsNotice(engagement, settings.SITE_URL),
  );
  await commitOr(
    runtime,
    [
      precondition(db, findings, waiting),
      db.update(findings).set({ releasedAt: new Date() }).where(waiting),
      ...mails,
      audit(db, {
        actorId: user.id,
        action: "findings.released",
        subjectId: engagementId,
        details: { findings: released },
      }),
    ],
    new Failure("conflict", "None of those is waiting to be released."),
  );
  return { released, told: mails.length };
}

const companyOfEngagement = (id: string | SQL): SQL =>
  sql`(select company_id from engagements where engagements.id = ${id})`;

/** So that working through a list sends the other side one mail, and not one for each finding. */
const quietMinutes = 15;

export async function addFindingEvent(
  save: Save & Viewer,
  findingId: string,
  { status, from, comment }: FindingEvent,
): Promise<string> {
  const { runtime, user, side, claimKey } = save;
  const { db, settings } = runtime;
  const itsEngagement = sql`(select engagement_id from findings where findings.id = ${findingId})`;
  const full = new Failure("conflict", `A finding can have ${limits.findingEvents} comments and changes.`);
  const room = roomForOne(
    db,
    findingEvents,
    eq(findingEvents.findingId, findingId),
    limits.findingEvents,
    full,
  );
  // The finding first, so that a stranger is told only that there is none.
  const loading = loadFinding(save, findingId);
  const [{ key, finding }, engagement, members, isFull] = await Promise.all([
    loading,
    loadEngagement(save, itsEngagement).catch((error: unknown) => loading.then(() => Promise.reject(error))),
    membersOf(db, companyOfEngagement(itsEngagement)),
    room.isFull(),
  ]);
  const overtaken = new Failure("conflict", "Someone has just changed this finding. Look again, then retry.");
  if (!finding.releasedAt)
    throw new Failure("conflict", "Release this finding first. The client sees every comment on it.");
  if (status && from && from !== finding.status) throw overtaken;
  if (status === "confirmed" && side === "client")
    throw new Failure("forbidden", "Only our staff can confirm a fix. Ask for a retest.");
  if (status && !movesFrom(finding.status, side).includes(status))
    throw new Failure(
      "conflict",
      `This finding is ${findingStatusNames[finding.status]}, and you cannot make it ${findingStatusNames[status]}.`,
    );
  // Or a client's comments could keep staff from ever closing it.
  const isLimited = !(side === "staff" && status);
  if (isLimited && isFull) throw full;

  const id = newId();
  const onceKey = `finding-news:${engagement.id}:${side}:${status === "retest"}:${Math.floor(Date.now() / 60_000 / quietMinutes)}`;
  const letter = findingNews(engagement, side, status === "retest", settings.SITE_URL);
  await commitOr(
    runtime,
    [
      ...claimKey(id),
      stillSeenBy(save, engagement.companyId),
      ...(isLimited ? [room.precondition] : []),
      precondition(
        db,
        findings,
        and(eq(findings.id, findingId), status ? eq(findings.status, finding.status) : undefined),
      ),
      ...(status ? [db.update(findings).set({ status }).where(eq(findings.id, findingId))] : []),
      db.insert(findingEvents).values({
        ...{ id, findingId, status, authorId: user.id, byStaff: side === "staff" },
        lockedComment: comment && key.lock(comment, id),
      }),
      ...(side === "staff"
        ? mailMembers(runtime, members, "finding.news", letter, onceKey)
        : [
            outboxMail(runtime, {
              kind: "finding.news",
              to: engagement.consultantEmail ?? undefined,
              letter,
              onceKey,
            }),
          ]),
      audit(db, {
        actorId: user.id,
        action: status ? "finding.moved" : "finding.commented",
        subjectId: findingId,
      }),
    ],
    overtaken,
  ).catch(isLimited ? room.explain : undefined);
  return id;
}
