import { and, count, desc, eq, getTableColumns, lte, ne, type SQL, type SQLWrapper, sql } from "drizzle-orm";
import type { PublicationType } from "#contracts/publication-kinds.ts";
import { asPictures, mediaIn } from "#worker/features/media/index.ts";
import { media } from "#worker/features/media/tables.ts";
import { type Database, isAmong } from "#worker/platform/db/statements.ts";
import { Failure, found } from "#worker/platform/failure.ts";
import type { Runtime } from "#worker/platform/runtime.ts";
import { type Publication, publicationSlugs, publications } from "./tables.ts";
import { cardView, type Listed, pageView } from "./views.ts";
import { withSomePdf } from "./whitepaper-file.ts";

const shelfSize = 12;

/** The one test of whether the public may see a piece. A scheduled one passes when its time comes. */
function isLive(): SQL | undefined {
  return and(eq(publications.status, "published"), lte(publications.publishedAt, new Date()));
}

const { content: _, ...listed } = getTableColumns(publications);
const newestFirst = [desc(publications.publishedAt), desc(publications.id)];

export function livePieces(db: Database, limit: number, where?: SQL) {
  return db
    .select(listed)
    .from(publications)
    .where(and(isLive(), where))
    .orderBy(...newestFirst)
    .limit(limit);
}

/** Goes in a batch with the pieces, so that their images take no trip of their own. */
const featuredImages = (db: Database, pieces: SQLWrapper) =>
  db.select().from(media).where(sql`${media.url} in (select image_url from ${pieces})`);

export async function readShelf(runtime: Runtime, type: PublicationType, page: number) {
  const db = runtime.publicDb;
  const ofType = eq(publications.type, type);
  const onPage = () => livePieces(db, shelfSize, ofType).offset((page - 1) * shelfSize);
  const [rows, images, [counted]] = await db.batch([
    onPage(),
    featuredImages(db, onPage()),
    db.select({ total: count() }).from(publications).where(and(isLive(), ofType)),
  ]);
  if (page > 1 && rows.length === 0) throw new Failure("not_found", "There is no such page.");
  const items: Listed[] = [];
  // One at a time, since any that has yet to be typeset takes memory.
  for (const row of rows) items.push(await withSomePdf(runtime, row));
  const total = counted?.total ?? 0;
  const pictures = asPictures(images);
  return {
    items: items.map((row) => cardView(row, pictures)),
    total,
    page,
    pages: Math.ceil(total / shelfSize),
  };
}

/** Finds a piece by any address that it has had. */
export async function findLive(db: Database, type: PublicationType, slug: string): Promise<Publication> {
  const row = await db
    .select(getTableColumns(publications))
    .from(publicationSlugs)
    .innerJoin(publications, eq(publications.id, publicationSlugs.publicationId))
    .where(and(eq(publicationSlugs.type, type), eq(publicationSlugs.slug, slug), isLive()))
    .get();
  return found(row, "publication");
}

/** `draft` is laid over the piece last, so that none of it can reach the PDF that readers get. */
export async function withRelated(runtime: Runtime, piece: Publication, draft: Partial<Publication> = {}) {
  const likeness = sql`coalesce(${publications.service} = ${piece.service}, 0) + coalesce(${publications.category} = ${piece.category}, 0)`;
  const db = runtime.publicDb;
  const alike = () =>
    db
      .select(listed)
      .from(publications)
      .where(and(isLive(), eq(publications.type, piece.type), ne(publications.id, piece.id)))
      .orderBy(desc(likeness), ...newestFirst)
      .limit(3);
  const { imageUrl, content } = { ...piece, ...draft };
  const [related, featured, own] = await db.batch([
    alike(),
    featuredImages(db, alike()),
    db
      .select()
      .from(media)
      .where(isAmong(media.url, mediaIn(`${imageUrl} ${content}`))),
  ]);
  return pageView(
    { ...(await withSomePdf(runtime, piece)), ...draft },
    related,
    asPictures([...featured, ...own]),
  );
}
