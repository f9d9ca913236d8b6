import { randomBytes, scrypt, timingSafeEqual } from "node:crypto";
import { minimumPassword } from "#contracts/limits.ts";
import type { Database, Statement } from "#worker/platform/db/statements.ts";
import { invalidField } from "#worker/platform/failure.ts";
import type { User } from "#worker/platform/http/context.ts";
import { firm } from "#worker/platform/site.ts";
import type { Password } from "./tables.ts";
import { passwords } from "./tables.ts";

interface Cost {
  N: number;
  r: number;
  p: number;
}

// The least memory that ASVS allows: 32 MB, of a Worker's 128. Each hash records its own cost, so this can rise.
const cost: Cost = { N: 32_768, r: 8, p: 3 };

/** The group of allowances for wrong passwords at one account, which a reset lifts. */
export const passwordGuesses = (email: string): string => `passwords:${email}`;

export function stretch(secret: string, salt: Buffer, options = cost): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    scrypt(secret, salt, 32, { ...options, maxmem: 64 * 1024 * 1024 }, (error, key) =>
      error ? reject(error) : resolve(key),
    );
  });
}

async function hashPassword(password: string, salt: Buffer = randomBytes(16)): Promise<string> {
  const key = await stretch(password, salt);
  return ["scrypt", cost.N, cost.r, cost.p, salt.toString("base64url"), key.toString("base64url")].join("$");
}

function partsOf(hash: string): { cost: Cost; salt: Buffer; key: Buffer } {
  const [, N, r, p, salt = "", key = ""] = hash.split("$");
  return {
    cost: { N: Number(N), r: Number(r), p: Number(p) },
    salt: Buffer.from(salt, "base64url"),
    key: Buffer.from(key, "base64url"),
  };
}

type Holder = Pick<User, "role" | "fullName" | "email">;

async function weaknessFor({ fullName, email }: Holder, password: string): Promise<string | undefined> {
  const { weaknessOf } = await import("#contracts/password-strength.ts");
  const { name, shortName, legalName } = firm();
  return weaknessOf(password, [name, shortName, legalName, fullName, email]);
}

/** Refuses, under `field`, one that its holder's role may not have. A form's schema cannot know that. */
export async function newPassword(password: string, holder: Holder, field = "password"): Promise<Password> {
  const minimum = minimumPassword[holder.role];
  if (password.length < minimum) throw invalidField(field, `Password must be at least ${minimum} characters`);
  const weakness = await weaknessFor(holder, password);
  if (weakness && holder.role !== "member")
    throw invalidField(field, `${weakness}. Try four unrelated words instead`);
  const short = password.length < minimumPassword.staff;
  return { hash: await hashPassword(password), short, weak: Boolean(weakness) };
}

/**
 * The same password at today's cost, given that it is right. The salt is kept, so that two sign-ins at once
 * agree. One that a colleague already has is not judged, which could shut them and their scripts out.
 */
export async function strengthened(password: string, stored: Password, holder: Holder): Promise<Password> {
  const { hash, short, weak } = stored;
  const was = partsOf(hash);
  if (was.cost.N >= cost.N) return { hash, short, weak };
  const isWeak = holder.role === "member" && Boolean(await weaknessFor(holder, password));
  return { hash: await hashPassword(password, was.salt), short, weak: isWeak };
}

export const storePassword = (db: Database, userId: string, password: Password): Statement =>
  db
    .insert(passwords)
    .values({ userId, ...password })
    .onConflictDoUpdate({ target: passwords.userId, set: password });

/** With no stored hash it does the same work, so that timing does not say which accounts exist. */
export async function verifyPassword(password: string, stored: string | undefined): Promise<boolean> {
  if (!stored) {
    await hashPassword(password);
    return false;
  }
  const was = partsOf(stored);
  // The releases that hashed at the lower cost also normalised what was typed.
  const typed = was.cost.N < 32_768 ? password.normalize("NFKC") : password;
  return timingSafeEqual(await stretch(typed, was.salt, was.cost), was.key);
}
