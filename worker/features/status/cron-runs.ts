import { min } from "drizzle-orm";
import { siteSetup } from "#worker/platform/db/tables.ts";
import type { Runtime } from "#worker/platform/runtime.ts";
import { lastCronRun } from "./tables.ts";

const stoppedAfterMs = 5 * 60_000;

export async function recordCronRun({ db }: Runtime, failedJobs: string[]): Promise<void> {
  const run = { ranAt: new Date(), failedJobs };
  await db
    .insert(lastCronRun)
    .values({ id: 1, ...run })
    .onConflictDoUpdate({ target: lastCronRun.id, set: run });
}

export async function readCronState({ db }: Runtime) {
  const [[run], [site]] = await db.batch([
    db.select().from(lastCronRun),
    db.select({ seededAt: min(siteSetup.createdAt) }).from(siteSetup),
  ]);
  // A site that was made a moment ago has not missed a run yet.
  const since = run?.ranAt ?? site?.seededAt;
  return {
    ranAt: run?.ranAt ?? null,
    failedJobs: run?.failedJobs ?? [],
    stopped: !since || Date.now() - since.getTime() > stoppedAfterMs,
  };
}
