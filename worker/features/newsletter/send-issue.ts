import { and, eq, isNotNull, lte, type SQL, sql } from "drizzle-orm";
import { dayIn } from "#contracts/days.ts";
import { slugify } from "#contracts/markdown.ts";
import { paths } from "#contracts/paths.ts";
import { contactIdOf, newsletterAddress } from "#worker/features/contacts/index.ts";
import { contacts } from "#worker/features/contacts/tables.ts";
import { audit } from "#worker/platform/audit/audit.ts";
import { commit } from "#worker/platform/commit.ts";
import { newId } from "#worker/platform/db/columns.ts";
import { brokePrecondition, precondition, type Statement } from "#worker/platform/db/statements.ts";
import { Failure, invalidField } from "#worker/platform/failure.ts";
import type { User } from "#worker/platform/http/context.ts";
import { compose } from "#worker/platform/mail/compose.ts";
import { mailingObstacle } from "#worker/platform/mail/send.ts";
import { cancelUnsent, isUndelivered, toQueue, tryAgain } from "#worker/platform/outbox/rows.ts";
import { sendAtOnce } from "#worker/platform/outbox/senders.ts";
import { outbox } from "#worker/platform/outbox/tables.ts";
import type { Runtime } from "#worker/platform/runtime.ts";
import { firm } from "#worker/platform/site.ts";
import { readersOf } from "./audience.ts";
import { issueLetter, kinds } from "./emails.ts";
import { outboxMailing } from "./mailing.ts";
import { loadIssue, subjectKeyOf } from "./read-issues.ts";
import { changeDraft } from "./save-issue.ts";
import { type Issue, issues, topics } from "./tables.ts";

// Half of what a D1 row can hold. Only a table of thousands of cells comes near it.
const mostMailBytes = 1_000_000;

function mailing(
  runtime: Runtime,
  issue: Issue,
  hasTopics: boolean,
  to: { kind: string; subjectKey: string; recipients: SQL },
): Statement[] {
  const obstacle = mailingObstacle(runtime);
  if (obstacle) throw new Failure("misconfigured", obstacle);
  const origin = runtime.settings.SITE_URL;
  const content = compose(issueLetter(issue, origin, hasTopics));
  if (Buffer.byteLength(JSON.stringify(content)) > mostMailBytes)
    throw invalidField("content", "As a mail, this is over 1 MB. Shorten it, or link to its longest table.");
  const { unsubscribe, oneClick, preferences } = paths.newsletter;
  const links = {
    page: origin + unsubscribe(),
    oneClick: origin + oneClick,
    preferences: origin + preferences(),
  };
  return outboxMailing(runtime, { ...to, content, unsubscribe: links });
}

/**
 * Takes the road that the issue will, so it tests the settings too, and answers how its first attempt went.
 * Its unsubscribe link is the tester's own.
 */
export async function sendTest(runtime: Runtime, user: User, id: string) {
  const [issue, topicCount] = await Promise.all([loadIssue(runtime, id), runtime.db.$count(topics)]);
  const subjectKey = `issue-test:${newId()}`;
  const copy = await sendAtOnce(runtime, subjectKey, [
    audit(runtime.db, { actorId: user.id, action: "issue.tested", subjectId: id }),
    ...mailing(runtime, { ...issue, subject: `[Test] ${issue.subject}`, campaign: null }, topicCount > 0, {
      kind: kinds.test,
      subjectKey,
      recipients: sql`select ${contactIdOf(user.email)} as id,
          ${user.email} as email`,
    }),
  ]);
  if (!copy) throw new Failure("conflict", `${user.email} is marked do not contact, so it gets no test.`);
  return { to: user.email, status: copy.status, reason: copy.lastError };
}

/** With no actor, it is the cron's doing, and holds only while the issue is still due. */
export async function sendIssue(runtime: Runtime, actorId: string | null, id: string): Promise<void> {
  const { db } = runtime;
  const [issue, topicCount] = await Promise.all([loadIssue(runtime, id), db.$count(topics)]);
  const readers = await readersOf(db, issue);
  const campaign = `newsletter-${dayIn(firm().timeZone)}-${slugify(issue.subject).slice(0, 40).toWellFormed()}-${id.slice(-4)}`;
  const copies = mailing(runtime, { ...issue, campaign }, topicCount > 0, {
    kind: kinds.issue,
    subjectKey: subjectKeyOf(id),
    recipients: sql`select ${contacts.id}, ${newsletterAddress} as email from ${contacts} where ${readers}`,
  });
  if (!issue.sentAt && !(await db.select({ id: contacts.id }).from(contacts).where(readers).limit(1).get())) {
    const none =
      issue.segmentId || issue.topicId
        ? "No confirmed subscriber is in its segment and takes its topic"
        : "There are no confirmed subscribers yet";
    throw new Failure("conflict", `${none}, so the issue is still a draft.`);
  }
  await changeDraft(runtime, issue, [
    ...(actorId ? [] : [precondition(db, issues, and(eq(issues.id, id), lte(issues.dueAt, new Date())))]),
    db
      .update(issues)
      .set({ sentAt: new Date(), campaign, dueAt: null, dueProblem: null })
      .where(eq(issues.id, id)),
    ...copies,
    audit(db, { actorId, action: "issue.sent", subjectId: id }),
  ]);
}

/** Commits only if the issue has copies like these, and otherwise gives `refusal` as the reason. */
async function changeCopies(
  runtime: Runtime,
  id: string,
  { copies, refusal }: { copies: SQL | undefined; refusal: string },
  statements: Statement[],
): Promise<void> {
  try {
    await commit(runtime, [precondition(runtime.db, outbox, copies), ...statements]);
  } catch (error) {
    if (!brokePrecondition(error)) throw error;
    await loadIssue(runtime, id);
    throw new Failure("conflict", refusal);
  }
}

export function stopSending(runtime: Runtime, user: User, id: string): Promise<void> {
  const { db } = runtime;
  const subjectKey = subjectKeyOf(id);
  const copies = and(eq(outbox.subjectKey, subjectKey), isUndelivered);
  return changeCopies(runtime, id, { copies, refusal: "No copies of this issue are left to send." }, [
    db.update(issues).set({ stoppedAt: new Date() }).where(eq(issues.id, id)),
    cancelUnsent(db, { subjectKey }),
    audit(db, { actorId: user.id, action: "issue.stopped", subjectId: id }),
  ]);
}

/** A wrong key fails every batch, and Deliveries retries only one at a time. */
export function retryFailedCopies(runtime: Runtime, user: User, id: string): Promise<void> {
  const { db } = runtime;
  const copies = and(
    eq(outbox.subjectKey, subjectKeyOf(id)),
    eq(outbox.status, "failed"),
    isNotNull(outbox.payload),
  );
  const refusal = "No copies of this issue have failed, or their text is past the retention period.";
  return changeCopies(runtime, id, { copies, refusal }, [
    // One row is enough to wake the bulk lane.
    db.select(toQueue).from(outbox).where(copies).limit(1),
    tryAgain(db, copies),
    audit(db, { actorId: user.id, action: "issue.retried", subjectId: id }),
  ]);
}
