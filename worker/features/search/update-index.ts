import { between, eq, or, sql } from "drizzle-orm";
import { defaultSearchWords } from "#content/search-words.ts";
import { commit } from "#worker/platform/commit.ts";
import { type Database, isAmong, listOf, type Statement } from "#worker/platform/db/statements.ts";
import { logError } from "#worker/platform/log.ts";
import { declared, type SearchPage } from "#worker/platform/manifest.ts";
import type { Runtime } from "#worker/platform/runtime.ts";
import { searchPages, searchSpellings, searchTerms, searchWords } from "./tables.ts";
import { weightsOf, wordsOf } from "./terms.ts";

// Raise the number when the same page would give other terms.
const stamp = (version: SearchPage["version"]): string => `1:${version}`;

// They are all in memory at once. The next run carries on.
const mostInOneRun = 70;

function entry(db: Database, page: SearchPage, words: string): Statement[] {
  const id = sql`(select id from ${searchPages} where ${eq(searchPages.key, page.key)})`;
  const weights = JSON.stringify([...weightsOf(page, words)]);
  const text = [page.title, page.summary, words, ...page.passages.flatMap(Object.values)].join(" ");
  return [
    db.insert(searchPages).values({ ...page, words, version: stamp(page.version) }),
    db.insert(searchTerms).select(sql`select value ->> 0, ${id}, value ->> 1 from json_each(${weights})`),
    db
      .insert(searchSpellings)
      .select(sql`${listOf([...new Set(wordsOf(text))])} where true`)
      .onConflictDoNothing(),
  ];
}

async function replaceEntries(runtime: Runtime, keys: string[]): Promise<void> {
  const { db } = runtime;
  const [edited, ...pages] = await Promise.all([
    db
      .select()
      .from(searchWords)
      .where(or(isAmong(searchWords.key, keys), between(searchWords.key, "/", "0"))),
    ...declared(runtime, "search").map(({ read }) => read(runtime, keys)),
  ]);
  const editedWords = new Map(edited.map(({ key, words }) => [key, words]));
  const wordsFor = ({ key, path, kind, formerPaths = [] }: SearchPage): string =>
    editedWords.get([...formerPaths, key].findLast((name) => editedWords.has(name)) ?? key) ??
    // An FAQ entry's path is that of the page which it links to.
    (kind === "FAQ" ? "" : defaultSearchWords(formerPaths[0] ?? path));
  await commit(runtime, [
    db.delete(searchPages).where(isAmong(searchPages.key, keys)),
    ...pages.flat().flatMap((page) => entry(db, page, wordsFor(page))),
  ]);
}

/** For just after a page was saved or deleted. The change stands if this fails, and the cron makes it good. */
export const reindex = (runtime: Runtime, ...keys: string[]): Promise<void> =>
  replaceEntries(runtime, keys).catch((error: unknown) => logError("search.not_indexed", error));

/** Replaces the entries whose page has changed, come or gone: after a deploy, say, or an upgrade. */
export async function refreshIndex(runtime: Runtime): Promise<void> {
  const { db } = runtime;
  const [entries, ...pages] = await Promise.all([
    db.select({ key: searchPages.key, version: searchPages.version }).from(searchPages),
    ...declared(runtime, "search").map(({ versions }) => versions(db)),
  ]);
  const wanted = new Map(pages.flat().map(({ key, version }) => [key, stamp(version)]));
  const held = new Map(entries.map(({ key, version }) => [key, version]));
  const stale = [...new Set([...wanted.keys(), ...held.keys()])].filter(
    (key) => wanted.get(key) !== held.get(key),
  );
  if (stale.length > 0) await replaceEntries(runtime, stale.slice(0, mostInOneRun));
}
