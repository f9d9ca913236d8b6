import { eq } from "drizzle-orm";
import { paths } from "#contracts/paths.ts";
import { publicationSlugs } from "#worker/features/publishing/tables.ts";
import { redirectStatements } from "#worker/features/redirects/index.ts";
import { showChange } from "#worker/features/site/index.ts";
import { pages } from "#worker/features/site/tables.ts";
import { audit } from "#worker/platform/audit/audit.ts";
import { commit } from "#worker/platform/commit.ts";
import { newId } from "#worker/platform/db/columns.ts";
import { insertMany } from "#worker/platform/db/insert-many.ts";
import { brokeUnique } from "#worker/platform/db/statements.ts";
import { Failure } from "#worker/platform/failure.ts";
import type { User } from "#worker/platform/http/context.ts";
import type { Runtime } from "#worker/platform/runtime.ts";
import { convertPost } from "./convert-post.ts";
import { type OldAddresses, oldAddresses } from "./old-addresses.ts";
import { importedBefore, type Place, type Places, placePosts } from "./places.ts";
import { type Batch, type Remark, type Run, remarkOn, storeBatch } from "./store-batch.ts";
import { importedItems, importNotes, siteImports } from "./tables.ts";
import { type OldSite, type Post, readOldSite } from "./wordpress/old-site.ts";

// A batch takes about nine statements, so the largest export stays within D1's 1,000.
const batchCharacters = 800_000;
const batchPosts = 250;
const mostRaces = 25;

export interface Outcome {
  /** Of the report. Null for a preview. */
  id: string | null;
  site: string;
  added: number;
  /** Each that was added. */
  items: ({ title: string; type: "article" | "page" } & Pick<Place, "path" | "state">)[];
  images: number;
  skipped: Remark[];
  /** Added, but not quite as they were. */
  changed: Remark[];
  counts: { what: string; count: number }[];
}

function nextBatch(posts: Post[], site: OldSite, places: Places, addresses: OldAddresses): Batch {
  const batch: Batch = { added: [], skipped: [] };
  let characters = 0;
  for (const post of posts) {
    if (characters >= batchCharacters || batch.added.length >= batchPosts) break;
    const place = places.of.get(post) ?? "";
    const converted = typeof place === "string" ? place : convertPost(post, place, site, addresses);
    if (typeof converted === "string") batch.skipped.push({ title: post.title, reason: converted });
    else {
      batch.added.push(converted);
      characters += converted.characters;
    }
  }
  return batch;
}

const lostRace = (error: unknown): boolean =>
  [importedItems.key, publicationSlugs.type, pages.slug].some((column) => brokeUnique(error, column));

/** Converts the posts a batch at a time, and with a `run` stores each batch. */
async function workThrough(runtime: Runtime, site: OldSite, run?: Run): Promise<Outcome> {
  const outcome: Pick<Outcome, "items" | "skipped" | "changed"> = { items: [], skipped: [], changed: [] };
  const images = new Set<string>();
  let places = await placePosts(runtime, site);
  let addresses = oldAddresses(site, places.links, runtime.settings);
  for (let done = 0, races = 0; done < site.posts.length; ) {
    const batch = nextBatch(site.posts.slice(done), site, places, addresses);
    try {
      if (run) await storeBatch(run, batch, addresses);
    } catch (error) {
      if (!lostRace(error)) throw error;
      if (++races > mostRaces)
        throw new Failure(
          "conflict",
          "Another import is adding the same posts. Let it finish, then import the file again.",
        );
      // Another import, or an editor, got there first.
      places = await placePosts(runtime, site);
      addresses = oldAddresses(site, places.links, runtime.settings);
      continue;
    }
    done += batch.added.length + batch.skipped.length;
    outcome.skipped.push(...batch.skipped);
    for (const item of batch.added) {
      const { post, place } = item;
      outcome.items.push({
        title: post.title,
        type: post.isPage ? "page" : "article",
        path: place.path,
        state: place.state,
      });
      outcome.changed.push(...remarkOn(item));
      for (const url of item.images.keys()) images.add(url);
    }
  }

  const repeats = outcome.skipped.filter(({ reason }) => reason === importedBefore).length;
  const shown = new Set([...images].map((url) => new URL(url).pathname));
  const unused = [...site.attachments.values()].filter(
    ({ url }) => !shown.has(URL.parse(url)?.pathname ?? ""),
  );
  const counts: [string, number][] = [
    ["Posts and pages that were imported before", repeats],
    ["Files that no added post or page shows", repeats > 0 ? 0 : unused.length],
    ...site.counts,
  ];
  return {
    id: run?.importId ?? null,
    site: site.title,
    added: outcome.items.length,
    ...outcome,
    images: images.size,
    skipped: [...outcome.skipped, ...otherTypes(site)],
    counts: counts.filter(([, count]) => count > 0).map(([what, count]) => ({ what, count })),
  };
}

const otherTypes = ({ others }: OldSite): Remark[] =>
  others.map(({ title, type }) => ({
    title,
    reason: `Its type is “${type}”. Only posts and pages are imported.`,
  }));

export async function previewImport(runtime: Runtime, file: AsyncIterable<string>): Promise<Outcome> {
  return workThrough(runtime, await readOldSite(file));
}

/** Nothing is stored until the whole file has been read. */
export async function importSite(
  runtime: Runtime,
  user: User,
  file: AsyncIterable<string>,
): Promise<Outcome> {
  const { db } = runtime;
  const site = await readOldSite(file);
  const [importId, total] = [newId(), site.posts.length];
  await commit(runtime, [
    db
      .insert(siteImports)
      .values({ id: importId, updatedAt: new Date(), site: site.title, total, counts: [] }),
    ...insertMany(
      db,
      importNotes,
      otherTypes(site).map((remark) => ({ ...remark, importId, kind: "skipped" as const })),
    ),
    audit(db, { actorId: user.id, action: "wordpress.imported", subjectId: importId, details: { total } }),
  ]);

  async function finish(): Promise<Outcome> {
    const outcome = await workThrough(runtime, site, { runtime, user, importId });
    if (outcome.added > 0) await showChange(runtime);
    await commit(runtime, [
      db
        .update(siteImports)
        .set({ finished: true, counts: outcome.counts })
        .where(eq(siteImports.id, importId)),
      // Feed readers go on asking for WordPress's address.
      ...redirectStatements(runtime, outcome.added > 0 ? [{ from: "/feed", to: paths.feed }] : []),
    ]);
    return outcome;
  }
  const work = finish();
  // Cloudflare then lets it go on for 30 seconds after a browser has left. The request reports any failure.
  runtime.defer(
    "import.unfinished",
    work.catch(() => undefined),
  );
  return work;
}
