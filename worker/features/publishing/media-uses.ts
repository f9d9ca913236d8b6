import { eq, sql } from "drizzle-orm";
import { adminPaths } from "#contracts/admin-paths.ts";
import type { MediaUse } from "#contracts/media.ts";
import { publicationLabels } from "#contracts/publication-kinds.ts";
import type { Database } from "#worker/platform/db/statements.ts";
import { publications, revisions } from "./tables.ts";

/** Each piece once, for the most pressing of its reasons: its own text, its draft, or an earlier version. */
export async function mediaUses(db: Database, url: string): Promise<MediaUse[]> {
  const { id, type, title, status, content, imageUrl, draftVersion } = publications;
  const inRevision = sql`instr(${revisions.content}, ${url}) or instr(${revisions.fields}, ${url})`;
  const [pieces, revised] = await db.batch([
    db
      .select({ id, type, title, status })
      .from(publications)
      .where(sql`instr(${content}, ${url}) or instr(${imageUrl}, ${url})`),
    db
      .select({ id, title, inDraft: sql<number>`max(${revisions.version} is ${draftVersion})` })
      .from(revisions)
      .innerJoin(publications, eq(id, revisions.publicationId))
      .where(inRevision)
      .groupBy(revisions.publicationId),
  ]);
  const listed = new Set(pieces.map(({ id }) => id));
  return [
    ...pieces.map(({ id, type, title, status }) => ({
      kind: publicationLabels[type] + (status === "draft" ? ", not published" : ""),
      title,
      path: adminPaths.content(id),
    })),
    ...revised
      .filter(({ id }) => !listed.has(id))
      .map(({ id, title, inDraft }) => ({
        kind: inDraft ? "Draft of a live piece" : "Earlier version",
        title,
        path: adminPaths.content(id),
        past: !inDraft,
      })),
  ];
}
