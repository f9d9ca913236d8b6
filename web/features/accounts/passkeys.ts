import {
  type PublicKeyCredentialCreationOptionsJSON,
  type PublicKeyCredentialRequestOptionsJSON,
  startAuthentication,
  startRegistration,
  WebAuthnError,
} from "@simplewebauthn/browser";
import type { Proof } from "#contracts/accounts.ts";
import type { Assertion, NewPasskey } from "#contracts/passkeys.ts";
import { ApiError, api, read } from "#web/lib/api.ts";
import type { SessionUser } from "./session.ts";

/** A browser does not say which of these it was, so that a site cannot probe for passkeys. */
function inWords(error: unknown): never {
  if (error instanceof WebAuthnError && error.code === "ERROR_AUTHENTICATOR_PREVIOUSLY_REGISTERED")
    throw new ApiError(0, "This device already has a passkey for your account.");
  throw new ApiError(
    0,
    "The passkey was cancelled or timed out, or this device cannot give one that asks for a PIN, fingerprint or face.",
  );
}

export const askForPasskey = (options: object, { byAutofill = false } = {}): Promise<Assertion> =>
  startAuthentication({
    optionsJSON: options as PublicKeyCredentialRequestOptionsJSON,
    useBrowserAutofill: byAutofill,
  }).catch(inWords);

export const createPasskey = (options: object): Promise<NewPasskey["created"]> =>
  startRegistration({ optionsJSON: options as PublicKeyCredentialCreationOptionsJSON }).catch(inWords);

/** For a form with `ProofFields`. Where no code was typed, someone who has a passkey is asked for that. */
export async function withSecondFactor<Values extends Proof>(
  user: SessionUser | null | undefined,
  values: Values,
): Promise<Values> {
  if (values.code || !user?.usesPasskey) return values;
  return { ...values, passkey: await askForPasskey(await read(api.account.passkeys.challenge.$post())) };
}
