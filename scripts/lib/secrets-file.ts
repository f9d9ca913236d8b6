import { existsSync, globSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { Refusal } from "./command.ts";

export type Secrets = Record<string, string | undefined>;

/** Cloudflare never shows a secret again, so this is the only copy of the deployed site's. */
export const deployedSecretsFile = (): string => resolve(process.env.SECRETS_FILE || ".secrets.json");

export function readSecrets(file: string): Secrets {
  try {
    return existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : {};
  } catch {
    throw new Refusal(`${file} cannot be read as JSON.`);
  }
}

export const dataSecretsIn = ({ NEXT_DATA_SECRET, DATA_SECRET }: Secrets): string[] =>
  [NEXT_DATA_SECRET, DATA_SECRET].flatMap((secret) => secret || []);

export function saveSecrets(file: string, secrets: Secrets): void {
  const before = readSecrets(file);
  const after = { ...before, ...secrets };
  // An earlier backup may still need the one that is being replaced.
  if (dataSecretsIn(before).some((secret) => !dataSecretsIn(after).includes(secret))) {
    const { DATA_SECRET, NEXT_DATA_SECRET } = before;
    writeFileSync(`${file}.until-${Date.now()}`, JSON.stringify({ DATA_SECRET, NEXT_DATA_SECRET }), {
      mode: 0o600,
    });
  }
  // In one step, so that an interruption cannot leave half of the only copy.
  writeFileSync(`${file}.new`, `${JSON.stringify(after, null, 2)}\n`, { mode: 0o600 });
  renameSync(`${file}.new`, file);
}

export const forgetSecrets = (file: string, names: string[]): void =>
  saveSecrets(file, Object.fromEntries(names.map((name) => [name, undefined])));

/** Every data secret that a file holds or once held, the newest first. */
export function everyDataSecret(file: string): string[] {
  const earlier = globSync(`${basename(file)}.until-*`, { cwd: dirname(file) })
    .toSorted()
    .reverse();
  return [file, ...earlier.map((name) => join(dirname(file), name))].flatMap((one) =>
    dataSecretsIn(readSecrets(one)),
  );
}
