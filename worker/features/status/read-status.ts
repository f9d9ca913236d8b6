import assets from "virtual:page-assets";
import { eq } from "drizzle-orm";
import { dayIn } from "#contracts/days.ts";
import { readKeyState } from "#worker/features/keys/index.ts";
import { hasModel, modelSettings } from "#worker/platform/ai/settings.ts";
import { modelUsage } from "#worker/platform/ai/tables.ts";
import { lacksSchema, pendingMigrations } from "#worker/platform/db/migrations.ts";
import { replyMailbox } from "#worker/platform/mail/reply-address.ts";
import { mailingObstacle } from "#worker/platform/mail/send.ts";
import { countTroubledDeliveries } from "#worker/platform/outbox/admin-routes.ts";
import type { Runtime } from "#worker/platform/runtime.ts";
import { ifValid, mailSettings, settingProblems, teamSettings } from "#worker/platform/settings.ts";
import { readBacklog } from "./backlog.ts";
import { readCronState } from "./cron-runs.ts";

function mailState(runtime: Runtime) {
  const mail = ifValid(mailSettings, runtime.env);
  return {
    provider: mail?.MAIL_PROVIDER ?? null,
    from: mail?.MAIL_FROM.email ?? null,
    team: ifValid(teamSettings, runtime.env)?.NOTIFY_EMAIL ?? null,
    replyAddress: replyMailbox(runtime),
    sendsNewsletters: mailingObstacle(runtime) === null,
  };
}

async function outboxState(runtime: Runtime) {
  const [backlog, [troubled]] = await Promise.all([
    readBacklog(runtime),
    countTroubledDeliveries(runtime.db),
  ]);
  return { ...backlog, troubled: troubled?.total ?? 0 };
}

async function modelState({ db, env }: Runtime) {
  const settings = ifValid(modelSettings, env);
  const [today] = await db
    .select()
    .from(modelUsage)
    .where(eq(modelUsage.day, dayIn("UTC")));
  return {
    name: settings && hasModel(env) ? settings.AI_MODEL : null,
    budget: settings?.AI_DAILY_BUDGET ?? 0,
    used: today?.requests ?? 0,
    lastProblem: today?.lastProblem ?? null,
  };
}

/** A part that a pending migration breaks is left out, so that the rest can still name the migration. */
function unlessUnmigrated<T>(part: Promise<T>): Promise<T | null> {
  return part.catch((error: unknown) => (lacksSchema(error) ? null : Promise.reject(error)));
}

export async function readStatus(runtime: Runtime) {
  const [migrations, outbox, cron, model, keys] = await Promise.all([
    pendingMigrations(runtime.env),
    unlessUnmigrated(outboxState(runtime)),
    unlessUnmigrated(readCronState(runtime)),
    unlessUnmigrated(modelState(runtime)),
    unlessUnmigrated(readKeyState(runtime)),
  ]);
  const problem = "is not the one that this data was stored with";
  return {
    checkedAt: new Date(),
    site: { url: runtime.settings.SITE_URL, build: assets.buildId },
    pendingMigrations: migrations,
    settingProblems: [
      ...settingProblems(runtime.env),
      ...(keys?.wrongSecrets ?? []).map((name) => ({ name, problem })),
    ],
    keyRotation: keys?.rotation ?? null,
    mail: mailState(runtime),
    outbox,
    cron,
    model,
  };
}
