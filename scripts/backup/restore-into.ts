import { chmodSync, copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fingerprint } from "../../worker/platform/digests.ts";
import { Refusal } from "../lib/command.ts";
import { scratchFolder } from "../lib/scratch-folder.ts";
import { dataSecretsIn, everyDataSecret } from "../lib/secrets-file.ts";
import { migrate } from "../storage/migrate.ts";
import {
  nextFingerprint,
  parentsFirst,
  quoted,
  type SchemaObject,
  schemaQuery,
  secretFingerprint,
} from "../storage/schema.ts";
import { openSqlite, type SqliteFile } from "../storage/sqlite.ts";
import type { Storage } from "../storage/storage.ts";
import { backUp, describeContents, newBackupFolder } from "./back-up.ts";
import { type Manifest, placesIn, verifiedManifest } from "./manifest.ts";
import { restoreStatements } from "./statements.ts";

/**
 * What a site fills by itself. Only staff can change the samples, and they would be in `users`.
 * A row in any other table, including one that is added later, is someone's data.
 */
const selfFilled =
  /^(d1_migrations|site_setup|availability|webinars|publications|revisions|publication_slugs|last_cron_run|data_secret|key_rotation|tallies|throttles|mail_turn|model_usage|missing_pages|search_(pages|terms|spellings))$/;

export interface Backup {
  folder: string;
  manifest: Manifest;
  /** A working copy, which has had this release's migrations. */
  database: SqliteFile;
  contents: string;
}

/** Everything that can be checked or done without touching a site. */
export async function openBackup(folder: string): Promise<Backup> {
  const manifest = await verifiedManifest(folder);
  const copy = join(scratchFolder(), "database.sqlite");
  copyFileSync(placesIn(folder).database, copy);
  chmodSync(copy, 0o600);
  const database = openSqlite(copy);
  await migrate(database, "the backup's data");
  return { folder, manifest, database, contents: await describeContents(copy, manifest) };
}

async function tablesWithRows(site: Storage, tables: string[]): Promise<string[]> {
  const filled: string[] = [];
  for (const table of tables)
    if ((await site.query(`select 1 from ${quoted(table)} limit 1`)).length > 0) filled.push(table);
  return filled;
}

/** The secrets that the site must take on: none if it has them already, or the data needs none. */
async function secretsToAdopt(
  { database, manifest }: Backup,
  site: Storage,
  { mayBeLost, isInUse }: { mayBeLost: boolean; isInUse: boolean },
): Promise<Record<string, string>> {
  const own = everyDataSecret(site.secretsFile);
  const known = [...dataSecretsIn(process.env), ...own, ...everyDataSecret(manifest.secretsFile)];
  const adopted: Record<string, string> = {};
  for (const [name, read, table] of [
    ["NEXT_DATA_SECRET", nextFingerprint, "key_rotation"],
    ["DATA_SECRET", secretFingerprint, "data_secret"],
  ] as const) {
    const needed = await read(database);
    const secret = known.find((secret) => fingerprint(secret) === needed);
    if (secret) adopted[name] = secret;
    if (secret || !needed || needed === (await read(site))) continue;
    if (!mayBeLost) {
      throw new Refusal(
        `This backup needs the ${name} that its site had, which was kept in ${manifest.secretsFile}. ` +
          "Give it in the environment. If it is lost, add --without-secret: docs/operations.md says what that costs.",
      );
    }
    // With no fingerprint, the cron records whichever secret the site has.
    await database.runScript([`delete from ${table};`]);
  }
  // A key that a site in use has replaced may have leaked. It comes back only as the old key of a rotation.
  const [newest] = own;
  const displaces = isInUse && newest && adopted.DATA_SECRET && adopted.DATA_SECRET !== newest;
  return displaces ? { NEXT_DATA_SECRET: newest, ...adopted } : adopted;
}

export async function restoreInto(
  site: Storage,
  backup: Backup,
  { replace, withoutSecret }: { replace: boolean; withoutSecret: boolean },
): Promise<void> {
  const { database, manifest } = backup;
  const present = await site.query<SchemaObject>(schemaQuery);
  const dataTables = parentsFirst(present).filter((table) => !selfFilled.test(table));
  const filled = await tablesWithRows(site, dataTables);
  if (filled.length > 0 && !replace) {
    throw new Refusal(
      `Nothing was changed, since ${site.name} is not empty: it has rows in ${filled.join(", ")}. ` +
        "Add --replace to back it up and then overwrite it.",
    );
  }
  const secrets = await secretsToAdopt(backup, site, {
    mayBeLost: withoutSecret,
    isInUse: filled.length > 0,
  });
  if (filled.length > 0) await backUp(site, newBackupFolder());

  // Files first: nothing refers to them until the rows arrive, so a restore that fails here can be repeated.
  for (const { key, sha256 } of manifest.files)
    await site.writeFile(key, readFileSync(placesIn(backup.folder).file(sha256)));
  await site.runScript(restoreStatements(database.raw, present, filled.length > 0 ? [] : dataTables));
  await site.adoptSecrets(secrets);
  console.log(`Restored ${site.name} to ${manifest.madeAt}: ${backup.contents}.`);
  if (secrets.NEXT_DATA_SECRET)
    console.log(
      "It needs an old key, so a rotation is now under way. End it with `npm run rotate-keys -- --retire`.",
    );
}
