import { and, eq, inArray, not, sql } from "drizzle-orm";
import type { Login } from "#contracts/accounts.ts";
import type { Assertion } from "#contracts/passkeys.ts";
import { commitOr } from "#worker/platform/commit.ts";
import { precondition, type Statement } from "#worker/platform/db/statements.ts";
import { pseudonym } from "#worker/platform/digests.ts";
import { Failure } from "#worker/platform/failure.ts";
import { sessionSecrets } from "#worker/platform/keys.ts";
import type { Runtime } from "#worker/platform/runtime.ts";
import { type Allowance, giveBack, trySpend } from "#worker/platform/throttle/throttle.ts";
import { accountMail, announce } from "./account-mail.ts";
import { checkCode, countCodeGuess, type FactorUse } from "./check-code.ts";
import { newDeviceNotice } from "./emails.ts";
import { notAccepted, passkeyOf, verifyAssertion } from "./passkeys/ceremony.ts";
import { passwordGuesses, storePassword, strengthened, verifyPassword } from "./passwords.ts";
import { stretchShortCodes, topUpCodes } from "./recovery-codes.ts";
import { type Arrival, openSession } from "./sessions.ts";
import type { Source } from "./source.ts";
import { isEnrolled, readStanding, type Standing } from "./standing.ts";
import { familiarNetworks, passkeys, passwords, users } from "./tables.ts";
import { isAppCode, tidyCode } from "./totp.ts";

const minutes = 15;

/**
 * Strangers share one allowance for each account. A browser or network that has signed in before has
 * its own, so strangers can slow each other down but cannot keep the owner out. The narrow allowance
 * comes before the shared one, so that a single network cannot use up the whole of it.
 */
function allowances({ settings }: Runtime, email: string, { network, browser }: Source): Allowance[] {
  const known = browser
    ? sql`exists (select 1 from ${users} where ${and(eq(users.id, browser.userId), eq(users.email, email))}
        and ${users.browserStamp} is ${browser.stamp})`
    : sql`0`;
  const hashes = sessionSecrets(settings).map((secret) => pseudonym(secret, network));
  const familiar = sql`exists (select 1 from ${users} join ${familiarNetworks} on ${eq(familiarNetworks.userId, users.id)}
    where ${and(eq(users.email, email), inArray(familiarNetworks.network, hashes))})`;
  const group = passwordGuesses(email);
  return [
    ...(browser ? [{ group, key: `browser:${browser.id}`, limit: 8, minutes, onlyIf: known }] : []),
    { group, key: `address:${network}`, limit: 8, minutes, onlyIf: not(known) },
    { key: `login:address:${network}`, limit: 60, minutes, onlyIf: not(known) },
    { group, key: "strangers", limit: 20, minutes, onlyIf: and(not(known), not(familiar)) },
  ];
}

async function signIn(
  runtime: Runtime,
  standing: Standing,
  source: Source,
  { statements, refusal, byPasskey = false }: FactorUse & { byPasskey?: boolean },
): Promise<Arrival> {
  const { id, email, browserStamp } = standing.account;
  const session = openSession(runtime, standing, source, { byPasskey });
  const known = source.browser?.userId === id && source.browser.stamp === browserStamp;
  const notice = (): Statement =>
    accountMail(runtime, {
      kind: "session.new_device",
      to: email,
      letter: newDeviceNotice(source, runtime.settings.SITE_URL),
    });
  await commitOr(runtime, [...statements, ...session.statements, ...(known ? [] : [notice()])], refusal);
  if (isEnrolled(standing)) runtime.defer("recovery_codes.not_stretched", stretchShortCodes(runtime.db, id));
  return session.arrival;
}

const failed = (failure: Failure, standing: Standing | undefined, reason: string): Failure =>
  failure.loggedAs({ action: "sign_in.failed", subjectId: standing?.account.id, reason });

export async function logIn(
  runtime: Runtime,
  { email, password, code }: Login,
  source: Source,
): Promise<{ arrival: Arrival; recoveryCodes: string[] | undefined }> {
  const { db } = runtime;
  const [found, passwordGuess] = await Promise.all([
    readStanding(db, eq(users.email, email)),
    trySpend(runtime, allowances(runtime, email, source), "failed sign-ins"),
  ]);
  if (passwordGuess.refusal) throw failed(passwordGuess.refusal, found, "too many attempts");

  const correct = await verifyPassword(password, found?.password?.hash);
  const incorrect = failed(
    new Failure("unauthenticated", "The email or password is not correct."),
    found,
    found ? "wrong password" : "no such account",
  );
  if (!found?.password || !correct) throw incorrect;
  // Before the code, because being asked for one is no failure, and wrong ones have an allowance of their own.
  giveBack(runtime, passwordGuess);

  const { account, password: stored } = found;
  const guess = isEnrolled(found) && (await countCodeGuess(runtime, account.id, code));
  const use = guess ? await checkCode(runtime, found, { typed: code, guess }, "unauthenticated") : undefined;
  const more = use && code && !isAppCode(tidyCode(code)) ? await topUpCodes(db, account.id) : undefined;
  const stronger = await strengthened(password, stored, account);
  const samePassword = and(
    eq(passwords.userId, account.id),
    inArray(passwords.hash, [stored.hash, stronger.hash]),
  );
  const arrival = await signIn(runtime, { ...found, password: stronger }, source, {
    statements: [
      precondition(db, passwords, samePassword),
      ...(stronger.hash === stored.hash ? [] : [storePassword(db, account.id, stronger)]),
      ...(use?.statements ?? []),
      ...(more
        ? [
            ...more.statements,
            ...announce(
              { runtime, user: account },
              "recovery_codes.added",
              "More recovery codes were made for your account, as one of its last was used to sign in",
            ),
          ]
        : []),
    ],
    refusal: use?.refusal ?? incorrect,
  });
  return { arrival, recoveryCodes: more?.codes };
}

/** A whole sign-in: the device is one factor, and the PIN or fingerprint that it asked for is another. */
export async function logInByPasskey(
  runtime: Runtime,
  assertion: Assertion,
  source: Source,
): Promise<Arrival> {
  const { db } = runtime;
  const holder = db
    .select({ id: passkeys.userId })
    .from(passkeys)
    .where(eq(passkeys.credentialId, assertion.id));
  const [passkey, standing] = await Promise.all([
    passkeyOf(runtime, assertion),
    readStanding(db, inArray(users.id, holder)),
  ]);
  if (!passkey || !standing) {
    const message = "No account has that passkey. It may have been removed. Sign in with your password.";
    throw failed(new Failure("unauthenticated", message), undefined, "unknown passkey");
  }
  const refusal = failed(new Failure("unauthenticated", notAccepted), standing, "passkey not accepted");
  const statements = await verifyAssertion(runtime, "sign-in", passkey, assertion);
  if (!statements) throw refusal;
  return signIn(runtime, standing, source, { statements, refusal, byPasskey: true });
}
