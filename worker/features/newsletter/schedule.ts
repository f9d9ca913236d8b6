import { and, eq, lte, sql } from "drizzle-orm";
import { adminPaths } from "#contracts/admin-paths.ts";
import type { Caller } from "#worker/features/accounts/index.ts";
import { audit } from "#worker/platform/audit/audit.ts";
import { commit } from "#worker/platform/commit.ts";
import { Failure, invalidField } from "#worker/platform/failure.ts";
import { mailingObstacle } from "#worker/platform/mail/send.ts";
import { outboxMail } from "#worker/platform/outbox/rows.ts";
import type { Runtime } from "#worker/platform/runtime.ts";
import { changeDraft } from "./save-issue.ts";
import { sendIssue } from "./send-issue.ts";
import { issues } from "./tables.ts";
/** With no time, it is a draft again. It stays editable, and goes as it was last saved. */
export function scheduleIssue({ runtime, user }: Caller, id: string, at: string | null): Promise<void> {
  const { db } = runtime;
  const dueAt = at ? new Date(at) : null;
  const obstacle = dueAt && mailingObstacle(runtime);
  if (obstacle) throw new Failure("misconfigured", obstacle);
  if (dueAt && dueAt <= new Date()) throw invalidField("at", "To schedule it, give a future time");
  return changeDraft(runtime, { id }, [
    db.update(issues).set({ dueAt, dueProblem: null }).where(eq(issues.id, id)),
    audit(db, { actorId: user.id, action: dueAt ? "issue.scheduled" : "issue.unscheduled", subjectId: id }),
  ]);
}

/** One that cannot go becomes a draft again, and the team is told. One that was saved meanwhile waits for the next run. */
export async function sendDueIssues(runtime: Runtime, now: Date): Promise<void> {
  const { db, settings } = runtime;
  const isDue = lte(issues.dueAt, now);
  for (const { id, version, subject } of await db
    .select()
    .from(issues)
    .where(isDue)
    .orderBy(issues.dueAt)
    .limit(2)) {
    await sendIssue(runtime, null, id).catch(async (error: unknown) => {
      if (!(error instanceof Failure)) throw error;
      const asRead = and(eq(issues.id, id), eq(issues.version, version), isDue);
      const letter = {
        subject: `A scheduled newsletter was not sent: ${subject}`,
        heading: "A scheduled newsletter was not sent",
        paragraphs: [error.message],
        action: { label: "Open it", url: settings.SITE_URL + adminPaths.newsletter(id) },
      };
      await commit(runtime, [
        outboxMail(runtime, {
          kind: "newsletter.not_sent",
          letter,
          onlyIf: sql`exists (select 1 from ${issues} where ${asRead})`,
        }),
        db.update(issues).set({ dueAt: null, dueProblem: error.message }).where(asRead),
      ]);
    });
  }
}
