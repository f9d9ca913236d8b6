// All that a deploy needs to know of the account. It only reads.
import type { Account } from "../cloudflare/account.ts";
import { remoteDatabase } from "../cloudflare/database.ts";
import { describeLocation, jurisdictionProblem } from "../cloudflare/location.ts";
import { bucketExists, findDatabase, findQueues, workerSecretNames } from "../cloudflare/resources.ts";
import { readWranglerConfig } from "../lib/wrangler-config.ts";
import { pendingMigrations } from "../storage/migrate.ts";
import { secretFingerprint } from "../storage/schema.ts";
import { type Findings, noteIn } from "./findings.ts";
import { chooseHostnames, type Hostnames, onWorkersDev } from "./hostnames.ts";
import { checkBounceEvents, checkReplyRouting } from "./mail-routing.ts";
import { dataSecret } from "./secrets.ts";
import type { Settings } from "./settings.ts";
import { checkSender, checkZoneSettings } from "./zone-checks.ts";

export interface Inspection {
  /** The names of the Worker's secrets, unless they could not be read. */
  onWorker: string[] | undefined;
  hostnames: Hostnames | undefined;
  /** What a deploy would do besides uploading. */
  changes: string[];
}

const config = readWranglerConfig();

/** Not a stop, since a contract may be listed under another name. The upload has the last word. */
async function checkPlan(account: Account, findings: Findings): Promise<void> {
  const { result } = await account.ask<{ rate_plan?: { id?: string } }[]>("/subscriptions");
  if (!result.some(({ rate_plan }) => /workers(?!_free)/i.test(rate_plan?.id ?? "")))
    findings.spoils.push(
      "The account lists no Workers Paid subscription. On the Free plan, Cloudflare refuses the upload.",
    );
}

async function inspectQueues(account: Account, findings: Findings): Promise<string[]> {
  const queues = await findQueues(account);
  for (const { name, consumers = [] } of queues)
    for (const other of consumers.filter((worker) => worker !== config.name))
      findings.stops.push(
        `The queue ${name} is consumed by "${other}". Give this site's queues other names in wrangler.toml.`,
      );
  return queues.flatMap(({ name, consumers }) => (consumers ? [] : `Create the queue ${name}`));
}

async function inspectStorage(
  account: Account,
  { secrets }: Settings,
  onWorker: string[] | undefined,
  findings: Findings,
): Promise<string[]> {
  const hasBucket = await bucketExists(account).catch(noteIn(findings.stops, "R2"));
  const database = await findDatabase(account);
  const changes = hasBucket === false ? [`Create the bucket, ${describeLocation()}`] : [];
  if (!database) return [...changes, `Create the database, ${describeLocation()}, then migrate and seed it`];

  const misplaced = hasBucket === false && jurisdictionProblem(database);
  if (misplaced) findings.stops.push(misplaced);
  const db = remoteDatabase(account, database.uuid);
  const pending = await pendingMigrations(db, "the database").catch(noteIn(findings.stops, "Migrations"));
  if (onWorker)
    await secretFingerprint(db)
      .then((needed) => dataSecret({ given: secrets, onWorker, needed }))
      .catch(noteIn(findings.stops, "Secrets"));
  return [...changes, ...(pending ?? []).map((name) => `Apply ${name}`)];
}

export async function inspect(account: Account, settings: Settings, findings: Findings): Promise<Inspection> {
  const { stops, unchecked } = findings;
  const onWorker = await workerSecretNames(account).catch(noteIn(stops, "Workers"));
  const changes = [
    ...((await inspectStorage(account, settings, onWorker, findings).catch(noteIn(stops, "D1"))) ?? []),
    ...((await inspectQueues(account, findings).catch(noteIn(stops, "Queues"))) ?? []),
  ];
  await checkPlan(account, findings).catch(noteIn(unchecked, "Whether the account is on Workers Paid"));

  const hostname = URL.parse(settings.vars.SITE_URL ?? "")?.hostname;
  const hostnames = hostname ? await chooseHostnames(account, hostname, settings.vars, findings) : undefined;
  // Any deployed Worker has secrets.
  if (hostname && onWorkersDev(hostname) && onWorker?.length) hostnames?.attached.push(hostname);
  if (hostnames?.zone) await checkZoneSettings(account, hostnames.zone, findings);
  if (hostnames?.customDomains.length) changes.push(`Serve ${hostnames.customDomains.join(", ")}`);
  await checkSender(account, settings.vars, findings).catch(
    noteIn(unchecked, "Whether Cloudflare may send from MAIL_FROM"),
  );
  await checkReplyRouting(account, settings, findings).catch(
    noteIn(unchecked, "Whether answers are routed to the Worker"),
  );
  await checkBounceEvents(account, settings, onWorker ?? [], findings).catch(
    noteIn(unchecked, "Whether bounces are sent to the Worker"),
  );
  return { onWorker, hostnames, changes };
}
