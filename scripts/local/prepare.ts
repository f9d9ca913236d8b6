import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join, resolve } from "node:path";
import type { Bindings } from "../../worker/platform/bindings.ts";
import { seedOnce } from "../../worker/seed.ts";
import { writeFile } from "../build/static-files.ts";
import { stopOnRefusal } from "../lib/command.ts";
import { stop } from "../lib/run.ts";
import { readWranglerConfig } from "../lib/wrangler-config.ts";
import { readSamplePublications } from "../seed/sample-publications.ts";
import { migrate } from "../storage/migrate.ts";
import type { Database } from "../storage/storage.ts";
import type { LocalSite } from "./settings.ts";

export async function requireFreePort(port: number): Promise<void> {
  const server = createServer().listen(port, "127.0.0.1");
  await once(server, "listening").catch(() => stop(`Port ${port} is in use. Set PORT to another.`));
  await once(server.close(), "close");
}

/** dotenv has no escapes, so a value is wrapped in a quote mark that it does not contain. */
function quoted(name: string, value: string): string {
  const quote = ["'", "`", '"'].find((mark) => !value.includes(mark));
  return quote
    ? `${name}=${quote}${value}${quote}\n`
    : stop(`${name} cannot hold all three kinds of quote mark.`);
}

/** wrangler.toml with this site's own paths and settings, kept beside its data. Answers the file's path. */
export function writeLocalConfig(
  site: LocalSite,
  overrides: { main: string; no_bundle?: boolean; assetsDir?: string },
): string {
  // Workers AI runs only on Cloudflare, and a local site must not need an account.
  const { build: _, triggers: __, ai: ___, ...config } = readWranglerConfig();
  const { assetsDir, ...entry } = overrides;
  const file = join(site.stateDir, "wrangler.json");
  const local = {
    ...config,
    ...entry,
    vars: {},
    // The dev server has no built files to look in.
    assets: assetsDir ? { ...config.assets, directory: assetsDir } : undefined,
    d1_databases: config.d1_databases.map((database) => ({
      ...database,
      migrations_dir: resolve("migrations"),
    })),
  };
  writeFileSync(file, JSON.stringify(local, null, 2));
  // Wrangler prints its vars, but not these.
  const settings = Object.entries(site.settings).map(([name, value]) => quoted(name, value));
  writeFileSync(join(site.stateDir, ".dev.vars"), settings.join(""), { mode: 0o600 });
  return file;
}

/** The site's database and files, as the Worker sees them. */
export async function withLocalBindings<T>(
  site: LocalSite,
  use: (env: Pick<Bindings, "DB" | "FILES">) => Promise<T>,
): Promise<T> {
  const { d1_databases, r2_buckets, name, compatibility_date } = readWranglerConfig();
  // Storage alone: queues and the rest would start services that nothing here uses.
  const storage = join(site.stateDir, "storage", "wrangler.json");
  writeFile(storage, JSON.stringify({ name, compatibility_date, d1_databases, r2_buckets }));
  const { getPlatformProxy } = await import("wrangler");
  const proxy = await getPlatformProxy<Bindings>({
    configPath: storage,
    persist: { path: join(site.stateDir, "v3") },
    remoteBindings: false,
  });
  try {
    return await use(proxy.env);
  } finally {
    await proxy.dispose();
  }
}

/** In this process, since `wrangler d1 migrations apply` takes several seconds to start. */
export function prepareDatabase(site: LocalSite): Promise<void> {
  return withLocalBindings(site, async ({ DB }) => {
    const database: Database = {
      query: async <Row>(sql: string) => (await DB.prepare(sql).all<Row>()).results,
      runScript: async (statements) => void (await DB.prepare([...statements].join("\n")).run()),
    };
    await migrate(database, "the local database");
    await seedOnce(DB, { samples: readSamplePublications(), deployed: false });
  }).catch(stopOnRefusal);
}
