import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pageOptions } from "../../worker/platform/page-options.ts";
import { withLock } from "../lib/lock.mjs";
import { run } from "../lib/run.ts";
import { writeStaticFiles } from "./static-files.ts";

const sourceDirs = ["content", "contracts", "migrations", "scripts/build", "scripts/lint", "web", "worker"];
const sourceFiles = ["package-lock.json", "vite.config.ts", "wrangler.toml"];
const buildsDir = resolve("dist/builds");

// A running site serves from its own build, so a few earlier ones are left in place.
const buildsKept = 4;

function hashOf(parts: (string | Buffer)[]): string {
  const hash = createHash("sha256");
  for (const part of parts) hash.update(part).update("\0");
  return hash.digest("hex").slice(0, 12);
}

function sourceHash(): string {
  const files = sourceDirs
    .flatMap((dir) => readdirSync(dir, { recursive: true, withFileTypes: true }))
    .flatMap((entry) =>
      entry.isFile() && !entry.name.endsWith(".test.ts") ? [join(entry.parentPath, entry.name)] : [],
    );
  return hashOf([...sourceFiles, ...files.sort()].flatMap((file) => [file, readFileSync(file)]));
}

async function once(dir: string, make: () => Promise<void>): Promise<void> {
  const finished = `${dir}.done`;
  if (existsSync(finished) && existsSync(dir)) return;
  rmSync(dir, { recursive: true, force: true });
  await make();
  writeFileSync(finished, "");
}

function removeOldBuilds(): void {
  const newestFirst = readdirSync(buildsDir)
    .map((name) => join(buildsDir, name))
    .sort((a, b) => statSync(b).mtimeMs - statSync(a).mtimeMs);
  for (const dir of newestFirst.slice(buildsKept)) rmSync(dir, { recursive: true });
}

export interface Build {
  bundlesDir: string;
  workerDir: string;
  assetsDir: string;
}

/** Builds what is stale. Bundles depend on the source alone; their headers also on a few settings. */
export function ensureBuilt(siteUrl: string, settings: object = {}): Promise<Build> {
  const options = pageOptions(settings);
  return withLock(".cache/build.lock", async () => {
    const buildId = sourceHash();
    const dir = join(buildsDir, buildId);
    const bundlesDir = join(dir, "bundles");
    const assetsDir = join(dir, `assets-${hashOf([siteUrl, JSON.stringify(options)])}`);

    await once(bundlesDir, async () => {
      console.log("Building.");
      // In a process of its own, since Vite reads and changes NODE_ENV.
      await run(process.execPath, ["scripts/build/bundles.ts", bundlesDir, buildId]);
    });
    await once(assetsDir, () => writeStaticFiles(bundlesDir, assetsDir, options));
    utimesSync(dir, new Date(), new Date());
    removeOldBuilds();
    return { bundlesDir, workerDir: join(bundlesDir, "worker"), assetsDir };
  });
}
