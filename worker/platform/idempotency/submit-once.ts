import { subDays } from "date-fns/subDays";
import { eq, lt } from "drizzle-orm";
import type { Statement } from "../db/statements.ts";
import { pseudonym } from "../digests.ts";
import { Failure } from "../failure.ts";
import { dataSecrets } from "../keys.ts";
import type { Runtime } from "../runtime.ts";
import { idempotencyKeys } from "./tables.ts";

/** Who sent a public form. */
export interface Sender {
  userId: string | undefined;
  network: string;
  idempotencyKey: string | undefined;
  turnstileToken?: string;
}

const keptDays = 30;

/** Goes first in the batch that stores the record, so that a repeat fails that batch. */
export type ClaimKey = (recordId: string) => Statement[];

export const keyReused = "This Idempotency-Key was already used with a different body.";

/**
 * Runs `store`. If it fails for any reason and the key has been used, this was a repeat: the slot that is
 * "taken" may have been taken by the first try. Then `repeat` answers instead.
 */
export async function underKey<Result>(
  { db, settings }: Runtime,
  { key, content }: { key: string | undefined; content: object },
  store: (claimKey: ClaimKey) => Promise<Result>,
  repeat: (first: { recordId: string; sameContent: boolean }) => Result | Promise<Result>,
): Promise<Result> {
  if (!key) return store(() => []);
  const fingerprints = dataSecrets(settings).map((secret) => pseudonym(secret, JSON.stringify(content)));
  const [fingerprint = ""] = fingerprints;
  try {
    return await store((recordId) => [db.insert(idempotencyKeys).values({ key, fingerprint, recordId })]);
  } catch (error) {
    const first = await db.select().from(idempotencyKeys).where(eq(idempotencyKeys.key, key)).get();
    if (!first) throw error;
    return repeat({ recordId: first.recordId, sameContent: fingerprints.includes(first.fingerprint) });
  }
}

/** For a public form. Answers the record's id. */
export function submitOnce(
  runtime: Runtime,
  sender: Sender,
  content: object,
  store: (claimKey: ClaimKey) => Promise<string>,
): Promise<string> {
  return underKey(runtime, { key: sender.idempotencyKey, content }, store, ({ recordId, sameContent }) => {
    if (!sameContent) throw new Failure("conflict", keyReused, { keyUsed: true });
    return recordId;
  });
}

export async function forgetOldIdempotencyKeys({ db }: Runtime, now: Date): Promise<void> {
  await db.delete(idempotencyKeys).where(lt(idempotencyKeys.createdAt, subDays(now, keptDays)));
}
