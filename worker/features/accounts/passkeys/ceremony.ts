// The two exchanges of WebAuthn. The library is large, so it loads only for them.
import { and, eq } from "drizzle-orm";
import type { Assertion, NewPasskey } from "#contracts/passkeys.ts";
import { passkeys, users } from "#worker/features/accounts/tables.ts";
import { precondition, type Statement } from "#worker/platform/db/statements.ts";
import type { User } from "#worker/platform/http/context.ts";
import type { Runtime } from "#worker/platform/runtime.ts";
import { firm } from "#worker/platform/site.ts";
import { isWithin, spending } from "#worker/platform/throttle/throttle.ts";
import { linkToken, randomToken, signedId } from "#worker/platform/tokens.ts";

export type Passkey = typeof passkeys.$inferSelect;

/** What a challenge is good for: anyone's sign-in, or one session's proof or new passkey. */
export type Purpose = "sign-in" | `proof:${string}` | `add:${string}`;

export const challengeMinutes = 10;

/** EdDSA and ES256. The library would also take RS256, whose padding ASVS does not allow. */
const supportedAlgorithmIDs = [-8, -7];

const library = () => import("@simplewebauthn/server");
const siteHost = ({ settings }: Runtime): string => new URL(settings.SITE_URL).hostname;
const named = (own: Passkey[]) => own.map(({ credentialId: id, transports }) => ({ id, transports }));

/** Signed and not stored, since the sign-in page asks for one whenever it opens. Only its use is recorded. */
const newChallenge = ({ settings }: Runtime, purpose: Purpose): string =>
  linkToken(settings, `passkey:${purpose}`, `${Date.now() + challengeMinutes * 60_000}.${randomToken()}`);

/** What both verifications expect, and the statements by which the challenge that they saw works once. */
function expectations(runtime: Runtime, purpose: Purpose, userId: string) {
  let seen = "";
  return {
    expected: {
      expectedOrigin: runtime.settings.SITE_URL,
      expectedRPID: siteHost(runtime),
      requireUserVerification: true,
      expectedChallenge(encoded: string): boolean {
        seen =
          signedId(runtime.settings, `passkey:${purpose}`, Buffer.from(encoded, "base64url").toString()) ??
          "";
        return Number.parseInt(seen, 10) > Date.now();
      },
    },
    spend(): Statement[] {
      const once = { key: `challenge:${seen}`, limit: 1, minutes: challengeMinutes };
      const unused = and(eq(users.id, userId), isWithin(runtime, once));
      return [spending(runtime, once), precondition(runtime.db, users, unused)];
    },
  };
}

export async function creationOptions(runtime: Runtime, purpose: Purpose, user: User, own: Passkey[]) {
  return (await library()).generateRegistrationOptions({
    rpName: firm().name,
    rpID: siteHost(runtime),
    userID: new TextEncoder().encode(user.id),
    userName: user.email,
    userDisplayName: user.fullName,
    challenge: newChallenge(runtime, purpose),
    supportedAlgorithmIDs,
    excludeCredentials: named(own),
    authenticatorSelection: { residentKey: "required", userVerification: "required" },
  });
}

/** With none of `own`, the browser offers any that it has for this site. */
export async function requestOptions(runtime: Runtime, purpose: Purpose, own: Passkey[] = []) {
  return (await library()).generateAuthenticationOptions({
    rpID: siteHost(runtime),
    challenge: newChallenge(runtime, purpose),
    allowCredentials: named(own),
    userVerification: "required",
  });
}

/** The columns of a new passkey, or nothing if it is not genuine, not verified or too late. */
export async function verifyCreation(
  runtime: Runtime,
  purpose: Purpose,
  userId: string,
  { created }: NewPasskey,
) {
  const { expected, spend } = expectations(runtime, purpose, userId);
  const { verifyRegistrationResponse } = await library();
  const response = { ...created, clientExtensionResults: {} };
  const info = (
    await verifyRegistrationResponse({ response, supportedAlgorithmIDs, ...expected }).catch(() => undefined)
  )?.registrationInfo;
  if (!info) return undefined;
  const { id: credentialId, publicKey, counter, transports = [] } = info.credential;
  const key = { credentialId, publicKey: Buffer.from(publicKey).toString("base64url"), counter, transports };
  return { columns: { ...key, synced: info.credentialBackedUp }, statements: spend() };
}

/** The statements for the batch that it permits, or nothing. They break a precondition if it is a replay. */
export async function verifyAssertion(
  runtime: Runtime,
  purpose: Purpose,
  passkey: Passkey,
  assertion: Assertion,
): Promise<Statement[] | undefined> {
  const { db } = runtime;
  const { expected, spend } = expectations(runtime, purpose, passkey.userId);
  const { verifyAuthenticationResponse } = await library();
  const publicKey = new Uint8Array(Buffer.from(passkey.publicKey, "base64url"));
  const result = await verifyAuthenticationResponse({
    response: { ...assertion, clientExtensionResults: {} },
    credential: { id: passkey.credentialId, publicKey, counter: passkey.counter },
    ...expected,
  }).catch(() => undefined);
  if (!result?.verified) return undefined;
  const { newCounter: counter, credentialBackedUp: synced } = result.authenticationInfo;
  const thisOne = eq(passkeys.id, passkey.id);
  return [
    precondition(db, passkeys, thisOne),
    ...spend(),
    db.update(passkeys).set({ counter, synced, lastUsedAt: new Date() }).where(thisOne),
  ];
}

export const passkeyOf = ({ db }: Runtime, { id }: Assertion): Promise<Passkey | undefined> =>
  db.select().from(passkeys).where(eq(passkeys.credentialId, id)).get();

export const passkeysOf = ({ db }: Runtime, userId: string): Promise<Passkey[]> =>
  db.select().from(passkeys).where(eq(passkeys.userId, userId)).orderBy(passkeys.id);

export const notAccepted =
  "That passkey was not accepted. It must ask for your PIN, fingerprint or face, and be used within ten minutes.";
