import { openAccount, unlessMissing } from "../cloudflare/account.ts";
import { remoteDatabase } from "../cloudflare/database.ts";
import {
  bucketPath,
  deleteWorkerSecret,
  ensureStorage,
  findDatabase,
  putWorkerSecret,
  workerSecretNames,
} from "../cloudflare/resources.ts";
import { Refusal } from "../lib/command.ts";
import { deployedSecretsFile, forgetSecrets, saveSecrets } from "../lib/secrets-file.ts";
import { snapshotRemote } from "./remote-snapshot.ts";
import type { Storage } from "./storage.ts";

const objectPath = (key: string): string =>
  `${bucketPath}/objects/${key.split("/").map(encodeURIComponent).join("/")}`;

export async function withRemoteStorage<T>(
  create: boolean,
  use: (storage: Storage) => Promise<T>,
): Promise<T> {
  const account = await openAccount();
  const id = create ? await ensureStorage(account) : (await findDatabase(account))?.uuid;
  if (!id) throw new Refusal("This Cloudflare account has no database with the name in wrangler.toml.");
  const database = remoteDatabase(account, id);
  const secretsFile = deployedSecretsFile();

  return use({
    ...database,
    name: "the deployed site",
    secretsFile,
    async adoptSecrets(secrets) {
      // Nothing needs a copy of a settled SESSION_SECRET, so none is kept.
      saveSecrets(secretsFile, { ...secrets, SESSION_SECRET: undefined });
      // With no Worker yet, the first deploy takes them from the file.
      if ((await workerSecretNames(account)).length === 0) return;
      for (const [name, secret] of Object.entries(secrets)) await putWorkerSecret(account, name, secret);
    },
    async dropSecrets(names) {
      for (const name of names) await deleteWorkerSecret(account, name);
      forgetSecrets(secretsFile, names);
    },
    snapshot: (file) => snapshotRemote(database, file),
    async *listFiles() {
      let cursor: string | undefined;
      do {
        const query = new URLSearchParams({ per_page: "1000", ...(cursor && { cursor }) });
        const page = await account.ask<{ key: string }[]>(`${bucketPath}/objects?${query}`);
        for (const { key } of page.result) yield key;
        cursor = page.result_info?.cursor;
      } while (cursor);
    },
    readFile: async (key) => (await account.send(objectPath(key)).catch(unlessMissing))?.bytes(),
    writeFile: async (key, bytes) => void (await account.ask(objectPath(key), { method: "PUT", bytes })),
  });
}
