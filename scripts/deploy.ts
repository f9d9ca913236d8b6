// From a clone to a live site. Every step looks before it acts, so it is safe to repeat.
import { seedOnce } from "../worker/seed.ts";
import { ensureBuilt } from "./build/ensure-built.ts";
import { openAccount } from "./cloudflare/account.ts";
import { remoteBinding, remoteDatabase } from "./cloudflare/database.ts";
import { ensureQueues, ensureStorage } from "./cloudflare/resources.ts";
import { checklist } from "./deploy/checklist.ts";
import { noFindings, noteIn, paragraphs } from "./deploy/findings.ts";
import { inspect } from "./deploy/inspect.ts";
import { checkRunningSite, checkUploadedSite } from "./deploy/live-site.ts";
import { chooseSecrets } from "./deploy/secrets.ts";
import {
  checkSettings,
  listed,
  placeholderObjections,
  readSettings,
  secretNames,
} from "./deploy/settings.ts";
import { pack, upload } from "./deploy/upload.ts";
import { Refusal, readArguments, stopOnRefusal } from "./lib/command.ts";
import { stop } from "./lib/run.ts";
import { siteOrigin } from "./lib/site-origin.ts";
import { readSamplePublications } from "./seed/sample-publications.ts";
import { migrate } from "./storage/migrate.ts";
import { nextFingerprint, readColumn, secretFingerprint } from "./storage/schema.ts";

const { values: flags } = readArguments(
  "npm run deploy -- [--preview] [--edit-in-admin] [--check | --dry-run] [--wait <seconds>]",
  {
    preview: { type: "boolean", default: false },
    "edit-in-admin": { type: "boolean", default: false },
    check: { type: "boolean", default: false },
    "dry-run": { type: "boolean", default: false },
    wait: { type: "string", default: "90" },
  },
);
if (!/^\d{1,4}$/.test(flags.wait)) stop(`--wait takes a number of seconds, up to 9999, not "${flags.wait}".`);
const settings = readSettings(flags.preview);
const { vars } = settings;

const objectionsTo = (settingProblems: string[]): string[] => [
  ...listed("Correct these settings (docs/settings.md says how):", settingProblems),
  ...(flags.preview || flags["edit-in-admin"] ? [] : placeholderObjections()),
];

/** Only the Worker knows its secrets. Until it has been asked, they are taken to be there. */
function objections(onWorker = secretNames): string[] {
  const { wrong, unset } = checkSettings(settings, onWorker);
  return objectionsTo([...wrong, ...unset]);
}

function print(sections: string[]): void {
  for (const section of sections) console.log(`${section}\n`);
}

function refuseIfAny(reasons: string[]): void {
  if (reasons.length > 0) throw new Refusal([...reasons, "Nothing was deployed."].join("\n\n"));
}

async function dryRun(): Promise<void> {
  const { wrong, unset } = checkSettings(settings);
  print(listed("A real deploy will need these too:", unset));
  refuseIfAny(objectionsTo(wrong));
  await pack(await ensureBuilt(siteOrigin(vars.SITE_URL), vars), vars);
  console.log("The dry run passed. Nothing was sent to Cloudflare.");
}

async function check(): Promise<void> {
  const findings = noFindings();
  const account = await openAccount().catch(noteIn(findings.stops, "The account, and so all that is in it"));
  const found = account && (await inspect(account, settings, findings));
  if (found?.hostnames)
    await checkRunningSite(new URL(vars.SITE_URL ?? "").origin, found.hostnames, findings);
  const refused = objections(found?.onWorker);
  print([...refused, ...paragraphs(findings), ...listed("A deploy would:", found?.changes ?? [])]);

  if (checkSettings(settings).wrong.length === 0)
    await pack(await ensureBuilt(siteOrigin(vars.SITE_URL), vars), vars);
  if (refused.length + findings.stops.length > 0)
    throw new Refusal("A deploy would stop. Nothing was changed.");
  if (findings.spoils.length > 0)
    throw new Refusal("A deploy would go ahead, with the faults above. Nothing was changed.");
  console.log(
    `No fault was found${findings.unchecked.length > 0 ? " in what could be checked" : ""}. Nothing was changed.`,
  );
}

async function deploy(): Promise<void> {
  refuseIfAny(objections());
  const account = await openAccount();
  const findings = noFindings();
  const { onWorker, hostnames } = await inspect(account, settings, findings);
  const refused = objections(onWorker);
  if (!onWorker || !hostnames || refused.length + findings.stops.length > 0)
    return refuseIfAny([...refused, ...paragraphs(findings)]);

  const siteUrl = siteOrigin(vars.SITE_URL);
  const build = await ensureBuilt(siteUrl, vars);
  const databaseId = await ensureStorage(account);
  await ensureQueues(account);
  const db = remoteDatabase(account, databaseId);
  const secrets = chooseSecrets({
    given: settings.secrets,
    onWorker,
    needed: await secretFingerprint(db),
    neededNext: await nextFingerprint(db),
    hasOwner: (await readColumn(db, "site_setup", "step")).includes("first-owner"),
  });
  await migrate(db, "the database");
  await seedOnce(remoteBinding(account, databaseId), { samples: readSamplePublications(), deployed: true });
  const { customDomains } = hostnames;
  await upload(build, vars, { accountId: account.id, databaseId, secrets, customDomains });

  console.log(`Checking ${siteUrl}.`);
  const seen = await checkUploadedSite(
    siteUrl,
    { build, hostnames, waitSeconds: Number(flags.wait) },
    findings,
  );
  print([checklist(siteUrl, vars, secrets, onWorker), ...paragraphs(findings)]);
  if (findings.stops.length > 0)
    throw new Refusal("The release was uploaded, but the live site failed its check.");
  console.log(
    seen
      ? "The live site answers with this release."
      : "The release was uploaded, but has not been seen live.",
  );
}

if (settings.overridden.length > 0) console.log(`From the environment: ${settings.overridden.join(", ")}.`);
await (flags["dry-run"] ? dryRun() : flags.check ? check() : deploy()).catch(stopOnRefusal);
