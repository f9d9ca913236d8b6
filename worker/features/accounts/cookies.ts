import type { Context } from "hono";
import { deleteCookie, getCookie, setCookie } from "hono/cookie";
import { errors, type JWTPayload, jwtVerify, SignJWT } from "jose";
import { cookies } from "#contracts/cookies.ts";
import { sessionSecrets } from "#worker/platform/keys.ts";
import type { SiteSettings } from "#worker/platform/settings.ts";

type Kind = keyof typeof cookies;

// Lax, so that a link in a notification mail opens already signed in.
const attributes = { httpOnly: true, secure: true, sameSite: "Lax", path: "/" } as const;

const asKey = (secret: string): Uint8Array => new TextEncoder().encode(secret);

/** The kind is the token's audience, so one cookie cannot stand in for another. */
export async function writeCookie(
  c: Context,
  settings: SiteSettings,
  kind: Kind,
  subject: string,
  claims: JWTPayload = {},
): Promise<void> {
  const { name, days } = cookies[kind];
  const token = await new SignJWT(claims)
    .setProtectedHeader({ alg: "HS256" })
    .setSubject(subject)
    .setAudience(kind)
    .setIssuedAt()
    .setExpirationTime(`${days}d`)
    .sign(asKey(sessionSecrets(settings)[0]));
  setCookie(c, name, token, { ...attributes, maxAge: days * 86_400 });
}

async function readClaims(c: Context, settings: SiteSettings, kind: Kind): Promise<JWTPayload | undefined> {
  const token = getCookie(c, cookies[kind].name);
  if (!token) return undefined;
  for (const secret of sessionSecrets(settings)) {
    try {
      return (await jwtVerify(token, asKey(secret), { algorithms: ["HS256"], audience: kind })).payload;
    } catch (error) {
      if (!(error instanceof errors.JOSEError)) throw error;
    }
  }
  return undefined;
}

/** The subject of a genuine, unexpired cookie. */
export async function readCookie(
  c: Context,
  settings: SiteSettings,
  kind: Kind,
): Promise<string | undefined> {
  return (await readClaims(c, settings, kind))?.sub;
}

export function clearCookie(c: Context, kind: Kind): void {
  deleteCookie(c, cookies[kind].name, attributes);
}

/** What a browser is given once it has shown that it belongs to an account. */
export interface Admission {
  userId: string;
  browserStamp: string | null;
  /** None while there is a second factor still to pass. */
  sessionId: string | undefined;
}

export async function admit(c: Context, settings: SiteSettings, admission: Admission): Promise<void> {
  const { userId, browserStamp, sessionId } = admission;
  if (sessionId) await writeCookie(c, settings, "session", sessionId);
  else clearCookie(c, "session");
  await writeCookie(c, settings, "device", userId, { jti: crypto.randomUUID(), stamp: browserStamp });
}

/** What a browser says of itself. It is known if the account still has that stamp. */
export interface Browser {
  id: string;
  userId: string;
  stamp: string | null;
}

export async function readBrowser(c: Context, settings: SiteSettings): Promise<Browser | undefined> {
  const { sub, jti, iat, stamp } = (await readClaims(c, settings, "device")) ?? {};
  if (!sub) return undefined;
  // A cookie with neither id nor stamp is told apart by when it was issued.
  return { id: jti ?? String(iat), userId: sub, stamp: typeof stamp === "string" ? stamp : null };
}
