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

function encrypt(key: Buffer, text: string, context = ""): string {
  const nonce = randomBytes(12);
  const cipher = createCipheriv("aes-256-gcm", key, nonce);
  if (context) cipher.setAAD(Buffer.from(context));
  const body = Buffer.concat([cipher.update(text, "utf8"), cipher.final()]);
  return Buffer.concat([nonce, cipher.getAuthTag(), body]).toString("base64");
}

function decrypt(key: Buffer, encrypted: string, context = ""): string | undefined {
  try {
    const bytes = Buffer.from(encrypted, "base64");
    const decipher = createDecipheriv("aes-256-gcm", key, bytes.subarray(0, 12), { authTagLength: 16 });
    if (context) decipher.setAAD(Buffer.from(context));
    decipher.setAuthTag(bytes.subarray(12, 28));
    return Buffer.concat([decipher.update(bytes.subarray(28)), decipher.final()]).toString("utf8");
  } catch {
    return undefined;
  }
}

/** Encrypts a secret for storage, so that a copy of the database does not give it away. */
export const seal = (settings: SiteSettings, text: string): string =>
  sealPrefix(settings) + encrypt(derivedKey(dataSecrets(settings)[0], "seal"), text);

/** Nothing if its key is gone, or it was changed. A value from before keys had ids is tried with each. */
export function tryUnseal(settings: SiteSettings, sealed: string): string | undefined {
  const [body = "", id] = sealed.split(":").reverse();
  return dataSecrets(settings)
    .filter((secret) => id === undefined || id === keyId(secret))
    .map((secret) => decrypt(derivedKey(secret, "seal"), body))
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

/** A key of one record's own. Only `sealed` is stored, so a rotation has that alone to seal again. */
export interface OwnKey {
  bytes: Buffer<ArrayBuffer>;
  sealed: string;
  /** `context` says what the text is and whose, so that it cannot be moved to another place and still open. */
  lock(value: unknown, context: string): string;
  unlock<Value>(locked: string, context: string): Value;
}

export function openOwnKey(settings: SiteSettings, sealed: string): OwnKey {
  const bytes = Buffer.from(unseal(settings, sealed), "base64");
  return {
    bytes,
    sealed,
    lock: (value, context) => encrypt(bytes, JSON.stringify(value), context),
    unlock(locked, context) {
      const text = decrypt(bytes, locked, context);
      if (text === undefined) throw new Error(`An encrypted value has been changed: ${context}`);
      return JSON.parse(text);
    },
  };
}

export const newOwnKey = (settings: SiteSettings): OwnKey =>
  openOwnKey(settings, seal(settings, randomBytes(32).toString("base64")));
