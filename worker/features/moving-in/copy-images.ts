import { unescape as decode } from "node:querystring";
import { and, eq, inArray, lte, sql } from "drizzle-orm";
import { storeImage } from "#worker/features/media/index.ts";
import { moveImageInPieces } from "#worker/features/publishing/index.ts";
import { addressKey, evidentUse, redirectStatements } from "#worker/features/redirects/index.ts";
import { moveImageInPages } from "#worker/features/site/index.ts";
import { commit } from "#worker/platform/commit.ts";
import { insertMany } from "#worker/platform/db/insert-many.ts";
import { isAmong, type Statement } from "#worker/platform/db/statements.ts";
import { DeliveryDelayed, DeliveryRefused } from "#worker/platform/delivery-errors.ts";
import { Failure } from "#worker/platform/failure.ts";
import { logError } from "#worker/platform/log.ts";
import { outdatePages } from "#worker/platform/page-cache.ts";
import type { Runtime } from "#worker/platform/runtime.ts";
import { fetchImage } from "./fetch-image.ts";
import { inMarkdown } from "./old-addresses.ts";
import { importedImages, importNotes } from "./tables.ts";

type Use = typeof importedImages.$inferSelect;

/** Each may be 10 MB. */
const atOnce = 2;
const mostTries = 3;
/** Both how long a run holds an image, and the wait before another try. */
const retryMs = 3 * 60_000;

const { url, recordId, importId, state, dueAt, tries } = importedImages;
// As text, or the partial index would not be used.
const isWaiting = sql`${state} = 'waiting'`;

/** Every use of the next few images. No other run can take them until `retryMs` has passed. */
function claim({ db }: Runtime): Promise<Use[]> {
  const isDue = and(isWaiting, lte(dueAt, new Date()));
  const next = db.selectDistinct({ url }).from(importedImages).where(isDue).orderBy(dueAt).limit(atOnce);
  return db
    .update(importedImages)
    .set({ dueAt: new Date(Date.now() + retryMs), tries: sql`${tries} + 1` })
    .where(and(inArray(url, next), sql`+${isWaiting}`))
    .returning();
}

function settled({ db }: Runtime, from: string, uses: Use[], outcome: Use["state"]): Statement {
  const ids = uses.map((use) => use.recordId);
  return db
    .update(importedImages)
    .set({ state: outcome })
    .where(and(eq(url, from), isAmong(recordId, ids)));
}

async function copy(runtime: Runtime, from: string, uses: Use[]): Promise<void> {
  const { db, settings } = runtime;
  const old = new URL(from);
  const to = await storeImage(runtime, await fetchImage(settings, from), {
    name: decode(old.pathname.split("/").at(-1) ?? ""),
    alt: uses.find(({ alt }) => alt)?.alt,
  });
  const ids = uses.map((use) => use.recordId);
  const markdown = { from: inMarkdown(from), to: inMarkdown(to) };
  const redirects = uses.some((use) => use.redirects) && !evidentUse(addressKey(old));
  await commit(runtime, [
    ...moveImageInPieces(db, ids, { url: { from, to }, markdown }),
    ...moveImageInPages(db, ids, markdown),
    ...redirectStatements(runtime, redirects ? [{ from, to }] : []),
    settled(runtime, from, uses, "copied"),
  ]);
}

async function attempt(runtime: Runtime, from: string, uses: Use[]): Promise<void> {
  const tried = Math.min(...uses.map((use) => use.tries));
  try {
    // The run that had its last try died.
    if (tried > mostTries) throw new DeliveryRefused("Copying it was cut off each time.");
    await copy(runtime, from, uses);
  } catch (error) {
    const isFinal = error instanceof DeliveryRefused || error instanceof Failure;
    const isKnown = isFinal || error instanceof DeliveryDelayed;
    if (!isKnown) logError("import.image_not_copied", error);
    if (!isFinal && tried < mostTries) return;
    const reason = `An image was not copied, and keeps its address, ${from}. ${isKnown ? error.message : "It could not be stored."}`;
    const notes = uses.map(({ importId, title, editPath }) => ({
      importId,
      title,
      editPath,
      reason,
      kind: "image" as const,
    }));
    await commit(runtime, [
      settled(runtime, from, uses, "failed"),
      ...insertMany(runtime.db, importNotes, notes),
    ]);
  }
}

/** Copies images that are due, and starts no more once either limit is reached. Each takes about ten queries. */
export async function copyImages(
  runtime: Runtime,
  most: { images: number; seconds: number },
): Promise<number> {
  const until = Date.now() + most.seconds * 1000;
  let tried = 0;
  while (tried < most.images && Date.now() < until) {
    const images = Map.groupBy(await claim(runtime), (use) => use.url);
    if (images.size === 0) break;
    await Promise.all([...images].map(([from, uses]) => attempt(runtime, from, uses)));
    tried += images.size;
  }
  if (tried > 0) await outdatePages(runtime);
  return tried;
}

export function retryImages(runtime: Runtime, id: string): Promise<void> {
  const { db } = runtime;
  return commit(runtime, [
    db
      .update(importedImages)
      .set({ state: "waiting", tries: 0, dueAt: new Date() })
      .where(and(eq(importId, id), eq(state, "failed"))),
    db.delete(importNotes).where(and(eq(importNotes.importId, id), eq(importNotes.kind, "image"))),
  ]);
}
