import { eq, sql } from "drizzle-orm";
import { adminPaths } from "#contracts/admin-paths.ts";
import { articleStatements } from "#worker/features/publishing/index.ts";
import { redirectStatements } from "#worker/features/redirects/index.ts";
import { newPageStatements } from "#worker/features/site/index.ts";
import { commit } from "#worker/platform/commit.ts";
import { insertMany } from "#worker/platform/db/insert-many.ts";
import type { User } from "#worker/platform/http/context.ts";
import type { Runtime } from "#worker/platform/runtime.ts";
import type { Converted } from "./convert-post.ts";
import type { OldAddresses } from "./old-addresses.ts";
import { importedBefore } from "./places.ts";
import { importedImages, importedItems, importNotes, siteImports } from "./tables.ts";

export interface Remark {
  title: string;
  reason: string;
}

export interface Batch {
  added: Converted[];
  skipped: Remark[];
}

export interface Run {
  runtime: Runtime;
  user: User;
  importId: string;
}

const mostRemarks = 12;

export function remarkOn({ post, remarks }: Converted): Remark[] {
  const more = remarks.length > mostRemarks ? ` And ${remarks.length - mostRemarks} more.` : "";
  return remarks.length > 0
    ? [{ title: post.title, reason: remarks.slice(0, mostRemarks).join(" ") + more }]
    : [];
}

const editPathOf = ({ post, place }: Converted): string =>
  post.isPage ? adminPaths.pages(place.id) : adminPaths.content(place.id);

/** One transaction, so an import that is cut off leaves each post whole, or not there at all. */
export function storeBatch(
  { runtime, user, importId }: Run,
  { added, skipped }: Batch,
  { isOwn }: OldAddresses,
): Promise<void> {
  const { db } = runtime;
  const records = added.map(({ record }) => record);
  const notes = [
    // These are counted. Listed, they would bury the rest.
    ...skipped
      .filter(({ reason }) => reason !== importedBefore)
      .map((remark) => ({ ...remark, importId, kind: "skipped" as const })),
    ...added.flatMap((item) =>
      remarkOn(item).map((remark) => ({
        ...remark,
        importId,
        kind: "changed" as const,
        editPath: editPathOf(item),
      })),
    ),
  ];
  const images = added.flatMap((item) =>
    [...item.images].map(([url, alt]) => ({
      ...{ url, alt, importId, recordId: item.place.id, title: item.post.title, editPath: editPathOf(item) },
      redirects: item.place.state === "published" && isOwn(new URL(url)),
      dueAt: new Date(),
    })),
  );
  return commit(runtime, [
    // First, so that the slower of two imports fails before it has written anything else.
    ...insertMany(
      db,
      importedItems,
      added.map(({ post, place }) => ({ key: post.key, path: place.path })),
    ),
    ...articleStatements(
      db,
      records.flatMap((record) => ("article" in record ? [record.article] : [])),
      user,
    ),
    ...newPageStatements(
      db,
      records.flatMap((record) => ("page" in record ? [record.page] : [])),
      user,
    ),
    ...redirectStatements(
      runtime,
      added.flatMap(({ place }) => place.oldAddresses.map((from) => ({ from, to: place.path }))),
    ),
    ...insertMany(db, importedImages, images),
    ...insertMany(db, importNotes, notes),
    db
      .update(siteImports)
      .set({
        updatedAt: new Date(),
        done: sql`${siteImports.done} + ${added.length + skipped.length}`,
        added: sql`${siteImports.added} + ${added.length}`,
      })
      .where(eq(siteImports.id, importId)),
  ]);
}
