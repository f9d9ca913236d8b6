import { and, eq, inArray, lt } from "drizzle-orm";
import { adminPaths } from "#contracts/admin-paths.ts";
import { dayIn, daysAfter, longDay } from "#contracts/days.ts";
import { amountsIn } from "#contracts/money.ts";
import { rolesWith } from "#contracts/permissions.ts";
import { type Measure, measureNames } from "#contracts/reports.ts";
import type { Caller } from "#worker/features/accounts/index.ts";
import { users } from "#worker/features/accounts/tables.ts";
import { commit } from "#worker/platform/commit.ts";
import type { Letter } from "#worker/platform/mail/compose.ts";
import { outboxMail } from "#worker/platform/outbox/rows.ts";
import type { Runtime } from "#worker/platform/runtime.ts";
import { firm } from "#worker/platform/site.ts";
import { unknown } from "./credit.ts";
import { readFunnel } from "./funnel.ts";
import { periodOf } from "./period.ts";
import { summaryReaders } from "./tables.ts";

const hourOfSending = 8;
const mostListed = 5;

/** The latest Monday whose morning has come, in the firm's zone. */
function lastMonday(now: Date): string {
  const day = dayIn(firm().timeZone, new Date(+now - hourOfSending * 3_600_000));
  return daysAfter(day, -((new Date(day).getUTCDay() + 6) % 7));
}

export const wantsSummary = async ({ runtime, user }: Caller): Promise<boolean> =>
  (await runtime.db.$count(summaryReaders, eq(summaryReaders.userId, user.id))) > 0;

export async function chooseSummary({ runtime: { db }, user }: Caller, wanted: boolean): Promise<void> {
  if (wanted)
    await db
      .insert(summaryReaders)
      .values({ userId: user.id, lastWeek: lastMonday(new Date()) })
      .onConflictDoNothing();
  else await db.delete(summaryReaders).where(eq(summaryReaders.userId, user.id));
}

function summaryLetter(
  { period, total: { now, before }, rows }: Awaited<ReturnType<typeof readFunnel>>,
  siteUrl: string,
): Letter {
  const figures = Object.entries({ ...(firm().countVisits && { visits: "Visits" }), ...measureNames }).map(
    ([name, label]) => [
      label,
      `${now[name as Measure].toLocaleString("en")} (${before[name as Measure].toLocaleString("en")} the week before)`,
    ],
  );
  const best = rows
    .filter(({ id, now }) => id && id !== unknown && now.visits + now.leads + now.won > 0)
    .slice(0, mostListed);
  return {
    subject: `Your week at ${firm().name}: ${longDay(period.from)} to ${longDay(period.to)}`,
    heading: "Last week",
    paragraphs: [],
    facts: {
      ...Object.fromEntries(figures),
      "Money won": amountsIn(now.money).join(" and "),
      ...Object.fromEntries(
        best.map(({ name, now }, at) => [
          `Campaign ${at + 1}`,
          `${name}: visits ${now.visits}, leads ${now.leads}, won ${now.won}`,
        ]),
      ),
    },
    action: {
      label: "Open the report",
      url: `${siteUrl}${adminPaths.reports}?from=${period.from}&to=${period.to}`,
    },
    footer: {
      reason: "You asked for this each Monday.",
      label: "Stop it under Reports",
      url: siteUrl + adminPaths.reports,
    },
  };
}

export async function sendWeeklySummaries(runtime: Runtime, now: Date): Promise<void> {
  const { db, settings } = runtime;
  const monday = lastMonday(now);
  const isOwed = lt(summaryReaders.lastWeek, monday);
  const owed = await db
    .select({ id: users.id, email: users.email })
    .from(summaryReaders)
    .crossJoin(users)
    .where(
      and(isOwed, eq(users.id, summaryReaders.userId), inArray(users.role, rolesWith("marketing:read"))),
    );
  if (owed.length === 0) return;
  const letter = summaryLetter(
    await readFunnel(db, "campaign", periodOf({ from: daysAfter(monday, -7), to: daysAfter(monday, -1) })),
    settings.SITE_URL,
  );
  await commit(runtime, [
    ...owed.map(({ id, email }) =>
      outboxMail(runtime, { kind: "report.weekly", to: email, letter, onceKey: `summary:${monday}:${id}` }),
    ),
    db.update(summaryReaders).set({ lastWeek: monday }).where(isOwed),
  ]);
}
