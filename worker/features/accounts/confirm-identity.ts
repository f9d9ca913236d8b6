import { eq } from "drizzle-orm";
import type { Proof } from "#contracts/accounts.ts";
import type { Assertion } from "#contracts/passkeys.ts";
import type { Statement } from "#worker/platform/db/statements.ts";
import { Failure } from "#worker/platform/failure.ts";
import type { User } from "#worker/platform/http/context.ts";
import { giveBack, trySpend } from "#worker/platform/throttle/throttle.ts";
import { checkCode, countCodeGuess, type FactorUse } from "./check-code.ts";
import { notAccepted, type Passkey, passkeyOf, verifyAssertion } from "./passkeys/ceremony.ts";
import { passwordGuesses, verifyPassword } from "./passwords.ts";
import { type Caller, commitIfSignedIn } from "./sessions.ts";
import { isEnrolled, readStanding, type Standing } from "./standing.ts";
import { users } from "./tables.ts";

interface Confirmed {
  enrolled: boolean;
  standing: Standing;
  /** Makes the change and uses up the code together. The proof is not complete until this succeeds. */
  commit(statements: Statement[]): Promise<void>;
}

/** Or a stranger could register an address and lock its holder out of it. */
export function requireVerified(user: User, deed: string): void {
  if (!user.verified) throw new Failure("forbidden", `Confirm your email address before you ${deed}.`);
}

export async function confirmPassword({ runtime, user }: Caller, password: string): Promise<Standing> {
  const allowance = { group: passwordGuesses(user.email), key: `proof:${user.id}`, limit: 8, minutes: 15 };
  const [standing, guess] = await Promise.all([
    readStanding(runtime.db, eq(users.id, user.id)),
    trySpend(runtime, [allowance], "wrong passwords"),
  ]);
  if (guess.refusal) throw guess.refusal.loggedAs({ action: "proof.failed", reason: "too many attempts" });
  if (!(await verifyPassword(password, standing?.password?.hash)) || !standing) {
    const message = "That is not your current password";
    const failure = new Failure("forbidden", `${message}.`, { fields: { password: message } });
    throw failure.loggedAs({ action: "proof.failed", reason: "wrong password" });
  }
  giveBack(runtime, guess);
  return standing;
}

async function checkPasskey(
  caller: Caller,
  passkey: Passkey | undefined,
  assertion: Assertion,
): Promise<FactorUse> {
  const { runtime, user, sessionId } = caller;
  const refusal = new Failure("forbidden", notAccepted).loggedAs({
    action: "proof.failed",
    reason: "passkey",
  });
  const statements =
    passkey?.userId === user.id && (await verifyAssertion(runtime, `proof:${sessionId}`, passkey, assertion));
  if (!statements) throw refusal;
  return { statements, refusal };
}

/** Throws unless given the current password, and a code or a passkey if enrolled. It takes one trip to the database. */
export async function confirmIdentity(caller: Caller, proof: Proof): Promise<Confirmed> {
  const { runtime, user } = caller;
  const code = proof.passkey ? null : proof.code;
  const counting = countCodeGuess(runtime, user.id, code);
  const [standing, guess, passkey] = await Promise.all([
    confirmPassword(caller, proof.password).catch(async (error: unknown) => {
      // The code was never looked at.
      giveBack(runtime, await counting);
      throw error;
    }),
    counting,
    proof.passkey && passkeyOf(runtime, proof.passkey),
  ]);
  const enrolled = isEnrolled(standing);
  let use: FactorUse | undefined;
  if (proof.passkey) use = await checkPasskey(caller, passkey, proof.passkey);
  else if (enrolled) use = await checkCode(runtime, standing, { typed: code, guess }, "forbidden");
  return {
    enrolled,
    standing,
    commit: (statements) =>
      commitIfSignedIn(caller, [...(use?.statements ?? []), ...statements], use?.refusal),
  };
}
