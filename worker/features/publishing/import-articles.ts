// Articles that come from another site, many at a time. The search index catches up by its cron.
import { and, eq, or, sql } from "drizzle-orm";
import { slugify } from "#contracts/markdown.ts";
import type { Piece } from "#contracts/publishing.ts";
import { given, insertMany } from "#worker/platform/db/insert-many.ts";
import { type Database, isAmong, type Statement } from "#worker/platform/db/statements.ts";
import { type Editor, pieceColumns } from "./piece-statements.ts";
import { publicationSlugs, publications, revisions } from "./tables.ts";

/** Answers a function that gives out free slugs: the wanted one, or the same with a number. */
export async function articleSlugs(db: Database): Promise<(wanted: string) => string> {
  const { slug, type } = publicationSlugs;
  const rows = await db.select({ slug }).from(publicationSlugs).where(eq(type, "article"));
  const taken = new Set(rows.map((row) => row.slug));
  return (wanted) => {
    const stem = slugify(wanted.slice(0, 74));
    let free = wanted;
    for (let number = 2; taken.has(free); number++) free = `${stem}-${number}`;
    taken.add(free);
    return free;
  };
}

export interface ImportedArticle {
  id: string;
  piece: Piece & { slug: string };
  createdAt: Date;
  updatedAt: Date;
}

export function articleStatements(db: Database, articles: ImportedArticle[], editor: Editor): Statement[] {
  const rows = articles.map(({ piece, ...record }) => ({
    ...pieceColumns(piece),
    ...record,
    version: 1,
    slug: piece.slug,
    publishedAt: piece.publishAt ? new Date(piece.publishAt) : null,
  }));
  const firstVersions = articles.map(({ id, piece: { content: _, ...fields } }) => ({
    ...{ publicationId: id, version: 1, fields },
    ...{ editorId: editor.id, editorName: editor.fullName },
  }));
  const content = sql`(select content from ${publications} where ${publications.id} = ${given("publicationId")})`;
  return [
    ...insertMany(db, publications, rows),
    ...insertMany(
      db,
      publicationSlugs,
      rows.map(({ id, type, slug }) => ({ type, slug, publicationId: id })),
    ),
    ...insertMany(db, revisions, firstVersions, { computed: { content } }),
  ];
}

export interface MovedImage {
  /** Its address before and after, and the same as Markdown has them. */
  url: { from: string; to: string };
  markdown: { from: string; to: string };
}

/**
 * Changes the address in whatever text there is now, drafts and revisions included, so no edit is lost.
 * The version rises, so an editor who has the old text open cannot put the address back unawares.
 */
export function moveImageInPieces(db: Database, ids: string[], { url, markdown }: MovedImage): Statement[] {
  const { id, version, content, imageUrl } = publications;
  const showsIt = or(sql`instr(${content}, ${markdown.from})`, eq(imageUrl, url.from));
  const { fields } = revisions;
  return [
    db
      .update(publications)
      .set({
        version: sql`${version} + 1`,
        content: sql`replace(${content}, ${markdown.from}, ${markdown.to})`,
        imageUrl: sql`iif(${imageUrl} = ${url.from}, ${url.to}, ${imageUrl})`,
      })
      .where(and(isAmong(id, ids), showsIt)),
    db
      .update(revisions)
      .set({
        content: sql`replace(${revisions.content}, ${markdown.from}, ${markdown.to})`,
        fields: sql`iif(${fields} ->> 'imageUrl' = ${url.from}, json_set(${fields}, '$.imageUrl', ${url.to}), ${fields})`,
      })
      .where(isAmong(revisions.publicationId, ids)),
  ];
}
