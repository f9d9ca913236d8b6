import { createHmac, randomBytes } from "node:crypto";
import { derivedKey, sameSecret } from "./digests.ts";
import { Failure } from "./failure.ts";
import { dataSecrets } from "./keys.ts";
import type { SiteSettings } from "./settings.ts";

/** A secret that is shown once. Store its `sha256`, never the token. */
export const randomToken = (): string => randomBytes(32).toString("base64url");

export const linkSignature = (secret: string, purpose: string, id: string): Buffer =>
  createHmac("sha256", derivedKey(secret, `link:${purpose}`))
    .update(id)
    .digest();

const signedWith = (secret: string, purpose: string, id: string): string =>
  `${id}.${linkSignature(secret, purpose, id).toString("base64url")}`;

/** Names a record in a mailed link. Nothing is stored, so every mail about the record carries the same one. */
export const linkToken = (settings: SiteSettings, purpose: string, id: string): string =>
  signedWith(dataSecrets(settings)[0], purpose, id);

/** The id that a token names, if we signed it. */
export function signedId(settings: SiteSettings, purpose: string, token: string): string | undefined {
  const id = token.slice(0, token.lastIndexOf("."));
  return dataSecrets(settings).some((secret) => sameSecret(token, signedWith(secret, purpose, id)))
    ? id
    : undefined;
}

export function readLinkToken(settings: SiteSettings, purpose: string, token: string): string {
  const id = signedId(settings, purpose, token);
  if (id !== undefined) return id;
  throw new Failure(
    "invalid",
    "This link is not valid. Check that the whole of it was copied from the mail.",
  );
}

export interface Linked {
  id: string;
  linkEdition: number;
}

/** For a record whose earlier links can be ended. The first edition's token is a plain `linkToken`. */
export const editionToken = (settings: SiteSettings, purpose: string, { id, linkEdition }: Linked): string =>
  linkToken(settings, purpose, linkEdition === 0 ? id : `${id}.${linkEdition}`);

export function readEditionToken(settings: SiteSettings, purpose: string, token: string): Linked {
  const [id = "", edition = 0] = readLinkToken(settings, purpose, token).split(".");
  return { id, linkEdition: Number(edition) };
}
