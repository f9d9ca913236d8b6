import { Refusal } from "../lib/command.ts";
import { readWranglerConfig } from "../lib/wrangler-config.ts";
import { type Account, unlessMissing } from "./account.ts";
import { jurisdiction, jurisdictionProblem, locationProblems, region } from "./location.ts";

const config = readWranglerConfig();
const [{ database_name: databaseName, database_id: pinnedId }] = config.d1_databases;
const [{ bucket_name: bucketName }] = config.r2_buckets;

export const bucketPath = `/r2/buckets/${bucketName}`;
const secretsPath = `/workers/scripts/${config.name}/secrets`;

async function create<Result>(account: Account, what: string, path: string, json: object): Promise<Result> {
  const { result } = await account.ask<Result>(path, { json });
  console.log(`Created the ${what}.`);
  return result;
}

interface DatabaseRecord {
  uuid: string;
  name: string;
  jurisdiction?: string | null;
}

export async function findDatabase(account: Account): Promise<DatabaseRecord | undefined> {
  if (pinnedId) return (await account.ask<DatabaseRecord>(`/d1/database/${pinnedId}`)).result;
  // The filter also matches longer names.
  const { result } = await account.ask<DatabaseRecord[]>(`/d1/database?name=${databaseName}`);
  return result.find(({ name }) => name === databaseName);
}

export const bucketExists = async (account: Account): Promise<boolean> =>
  Boolean(await account.ask(bucketPath).catch(unlessMissing));

/** Creates the database and the bucket if they are missing. Answers the database's id. */
export async function ensureStorage(account: Account): Promise<string> {
  if (locationProblems[0]) throw new Refusal(`${locationProblems[0]}.`);
  const database = await findDatabase(account);
  if (!(await bucketExists(account))) {
    const misplaced = database && jurisdictionProblem(database);
    if (misplaced) throw new Refusal(misplaced);
    await create(account, `bucket ${bucketName}`, "/r2/buckets", { name: bucketName, locationHint: region });
  }
  const wanted = { name: databaseName, primary_location_hint: region, jurisdiction };
  return (
    database ?? (await create<DatabaseRecord>(account, `database ${databaseName}`, "/d1/database", wanted))
  ).uuid;
}

interface QueueRecord {
  queue_name: string;
  consumers?: { script?: string; script_name?: string; service?: string }[];
}

/** Each queue in wrangler.toml, with the Workers that consume it. One that is missing has no list. */
export async function findQueues(
  account: Account,
): Promise<{ name: string; consumers: string[] | undefined }[]> {
  const { producers, consumers } = config.queues;
  const found = [];
  for (const name of new Set([...producers, ...consumers].map(({ queue }) => queue))) {
    const { result } = await account.ask<QueueRecord[]>(`/queues?name=${name}`);
    const queue = result.find(({ queue_name }) => queue_name === name);
    const workers = queue?.consumers?.flatMap(
      (each) => each.script ?? each.script_name ?? each.service ?? [],
    );
    found.push({ name, consumers: queue && (workers ?? []) });
  }
  return found;
}

/** Wrangler would not create one that is only consumed. */
export async function ensureQueues(account: Account): Promise<void> {
  for (const { name, consumers } of await findQueues(account))
    if (!consumers) await create(account, `queue ${name}`, "/queues", { queue_name: name });
}

/** None, if there is no Worker yet. */
export async function workerSecretNames(account: Account): Promise<string[]> {
  const answer = await account.ask<{ name: string }[]>(secretsPath).catch(unlessMissing);
  return answer?.result.map(({ name }) => name) ?? [];
}

export async function putWorkerSecret(account: Account, name: string, text: string): Promise<void> {
  await account.ask(secretsPath, { method: "PUT", json: { name, text, type: "secret_text" } });
}

export async function deleteWorkerSecret(account: Account, name: string): Promise<void> {
  await account.ask(`${secretsPath}/${name}`, { method: "DELETE" }).catch(unlessMissing);
}
