import { addMinutes } from "date-fns/addMinutes";
import { and, eq, gt, sql } from "drizzle-orm";
import type { Proof } from "#contracts/accounts.ts";
import { commitOr } from "#worker/platform/commit.ts";
import { precondition, type Statement } from "#worker/platform/db/statements.ts";
import { Failure, invalidField } from "#worker/platform/failure.ts";
import type { Runtime } from "#worker/platform/runtime.ts";
import { seal, unseal } from "#worker/platform/seal.ts";
import { lift, trySpend } from "#worker/platform/throttle/throttle.ts";
import { announce } from "./account-mail.ts";
import { codeGuesses } from "./check-code.ts";
import { confirmIdentity, requireVerified } from "./confirm-identity.ts";
import type { Admission } from "./cookies.ts";
import { renewCredentials } from "./credentials.ts";
import { dropCodesWithLastFactor, newRecoveryCodes } from "./recovery-codes.ts";
import { type Caller, endSessions } from "./sessions.ts";
import { passkeys, secondFactors, sessions } from "./tables.ts";
import { newSecret, stepOf, tidyCode } from "./totp.ts";

const offerMinutes = 15;

const dropApp = (runtime: Runtime, userId: string): Statement[] => [
  runtime.db.delete(secondFactors).where(eq(secondFactors.userId, userId)),
  dropCodesWithLastFactor(runtime.db, userId),
  lift(runtime, codeGuesses(userId)),
];

export const dropFactors = (runtime: Runtime, userId: string): Statement[] => [
  runtime.db.delete(passkeys).where(eq(passkeys.userId, userId)),
  ...dropApp(runtime, userId),
];

/** Whether their app is all that meets the rule for the team. */
export const mustKeepFactor = ({ runtime, user }: Caller, ownPasskeys: number): boolean =>
  runtime.settings.REQUIRE_STAFF_MFA && user.role !== "member" && ownPasskeys === 0;

const notSetUp = (): Failure => new Failure("conflict", "Two-step sign-in is not set up.");

/** A new secret for an app. Nothing changes, and any old factor still holds, until a code from it is confirmed. */
export async function offerFactor(caller: Caller, proof: Proof): Promise<{ uri: string; secret: string }> {
  const {
    runtime: { db, settings },
    user,
    sessionId,
  } = caller;
  requireVerified(user, "set up two-step sign-in");
  const confirmed = await confirmIdentity(caller, proof);
  const offer = newSecret(user.email);
  await confirmed.commit([
    db
      .update(sessions)
      .set({
        offeredSecret: seal(settings, offer.secret),
        offerExpiresAt: addMinutes(new Date(), offerMinutes),
      })
      .where(eq(sessions.id, sessionId)),
  ]);
  return offer;
}

/** Answers the recovery codes, which are never shown again. */
export async function confirmFactor(
  caller: Caller,
  code: string,
): Promise<{ codes: string[]; admission: Admission }> {
  const { runtime, user, sessionId } = caller;
  const { db, settings } = runtime;
  const live = and(eq(sessions.id, sessionId), gt(sessions.offerExpiresAt, new Date()));
  const onlyIf = sql`exists (select 1 from ${sessions} where ${live})`;
  const [session, guess] = await Promise.all([
    db.select().from(sessions).where(live).get(),
    trySpend(
      runtime,
      [{ group: codeGuesses(user.id), key: "first", limit: 8, minutes: 15, onlyIf }],
      "wrong codes",
    ),
  ]);
  const sealedSecret = session?.offeredSecret;
  const lapsed = new Failure(
    "conflict",
    `There is no set-up to finish: one lasts ${offerMinutes} minutes. Start again.`,
  );
  if (!sealedSecret) throw lapsed;

  if (guess.refusal) throw guess.refusal;
  const lastStep = stepOf(unseal(settings, sealedSecret), tidyCode(code));
  if (lastStep === undefined)
    throw invalidField("code", "That code is not correct. Check that your phone's clock is right");

  const { codes, statements } = newRecoveryCodes(db, user.id);
  const renewed = renewCredentials(caller, { enrolled: true });
  await commitOr(
    runtime,
    [
      precondition(db, sessions, and(live, eq(sessions.offeredSecret, sealedSecret))),
      ...dropApp(runtime, user.id),
      db.insert(secondFactors).values({ userId: user.id, sealedSecret, lastStep }),
      ...statements,
      ...renewed.statements,
      ...announce(caller, "factor.enrolled", "An authenticator app was set up for your account"),
    ],
    lapsed,
  );
  return { codes, admission: renewed.admission };
}

export async function removeFactor(
  caller: Caller,
  proof: Proof,
): Promise<{ admission: Admission; enrolled: boolean }> {
  const { runtime, user } = caller;
  const confirmed = await confirmIdentity(caller, proof);
  const ownPasskeys = confirmed.standing.passkeys;
  if (mustKeepFactor(caller, ownPasskeys))
    throw new Failure("forbidden", "Staff must keep two-step sign-in. You can replace the app instead.");
  if (!confirmed.standing.factor) throw notSetUp();
  const enrolled = ownPasskeys > 0;
  const { admission, statements } = renewCredentials(caller, { enrolled });
  const news = enrolled ? "The authenticator app was removed from" : "Two-step sign-in was turned off for";
  await confirmed.commit([
    ...dropApp(runtime, user.id),
    ...statements,
    ...announce(caller, "factor.removed", `${news} your account`),
  ]);
  return { admission, enrolled };
}

/** Other sessions end, since one may have been opened with a code that was stolen. */
export async function renewRecoveryCodes(caller: Caller, proof: Proof): Promise<string[]> {
  const { runtime, user, sessionId } = caller;
  const confirmed = await confirmIdentity(caller, proof);
  if (!confirmed.enrolled) throw notSetUp();
  const { codes, statements } = newRecoveryCodes(runtime.db, user.id);
  await confirmed.commit([
    ...statements,
    endSessions(runtime.db, user.id, sessionId),
    ...announce(caller, "recovery_codes.renewed", "New recovery codes were made for your account"),
  ]);
  return codes;
}
