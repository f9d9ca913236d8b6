// A rotation adds a NEXT_ secret beside each of the two, and retiring moves it into their place. So neither step
// needs to know an old secret, which Cloudflare never shows again.
import { fingerprint, pseudonym } from "./digests.ts";
import type { SiteSettings } from "./settings.ts";

/** The one that is written with, and then any that is still read. */
type Secrets = [current: string, ...old: string[]];

const inUse = (next: string | null, settled: string): Secrets =>
  next && next !== settled ? [next, settled] : [settled];

export const dataSecrets = (settings: SiteSettings): Secrets =>
  inUse(settings.NEXT_DATA_SECRET, settings.DATA_SECRET);

export const sessionSecrets = (settings: SiteSettings): Secrets =>
  inUse(settings.NEXT_SESSION_SECRET, settings.SESSION_SECRET);

export const keyId = (secret: string): string => fingerprint(secret).slice(0, 8);

/** It changes with a rotation. A value that must still be found afterwards needs more: see `do-not-mail.ts`. */
export const dataPseudonym = (settings: SiteSettings, text: string): string =>
  pseudonym(dataSecrets(settings)[0], text);
