import { and, count, eq, getTableColumns, max, type SQL, sql } from "drizzle-orm";
import { dayIn, daysAfter } from "#contracts/days.ts";
import { longestPeriodDays } from "#contracts/reports.ts";
import { figuresFor } from "#worker/features/reports/index.ts";
import { found } from "#worker/platform/failure.ts";
import { type OutboxRow, outbox } from "#worker/platform/outbox/tables.ts";
import type { Runtime } from "#worker/platform/runtime.ts";
import { firm } from "#worker/platform/site.ts";
import { type Issue, issues } from "./tables.ts";

/** What the outbox rows of one issue have in common. */
export const subjectKeyOf = (id: string): string => `issue:${id}`;

const hasCopies = (status: OutboxRow["status"]): SQL =>
  sql`exists (select 1 from ${outbox} copy
    where copy.subject_key = ${subjectKeyOf("")} || ${issues}.id and copy.status = ${status})`;

export const issueState = sql<"draft" | "scheduled" | "sending" | "failed" | "stopped" | "sent">`case
  when ${issues.sentAt} is null then iif(${issues.dueAt} is null, 'draft', 'scheduled')
  when ${issues.stoppedAt} is not null then 'stopped'
  when ${hasCopies("waiting")} then 'sending'
  when ${hasCopies("failed")} then 'failed'
  else 'sent' end`;

export async function loadIssue({ db }: Runtime, id: string): Promise<Issue> {
  return found(await db.select().from(issues).where(eq(issues.id, id)).get(), "issue");
}

export async function issueWithProgress(runtime: Runtime, id: string) {
  const { db } = runtime;
  const [[issue], groups] = await db.batch([
    db
      .select({ ...getTableColumns(issues), state: issueState })
      .from(issues)
      .where(eq(issues.id, id)),
    db
      .select({ status: outbox.status, total: count(), reason: max(outbox.lastError) })
      .from(outbox)
      .where(eq(outbox.subjectKey, subjectKeyOf(id)))
      .groupBy(outbox.status),
  ]);
  const progress = { total: 0, sent: 0, waiting: 0, failed: 0, cancelled: 0 };
  for (const { status, total } of groups) {
    progress[status] = total;
    progress.total += total;
  }
  const problem = groups.find(({ status, reason }) => reason && status !== "cancelled")?.reason ?? null;
  return { ...found(issue, "issue"), progress, problem };
}

/** Delivered is what the provider accepted and has not reported as bounced. No pixel says who opened it. */
export async function issueReport(runtime: Runtime, id: string) {
  const { db } = runtime;
  const [{ campaign, sentAt, unsubscribed }, copies] = await Promise.all([
    loadIssue(runtime, id),
    db
      .select({ sent: count(), bounced: count(outbox.bounce) })
      .from(outbox)
      .where(and(eq(outbox.subjectKey, subjectKeyOf(id)), eq(outbox.status, "sent")))
      .get(),
  ]);
  const { sent = 0, bounced = 0 } = copies ?? {};
  const mail = { delivered: sent - bounced, bounced, unsubscribed };
  if (!campaign || !sentAt) return { ...mail, brought: null };
  const [from, today] = [dayIn(firm().timeZone, sentAt), dayIn(firm().timeZone)];
  const days = { from, to: [today, daysAfter(from, longestPeriodDays - 1)].sort()[0] ?? today };
  const { visits = 0, leads = 0 } = (await figuresFor(db, "campaign", days)).rows.get(campaign) ?? {};
  return { ...mail, brought: { campaign, ...days, visits, leads } };
}
