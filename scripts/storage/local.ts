import { globSync } from "node:fs";
import { join } from "node:path";
import { Refusal } from "../lib/command.ts";
import { forgetSecrets, saveSecrets } from "../lib/secrets-file.ts";
import { withLocalBindings } from "../local/prepare.ts";
import { localSite } from "../local/settings.ts";
import { openSqlite } from "./sqlite.ts";
import type { Storage } from "./storage.ts";

function databaseFile(stateDir: string): string | undefined {
  const files = globSync("v3/d1/*/*.sqlite", { cwd: stateDir }).filter(
    (file) => !file.endsWith("metadata.sqlite"),
  );
  if (files.length > 1)
    throw new Refusal(`${stateDir} has ${files.length} databases. Move away those not in use.`);
  return files[0] && join(stateDir, files[0]);
}

/** The database is opened as the SQLite file that it is, since its binding has no way to take a snapshot. */
export async function withLocalStorage<T>(
  create: boolean,
  use: (storage: Storage) => Promise<T>,
): Promise<T> {
  const site = localSite();
  const { stateDir } = site;
  const missing = new Refusal(`There is no local site in ${stateDir}. Set STATE_DIR, or add --remote.`);
  if (!create && !databaseFile(stateDir)) throw missing;

  return withLocalBindings(site, async ({ DB, FILES }) => {
    if (!databaseFile(stateDir)) await DB.prepare("select 1").run();
    const file = databaseFile(stateDir);
    if (!file) throw missing;
    const { raw, ...database } = openSqlite(file);
    const secretsFile = join(stateDir, "secrets.json");
    return use({
      ...database,
      name: `the local site in ${stateDir}`,
      secretsFile,
      adoptSecrets: async (secrets) => saveSecrets(secretsFile, secrets),
      dropSecrets: async (names) => forgetSecrets(secretsFile, names),
      snapshot: async (to) => void raw.prepare("vacuum into ?").run(to),
      async *listFiles() {
        let cursor: string | undefined;
        do {
          const page = await FILES.list({ cursor });
          for (const { key } of page.objects) yield key;
          cursor = page.truncated ? page.cursor : undefined;
        } while (cursor);
      },
      async readFile(key) {
        const object = await FILES.get(key);
        return object ? new Uint8Array(await object.arrayBuffer()) : undefined;
      },
      writeFile: async (key, bytes) => void (await FILES.put(key, bytes)),
    }).finally(() => raw.close());
  });
}
