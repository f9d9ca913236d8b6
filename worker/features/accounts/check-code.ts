import { and, eq, lt } from "drizzle-orm";
import { audit } from "#worker/platform/audit/audit.ts";
import { precondition, type Statement } from "#worker/platform/db/statements.ts";
import { Failure } from "#worker/platform/failure.ts";
import type { Runtime } from "#worker/platform/runtime.ts";
import { unseal } from "#worker/platform/seal.ts";
import { giveBack, type Spent, trySpend } from "#worker/platform/throttle/throttle.ts";
import { isRecoveryCode } from "./recovery-codes.ts";
import { appCounts, type Standing } from "./standing.ts";
import { recoveryCodes, secondFactors } from "./tables.ts";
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
}

/** Throws for a code that is missing or wrong. Whether a recovery code is right shows only in the batch. */
export async function checkCode(
  runtime: Runtime,
  standing: Standing,
  { typed, guess }: { typed: string | null; guess: Spent },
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
    return {
      statements: [
        precondition(db, recoveryCodes, unused),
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
