import { and, eq, getTableColumns, inArray, isNotNull, type SQL } from "drizzle-orm";
import { dayIn } from "#contracts/days.ts";
import { findingStatusNames, severities, severityNames } from "#contracts/findings.ts";
import { pageSize } from "#contracts/lists.ts";
import { users } from "#worker/features/accounts/tables.ts";
import {
  countDownload,
  logForCompany,
  requireSecondFactor,
  seenBy,
  type Viewer,
} from "#worker/features/companies/index.ts";
import { audit } from "#worker/platform/audit/audit.ts";
import { commit } from "#worker/platform/commit.ts";
import { isAmong, lookUp } from "#worker/platform/db/statements.ts";
import { found } from "#worker/platform/failure.ts";
import { csvDownload } from "#worker/platform/http/csv.ts";
import { type OwnKey, openOwnKey } from "#worker/platform/seal.ts";
import { firm } from "#worker/platform/site.ts";
import { loadEngagement } from "./engagements.ts";
import { openOverTime } from "./open-over-time.ts";
import type { Scored } from "./score.ts";
import { engagements, findingEvents, findings } from "./tables.ts";

type Texts = Pick<Scored, "description" | "advice">;
type Summary = Omit<Scored, keyof Texts>;

const contextOf = (row: { id: string; engagementId: string }, part: string): string =>
  `${row.engagementId}/${row.id}/${part}`;

export function lockedColumns(
  key: OwnKey,
  row: { id: string; engagementId: string },
  { description, advice, ...summary }: Scored,
) {
  return {
    lockedSummary: key.lock(summary, contextOf(row, "summary")),
    lockedTexts: key.lock({ description, advice }, contextOf(row, "texts")),
  };
}

const { lockedTexts: _, ...listed } = getTableColumns(findings);
type Listed = Omit<typeof findings.$inferSelect, "lockedTexts">;

function opened({ sealedKey: _, lockedSummary, ...row }: Listed, key: OwnKey) {
  return { ...row, ...key.unlock<Summary>(lockedSummary, contextOf(row, "summary")) };
}

export function openedWhole({ lockedTexts, ...row }: typeof findings.$inferSelect, key: OwnKey) {
  return { ...opened(row, key), ...key.unlock<Texts>(lockedTexts, contextOf(row, "texts")) };
}

/** Holds for the findings that the viewer may know of. */
const shownTo = (asker: Viewer): SQL | undefined =>
  and(
    seenBy(asker, lookUp(engagements.companyId, findings.engagementId)),
    asker.side === "client" ? isNotNull(findings.releasedAt) : undefined,
  );

const worstFirst = (a: Summary & { number: number }, b: Summary & { number: number }): number =>
  severities.indexOf(a.severity) - severities.indexOf(b.severity) ||
  (b.score ?? 0) - (a.score ?? 0) ||
  a.number - b.number;

/** The whole list, since only the Worker can read what it is sorted by. */
export async function readFindings(asker: Viewer, engagementId: string) {
  const { db, settings } = asker.runtime;
  const [engagement, rows] = await Promise.all([
    loadEngagement(asker, engagementId),
    db
      .select(listed)
      .from(findings)
      .where(and(eq(findings.engagementId, engagementId), shownTo(asker))),
  ]);
  requireSecondFactor(asker);
  return {
    engagement,
    items: rows.map((row) => opened(row, openOwnKey(settings, row.sealedKey))).sort(worstFirst),
  };
}

export async function listFindings(asker: Viewer, engagementId: string) {
  const { findingId, createdAt, status } = findingEvents;
  const ofEngagement = asker.runtime.db
    .select({ id: findings.id })
    .from(findings)
    .where(eq(findings.engagementId, engagementId));
  const [{ items }, moves] = await Promise.all([
    readFindings(asker, engagementId),
    asker.runtime.db
      .select({ findingId, createdAt, status })
      .from(findingEvents)
      .where(and(inArray(findingId, ofEngagement), isNotNull(status))),
  ]);
  return {
    items,
    total: items.length,
    next: null,
    history: openOverTime(items, moves, firm().timeZone, new Date()),
  };
}

export async function loadFinding(asker: Viewer, id: string) {
  const { db, settings } = asker.runtime;
  const row = found(
    await db
      .select()
      .from(findings)
      .where(and(eq(findings.id, id), shownTo(asker)))
      .get(),
    "finding",
  );
  requireSecondFactor(asker);
  const key = openOwnKey(settings, row.sealedKey);
  return { key, finding: openedWhole(row, key) };
}

export async function readFinding(asker: Viewer, id: string) {
  const { authorId, findingId, ...shown } = getTableColumns(findingEvents);
  const [{ key, finding }, rows] = await Promise.all([
    loadFinding(asker, id),
    asker.runtime.db
      .select({ ...shown, author: lookUp<string | null>(users.fullName, authorId) })
      .from(findingEvents)
      .where(eq(findingId, id))
      .orderBy(shown.id),
  ]);
  const events = rows.map(({ lockedComment, ...event }) => ({
    ...event,
    comment: lockedComment && key.unlock<string>(lockedComment, event.id),
  }));
  return { ...finding, events };
}

export const findingColumns: Record<string, (finding: ReturnType<typeof openedWhole>) => string> = {
  Number: ({ number }) => String(number),
  Title: ({ title }) => title,
  Severity: ({ severity }) => severityNames[severity],
  "CVSS Score": ({ score }) => score?.toFixed(1) ?? "",
  "CVSS Vector": ({ cvssVector }) => cvssVector ?? "",
  Asset: ({ asset }) => asset ?? "",
  Status: ({ status }) => findingStatusNames[status],
  Released: ({ releasedAt }) => (releasedAt ? dayIn(firm().timeZone, releasedAt) : ""),
  Description: ({ description }) => description ?? "",
  Advice: ({ advice }) => advice ?? "",
};

/** It is a download like any other, so both sides see it in the company's log. */
export async function exportFindings(asker: Viewer, engagementId: string): Promise<Response> {
  const { runtime, user } = asker;
  const { db, settings } = runtime;
  const [{ engagement, items }] = await Promise.all([
    readFindings(asker, engagementId),
    countDownload(asker),
  ]);
  await commit(runtime, [
    logForCompany(db, asker, {
      companyId: engagement.companyId,
      action: "findings_exported",
      subjectId: engagementId,
    }),
    audit(db, { actorId: user.id, action: "findings.exported", subjectId: engagementId }),
  ]);
  async function* pages() {
    for (let at = 0; at < items.length; at += pageSize) {
      const ids = items.slice(at, at + pageSize).map(({ id }) => id);
      const rows = await db.select().from(findings).where(isAmong(findings.id, ids));
      yield rows.map((row) => openedWhole(row, openOwnKey(settings, row.sealedKey))).sort(worstFirst);
    }
  }
  return csvDownload("findings", pages(), findingColumns);
}
