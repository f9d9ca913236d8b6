import { fingerprint } from "../../worker/platform/digests.ts";
import { randomToken } from "../../worker/platform/tokens.ts";
import { Refusal } from "../lib/command.ts";
import { deployedSecretsFile, readSecrets, type Secrets, saveSecrets } from "../lib/secrets-file.ts";

interface Situation {
  /** From the environment. */
  given: Secrets;
  onWorker: string[];
  /** Of the DATA_SECRET that the database was written with. */
  needed: string | undefined;
  /** Of its NEXT_DATA_SECRET, during a rotation. */
  neededNext?: string | undefined;
  hasOwner: boolean;
}

/** Nothing means that the Worker keeps its own. It is never given one that its data was not written with. */
export function dataSecret({ given, onWorker, needed }: Omit<Situation, "hasOwner">): string | undefined {
  const saved = readSecrets(deployedSecretsFile());
  const isOnWorker = onWorker.includes("DATA_SECRET");
  if (!needed) return isOnWorker ? undefined : (given.DATA_SECRET ?? saved.DATA_SECRET ?? randomToken());
  const secret = given.DATA_SECRET ?? saved.DATA_SECRET;
  if (secret && fingerprint(secret) === needed) return secret;
  if (isOnWorker && !given.DATA_SECRET) return undefined;
  throw new Refusal(
    `This database was written with a DATA_SECRET that ${given.DATA_SECRET ? "is not the one given" : "the Worker lacks"}. ` +
      "Give the right one in the environment. If it is lost, see docs/operations.md.",
  );
}

/** For a Worker that is made in the middle of a rotation, as after a restore. */
function nextDataSecret({ given, onWorker, neededNext }: Situation): string | undefined {
  if (!neededNext || onWorker.includes("NEXT_DATA_SECRET")) return undefined;
  const secret = given.NEXT_DATA_SECRET ?? readSecrets(deployedSecretsFile()).NEXT_DATA_SECRET;
  if (secret && fingerprint(secret) === neededNext) return secret;
  throw new Refusal(
    "This database is in the middle of a rotation, and the Worker lacks its NEXT_DATA_SECRET. Give that in the environment.",
  );
}

/** What to upload. Those that could not be made again are saved before they leave this machine. */
export function chooseSecrets(situation: Situation): Secrets {
  const { given, onWorker, hasOwner } = situation;
  const file = deployedSecretsFile();
  const saved = readSecrets(file);
  const DATA_SECRET = dataSecret(situation);
  // Sent each time until it is used, so that the link we print is sure to work.
  const SETUP_TOKEN = hasOwner ? undefined : (given.SETUP_TOKEN ?? saved.SETUP_TOKEN ?? randomToken());
  const SESSION_SECRET =
    given.SESSION_SECRET ?? (onWorker.includes("SESSION_SECRET") ? undefined : randomToken());
  if (DATA_SECRET) saveSecrets(file, { DATA_SECRET });
  if (SETUP_TOKEN) saveSecrets(file, { SETUP_TOKEN });
  return { ...given, DATA_SECRET, NEXT_DATA_SECRET: nextDataSecret(situation), SETUP_TOKEN, SESSION_SECRET };
}
