// What staff have saved is in D1. Requests read a copy in R2, so that they take no trip to D1 for it, and
// the emergency page has the right number while D1 is down.
import type { SavedSite } from "#contracts/site.ts";
import { sha256 } from "./digests.ts";
import { isFresh, keep, kept } from "./local-cache.ts";
import { logError } from "./log.ts";
import { declared } from "./manifest.ts";
import type { Runtime } from "./runtime.ts";
import { holdSite } from "./site.ts";

const file = "site.json";
const names = { site: "/.site", edition: "/.edition" };
const unedited = "{}";

/** A page that was cached under another edition is out of date. */
export async function currentEdition(runtime: Runtime): Promise<string> {
  return (await (await kept(runtime, names.edition))?.text()) ?? "";
}

/** For after any change that a public page shows. It reaches this location alone. */
export const outdatePages = (runtime: Runtime): Promise<void> =>
  keep(runtime, names.edition, crypto.randomUUID(), {});

let parsed = { digest: "", site: {} as SavedSite };

/** The same object for as long as the text is the same, so that what is worked out from it can be kept. */
async function hold(digest: string, text: () => string | Promise<string>): Promise<void> {
  if (digest !== parsed.digest) parsed = { digest, site: JSON.parse(await text()) };
  holdSite(parsed.site);
}

async function adopt(runtime: Runtime, json: string, before: Response | undefined): Promise<void> {
  const digest = sha256(json);
  await hold(digest, () => json);
  await keep(runtime, names.site, json, { Digest: digest });
  if (before && before.headers.get("Digest") !== digest) await outdatePages(runtime);
}

async function fromDatabase(runtime: Runtime): Promise<string> {
  const parts = await Promise.all(declared(runtime, "savedSite").map((read) => read(runtime.db)));
  return JSON.stringify(Object.assign({}, ...parts));
}

async function fromFile(runtime: Runtime): Promise<string> {
  try {
    return (await (await runtime.env.FILES.get(file))?.text()) ?? unedited;
  } catch (error) {
    logError("site.copy_unread", error);
    return fromDatabase(runtime);
  }
}

/** It fails rather than pass the defaults off as a firm's own. */
export async function loadSite(runtime: Runtime): Promise<void> {
  const copy = await kept(runtime, names.site);
  if (copy && isFresh(copy)) return hold(copy.headers.get("Digest") ?? "", () => copy.text());
  const json = await fromFile(runtime).catch((error: unknown) => copy?.text() ?? Promise.reject(error));
  await adopt(runtime, json, copy);
}

const mostRaces = 5;

/** Writes only over the file that it saw before it read D1, so that the slower of two saves cannot undo the other. */
async function writeCopy(runtime: Runtime, race = 1): Promise<string> {
  const { FILES } = runtime.env;
  const before = await FILES.get(file);
  const [was, json] = await Promise.all([before?.text() ?? unedited, fromDatabase(runtime)]);
  if (json === was) return json;
  const onlyIf = before ? { etagMatches: before.etag } : { etagDoesNotMatch: "*" };
  const written = await FILES.put(file, json, { onlyIf });
  return written || race === mostRaces ? json : writeCopy(runtime, race + 1);
}

/** After a save, and from the cron, which makes good a write that failed or a restored backup. */
export async function renewSiteCopy(runtime: Runtime): Promise<void> {
  const json = await writeCopy(runtime).catch((error: unknown) => {
    logError("site.copy_unwritten", error);
    return fromDatabase(runtime);
  });
  await adopt(runtime, json, await kept(runtime, names.site));
}
