// A sealed value is its key's id, a colon, and in base64 a nonce, a tag and the encrypted text.
import { createCipheriv, createDecipheriv, randomBytes } from "node:crypto";
import type { SQL } from "drizzle-orm";
import type { SQLiteColumn, SQLiteTable } from "drizzle-orm/sqlite-core";
import { derivedKey } from "./digests.ts";
import { Failure } from "./failure.ts";
import { dataSecrets, keyId } from "./keys.ts";
import type { SiteSettings } from "./settings.ts";

/** Where a feature keeps sealed values, so that a rotation can seal them again. */
export interface SealedValues {
  table: SQLiteTable & { id: SQLiteColumn };
  value: SQLiteColumn | SQL;
  /** What to set in a row, to store this in place of its value. */
  stored: (sealed: string, clear: { text: string; settings: SiteSettings }) => Record<string, unknown>;
  /** Narrows a large table to the rows that can have one. */
  among?: SQL;
}

/** How every value that is sealed from now on begins. */
export const sealPrefix = (settings: SiteSettings): string => `${keyId(dataSecrets(settings)[0])}:`;

/** Encrypts a secret for storage, so that a copy of the database does not give it away. */
export function seal(settings: SiteSettings, text: string): string {
  const nonce = randomBytes(12);
  const cipher = createCipheriv("aes-256-gcm", derivedKey(dataSecrets(settings)[0], "seal"), nonce);
  const body = Buffer.concat([cipher.update(text, "utf8"), cipher.final()]);
  return sealPrefix(settings) + Buffer.concat([nonce, cipher.getAuthTag(), body]).toString("base64");
}

function openWith(secret: string, bytes: Buffer): string | undefined {
  try {
    const decipher = createDecipheriv("aes-256-gcm", derivedKey(secret, "seal"), bytes.subarray(0, 12), {
      authTagLength: 16,
    });
    decipher.setAuthTag(bytes.subarray(12, 28));
    return Buffer.concat([decipher.update(bytes.subarray(28)), decipher.final()]).toString("utf8");
  } catch {
    return undefined;
  }
}

/** Nothing if its key is gone, or it was changed. A value from before keys had ids is tried with each. */
export function tryUnseal(settings: SiteSettings, sealed: string): string | undefined {
  const [body = "", id] = sealed.split(":").reverse();
  return dataSecrets(settings)
    .filter((secret) => id === undefined || id === keyId(secret))
    .map((secret) => openWith(secret, Buffer.from(body, "base64")))
    .find((text) => text !== undefined);
}

export function unseal(settings: SiteSettings, sealed: string): string {
  const text = tryUnseal(settings, sealed);
  if (text !== undefined) return text;
  throw new Failure(
    "misconfigured",
    "The setting DATA_SECRET is not the one that this data was stored with.",
  );
}
