import { createHash, createHmac, hkdfSync, timingSafeEqual } from "node:crypto";

export function sha256(data: string | Uint8Array): string {
  return createHash("sha256").update(data).digest("base64url");
}

/** Stands for an email or network address in a table, and cannot be reversed by guessing. */
export function pseudonym(secret: string, text: string): string {
  return createHmac("sha256", secret).update(`pseudonym:${text}`).digest("base64url");
}

/** Tells one long random secret from another, and gives nothing of it away. */
export const fingerprint = (secret: string): string => pseudonym(secret, "fingerprint");

export function sameSecret(given: string, expected: string): boolean {
  return timingSafeEqual(Buffer.from(sha256(given)), Buffer.from(sha256(expected)));
}

/** A key for one use, so that what is made for one purpose is worthless for another. */
export const derivedKey = (secret: string, purpose: string): Buffer =>
  Buffer.from(hkdfSync("sha256", secret, "", purpose, 32));
