import { and, count, eq, sql } from "drizzle-orm";
import { limits } from "#contracts/limits.ts";
import type { Rules, SegmentInput } from "#contracts/segments.ts";
import type { Caller } from "#worker/features/accounts/index.ts";
import { contacts } from "#worker/features/contacts/tables.ts";
import { audit } from "#worker/platform/audit/audit.ts";
import { commitOr } from "#worker/platform/commit.ts";
import { newId } from "#worker/platform/db/columns.ts";
import { type Database, insertIf, precondition, requireFreeName } from "#worker/platform/db/statements.ts";
import { Failure, found } from "#worker/platform/failure.ts";
import type { Save } from "#worker/platform/http/save-once.ts";
import { meets } from "./conditions.ts";
import { segments } from "./tables.ts";
export const loadSegment = async (db: Database, id: string) =>
  found(await db.select().from(segments).where(eq(segments.id, id)).get(), "segment");

export async function countPeople(
  db: Database,
  rules: Rules,
): Promise<{ people: number; subscribers: number }> {
  const counted = await db
    .select({ people: count(), subscribers: count(contacts.subscribedAt) })
    .from(contacts)
    .where(meets(rules))
    .get();
  return counted ?? { people: 0, subscribers: 0 };
}

export async function addSegment({ runtime, user, claimKey }: Save, input: SegmentInput): Promise<string> {
  const { db } = runtime;
  const id = newId();
  await requireFreeName(db, segments, { id, ...input });
  await commitOr(
    runtime,
    [
      ...claimKey(id),
      insertIf(
        db,
        segments,
        { ...input, id, version: 1 },
        sql`(select count(*) from ${segments}) < ${limits.segments}`,
      ),
      precondition(db, segments, eq(segments.id, id)),
      audit(db, { actorId: user.id, action: "segment.saved", subjectId: id }),
    ],
    new Failure("conflict", `A site can have ${limits.segments} segments. Delete one first.`),
  );
  return id;
}

export async function reviseSegment(
  { runtime, user, claimKey }: Save,
  id: string,
  { version, ...input }: SegmentInput & { version: number },
): Promise<string> {
  const { db } = runtime;
  await requireFreeName(db, segments, { id, ...input });
  await commitOr(
    runtime,
    [
      ...claimKey(id),
      precondition(db, segments, and(eq(segments.id, id), eq(segments.version, version))),
      db
        .update(segments)
        .set({ ...input, version: version + 1 })
        .where(eq(segments.id, id)),
      audit(db, { actorId: user.id, action: "segment.saved", subjectId: id }),
    ],
    new Failure("conflict", "Someone else has saved or deleted this segment since you opened it."),
  );
  return id;
}

export async function deleteSegment({ runtime, user }: Caller, id: string): Promise<void> {
  const { db } = runtime;
  const aimed = sql`from newsletter_issues where segment_id = ${id} and sent_at is null`;
  const [[issue]] = await Promise.all([
    db.all<{ subject: string }>(sql`select subject ${aimed} limit 1`),
    loadSegment(db, id),
  ]);
  await commitOr(
    runtime,
    [
      precondition(db, segments, sql`id = ${id} and not exists (select 1 ${aimed})`),
      db.delete(segments).where(eq(segments.id, id)),
      audit(db, { actorId: user.id, action: "segment.deleted", subjectId: id }),
    ],
    new Failure(
      "conflict",
      `${issue ? `The newsletter “${issue.subject}”` : "A newsletter"} is aimed at this segment, and has not gone yet. Change or delete that first.`,
    ),
  );
}
