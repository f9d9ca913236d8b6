import { Secret, TOTP } from "otpauth";
import { firm } from "#worker/platform/site.ts";

// SHA-1, six digits and 30 seconds: the library's defaults, and all that some apps support.

export function newSecret(email: string): { secret: string; uri: string } {
  // A colon divides the issuer from the account in the address.
  const totp = new TOTP({
    issuer: firm().name.replaceAll(":", ""),
    label: email,
    secret: new Secret({ size: 20 }),
  });
  return { secret: totp.secret.base32, uri: totp.toString() };
}

/** People copy codes with the spaces and hyphens that they are shown with. */
export const tidyCode = (typed: string): string =>
  typed.normalize("NFKC").replace(/[\s-]/g, "").toLowerCase();

export const isAppCode = (code: string): boolean => /^\d{6}$/.test(code);

/** The time step that a code belongs to. One step either side of now allows for a phone's clock. */
export function stepOf(secret: string, code: string): number | undefined {
  if (!isAppCode(code)) return undefined;
  const totp = new TOTP({ secret });
  const timestamp = Date.now();
  const drift = totp.validate({ token: code, timestamp, window: 1 });
  return drift === null ? undefined : totp.counter({ timestamp }) + drift;
}
