// A long code has 120 bits, and so needs no slow hash. Earlier releases made short ones, of 80. Their stored hashes
// are stretched, which takes no knowledge of the code, when their account next signs in or the cron gets to it.
import { and, eq, inArray, type SQL, sql } from "drizzle-orm";
import { Secret } from "otpauth";
import type { Database, Statement } from "#worker/platform/db/statements.ts";
import { sha256 } from "#worker/platform/digests.ts";
import type { Runtime } from "#worker/platform/runtime.ts";
import { stretch } from "./passwords.ts";
import { passkeys, recoveryCodes, secondFactors } from "./tables.ts";
import { tidyCode } from "./totp.ts";

const shortLength = 16;

const hashOf = (userId: string, code: string): string => sha256(`${userId}:${tidyCode(code)}`);

// Its cost is spelled out because these hashes do not record one. An account's id has 74 random bits.
const stretched = async (userId: string, hash: string): Promise<string> =>
  (await stretch(hash, Buffer.from(userId), { N: 32_768, r: 8, p: 3 })).toString("base64url");

const dropRecoveryCodes = (db: Database, userId: string): Statement =>
  db.delete(recoveryCodes).where(eq(recoveryCodes.userId, userId));

/** For after a factor's removal. The codes stay while they have another to stand in for. */
export const dropCodesWithLastFactor = (db: Database, userId: string): Statement =>
  db.delete(recoveryCodes).where(
    sql`${eq(recoveryCodes.userId, userId)}
      and not exists (select 1 from ${passkeys} where ${eq(passkeys.userId, userId)})
      and not exists (select 1 from ${secondFactors} where ${eq(secondFactors.userId, userId)})`,
  );

interface Issued {
  codes: string[];
  statements: Statement[];
}

function tenCodes(db: Database, userId: string): Issued {
  const codes = Array.from({ length: 10 }, () =>
    new Secret({ size: 15 }).base32.toLowerCase().replace(/.{4}(?!$)/g, "$&-"),
  );
  const rows = codes.map((code) => ({ userId, codeHash: hashOf(userId, code), form: "long" as const }));
  return { codes, statements: [db.insert(recoveryCodes).values(rows)] };
}

/** In place of any earlier ones. */
export function newRecoveryCodes(db: Database, userId: string): Issued {
  const { codes, statements } = tenCodes(db, userId);
  return { codes, statements: [dropRecoveryCodes(db, userId), ...statements] };
}

const enoughToRecover = 2;

/**
 * For a sign-in by a recovery code. Replacing the lost factor takes another code, and that may go wrong once.
 * The old ones stay, in case the answer that holds these is lost.
 */
export async function topUpCodes(db: Database, userId: string): Promise<Issued | undefined> {
  const left = (await db.$count(recoveryCodes, eq(recoveryCodes.userId, userId))) - 1;
  return left < enoughToRecover ? tenCodes(db, userId) : undefined;
}

export async function isRecoveryCode(userId: string, code: string): Promise<SQL | undefined> {
  const hash = hashOf(userId, code);
  const hashes = code.length === shortLength ? [hash, await stretched(userId, hash)] : [hash];
  return and(eq(recoveryCodes.userId, userId), inArray(recoveryCodes.codeHash, hashes));
}

export async function stretchShortCodes(db: Database, userId: string): Promise<void> {
  const short = and(eq(recoveryCodes.userId, userId), eq(recoveryCodes.form, "short"));
  for (const { codeHash } of await db.select().from(recoveryCodes).where(short)) {
    await db
      .update(recoveryCodes)
      .set({ codeHash: await stretched(userId, codeHash), form: "stretched" })
      .where(and(short, eq(recoveryCodes.codeHash, codeHash)));
  }
}

/** One account a run, for those that never sign in. */
export async function stretchForgottenCodes({ db }: Runtime): Promise<void> {
  const [code] = await db.select().from(recoveryCodes).where(sql`${recoveryCodes.form} = 'short'`).limit(1);
  if (code) await stretchShortCodes(db, code.userId);
}
