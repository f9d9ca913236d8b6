import { hash } from "node:crypto";
import {
  existsSync,
  mkdirSync,
  readdirSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, resolve } from "node:path";
import { writeFile } from "../build/static-files.ts";
import { Refusal } from "../lib/command.ts";
import { parentsFirst, quoted, type SchemaObject, schemaQuery } from "../storage/schema.ts";
import { openSqlite } from "../storage/sqlite.ts";
import type { Storage } from "../storage/storage.ts";
import { digestOf, format, type Manifest, placesIn } from "./manifest.ts";

export const newBackupFolder = (): string => join("backups", new Date().toISOString().replaceAll(":", "-"));

export async function describeContents(databaseFile: string, { files }: Manifest): Promise<string> {
  const { raw, query } = openSqlite(databaseFile);
  const tables = parentsFirst(await query<SchemaObject>(schemaQuery));
  const rows = tables.reduce(
    (sum, table) => sum + Number(raw.prepare(`select count(*) as n from ${quoted(table)}`).get()?.n),
    0,
  );
  raw.close();
  return `${rows.toLocaleString("en")} rows in ${tables.length} tables, and ${files.length} file${files.length === 1 ? "" : "s"}`;
}

async function writeBackup(site: Storage, folder: string): Promise<Manifest> {
  const places = placesIn(folder);
  const files = new Map<string, string>();
  async function copyNewFiles(): Promise<void> {
    for await (const key of site.listFiles()) {
      const bytes = files.has(key) ? undefined : await site.readFile(key);
      if (!bytes) continue;
      const sha256 = hash("sha256", bytes);
      writeFile(places.file(sha256), bytes);
      files.set(key, sha256);
    }
  }

  // Before, for a file that is deleted just after the snapshot. After, for one that was added just before it.
  await copyNewFiles();
  const madeAt = new Date().toISOString();
  await site.snapshot(places.database);
  await copyNewFiles();
  const manifest: Manifest = {
    format,
    madeAt,
    secretsFile: site.secretsFile,
    database: await digestOf(places.database),
    files: [...files].map(([key, sha256]) => ({ key, sha256 })),
  };
  writeFileSync(places.manifest, JSON.stringify(manifest, null, 2));
  return manifest;
}

/** The folder appears only once the backup is whole. */
export async function backUp(site: Storage, destination: string): Promise<void> {
  const folder = resolve(destination);
  if (existsSync(folder) && (!statSync(folder).isDirectory() || readdirSync(folder).length > 0))
    throw new Refusal(`${folder} already exists. Name a new or empty folder.`);
  const unfinished = `${folder}.unfinished-${process.pid}`;
  try {
    mkdirSync(dirname(folder), { recursive: true });
    mkdirSync(unfinished, { mode: 0o700 });
  } catch (error) {
    throw new Refusal(`${folder} cannot be made: ${(error as Error).message}`);
  }
  try {
    const manifest = await writeBackup(site, unfinished);
    const contents = await describeContents(placesIn(unfinished).database, manifest);
    if (existsSync(folder)) rmdirSync(folder);
    renameSync(unfinished, folder);
    console.log(`Backed up ${site.name} to ${folder}: ${contents}.`);
  } finally {
    rmSync(unfinished, { recursive: true, force: true });
  }
}
