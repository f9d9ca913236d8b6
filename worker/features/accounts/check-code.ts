import { and, eq, lt, sql } from "drizzle-orm";
import { audit } from "#worker/platform/audit/audit.ts";
import { precondition, type Statement } from "#worker/platform/db/statements.ts";
import { Failure } from "#worker/platform/failure.ts";
import type { Runtime } from "#worker/platform/runtime.ts";
import { unseal } from "#worker/platform/seal.ts";
import { giveBack, type Spent, trySpend } from "#worker/platform/throttle/throttle.ts";
import { hashOf, isRecoveryCode } from "./recovery-codes.ts";
import { appCounts, type Standing } from "./standing.ts";
import { recoveryCodes, secondFactors, sessions, users } from "./tables.ts";
import { isAppCode, stepOf, tidyCode } from "./totp.ts";

export const codeGuesses = (userId: string): string => `codes:${userId}`;

/**
 * Counted for the account, whatever the network. A recovery code is not counted, so that someone
 * guessing at app codes cannot keep the account's holder out.
 */
export function countCodeGuess(runtime: Runtime, userId: string, typed: string | null): Promise<Spent> {
  const group = codeGuesses(userId);
  const allowances = [
    { group, key: "burst", limit: 5, minutes: 15 },
    { group, key: "day", limit: 20, minutes: 24 * 60 },
  ];
  return trySpend(runtime, typed && isAppCode(tidyCode(typed)) ? allowances : [], "wrong codes");
}

export interface FactorUse {
  /** For the batch of the action that it permits, so that a refused action uses up no code. */
  statements: Statement[];
  /** The answer if their precondition fails. */
  refusal: Failure;
  /** If it was a recovery code. */
  recoveryHash?: string;
}

/**
 * Throws for a code that is missing or wrong. Whether a recovery code is right shows only in the batch.
 * `recovering` is a session that is replacing a factor. It may repeat its recovery code, which may have been the last.
 */
export async function checkCode(
  runtime: Runtime,
  standing: Standing,
  { typed, guess, recovering }: { typed: string | null; guess: Spent; recovering?: string },
  refusedAs: "unauthenticated" | "forbidden",
): Promise<FactorUse> {
  const { db, settings } = runtime;
  const userId = standing.account.id;
  const factor = appCounts(standing) && standing.factor;
  const ask = (message: string) => new Failure(refusedAs, `${message}.`, { fields: { code: message } });
  const evidence = { action: "code.refused", actorId: userId } as const;
  const refuse = (message: string) => ask(message).loggedAs(evidence);
  const noApp = "Use your passkey, or enter a recovery code";
  if (!typed) throw ask(factor ? "Enter the code from your authenticator app, or a recovery code" : noApp);
  const code = tidyCode(typed);

  if (!isAppCode(code)) {
    const unused = await isRecoveryCode(userId, code);
    const recoveryHash = hashOf(userId, code);
    const repeated = and(eq(sessions.id, recovering ?? ""), eq(sessions.recoveryHash, recoveryHash));
    const good = sql`exists (select 1 from ${recoveryCodes} where ${unused}) or exists (select 1 from ${sessions} where ${repeated})`;
    return {
      recoveryHash,
      statements: [
        precondition(db, users, and(eq(users.id, userId), sql`(${good})`)),
        db.delete(recoveryCodes).where(unused),
        audit(db, { actorId: userId, action: "recovery_code.used" }),
      ],
      refusal: refuse(
        factor
          ? "That is neither a six-digit code nor an unused recovery code"
          : "That is not an unused recovery code",
      ),
    };
  }

  if (!factor) throw refuse(`An app's code does not open this account. ${noApp}`);
  if (guess.refusal) throw guess.refusal.loggedAs({ ...evidence, reason: "too many wrong codes" });
  const step = stepOf(unseal(settings, factor.sealedSecret), code);
  if (step === undefined) throw refuse("That code is not correct");
  const refusal = refuse("That code has been used. Wait for your app to show the next one");
  if (step <= factor.lastStep) throw refusal;
  giveBack(runtime, guess);
  const unused = and(eq(secondFactors.id, factor.id), lt(secondFactors.lastStep, step));
  return {
    statements: [
      precondition(db, secondFactors, unused),
      db.update(secondFactors).set({ lastStep: step }).where(unused),
    ],
    refusal,
  };
}
