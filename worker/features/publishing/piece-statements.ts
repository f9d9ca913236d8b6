import { and, eq, lte } from "drizzle-orm";
import { markdownPassages, opening } from "#contracts/markdown.ts";
import type { Piece } from "#contracts/publishing.ts";
import { searchKey } from "#worker/platform/db/lists.ts";
import type { Database, Statement } from "#worker/platform/db/statements.ts";
import { publicOpening } from "./gate.ts";
import { type Publication, publicationSlugs, publications, revisions } from "./tables.ts";

const wordsPerMinute = 220;
const revisionsKept = 100;

function readMinutes(text: string): number {
  // Chinese and Japanese put no spaces between words, which average two characters.
  const unspaced = text.length - text.replace(/[\u3040-\u30ff\u4e00-\u9fff]/g, "").length;
  return Math.max(1, Math.round((text.split(/\s+/).length + unspaced / 2) / wordsPerMinute));
}

/** The id is null where the account has since been removed. */
export interface Editor {
  id: string | null;
  fullName: string | null;
}

interface Placement {
  id: string;
  version: number;
  slug: string;
  /** Whether this piece has never had this address before. */
  newSlug: boolean;
  publishedAt: Date | null;
  editor?: Editor;
}

export function readingColumns({
  title,
  excerpt,
  content,
  gated,
}: Pick<Publication, "title" | "content"> & { excerpt?: string | null; gated?: boolean }) {
  const passages = markdownPassages(content).map((passage) => passage.text);
  return {
    summary: excerpt ?? opening((gated ? publicOpening(content) : passages[0]) || title),
    readMinutes: readMinutes(passages.join(" ")),
  };
}

/** The columns that follow from what the editor wrote. */
export function pieceColumns(piece: Piece) {
  const { publishAt: _, ...columns } = piece;
  return {
    ...columns,
    updatedAt: new Date(),
    illustrative: piece.illustrative ?? false,
    caseStudy: (piece.type === "case-study" && piece.caseStudy) || null,
    ...readingColumns(piece),
    searchKey: searchKey(piece.title, piece.category, piece.author),
  };
}

export function revisionStatements(
  db: Database,
  { content, ...fields }: Piece,
  { id, version, editor }: Pick<Placement, "id" | "version" | "editor">,
): Statement[] {
  return [
    db.insert(revisions).values({
      publicationId: id,
      version,
      editorId: editor?.id,
      editorName: editor?.fullName,
      fields,
      content,
    }),
    db
      .delete(revisions)
      .where(and(eq(revisions.publicationId, id), lte(revisions.version, version - revisionsKept))),
  ];
}

/** Writes one version of a piece: the row, its address and its revision. It ends any draft. */
export function pieceStatements(db: Database, piece: Piece, place: Placement): Statement[] {
  const { id, version, slug, publishedAt } = place;
  const noDraft = { textVersion: null, draftVersion: null, draftDueAt: null };
  const row = { ...pieceColumns(piece), version, slug, publishedAt, ...noDraft };
  return [
    version === 1
      ? db.insert(publications).values({ id, ...row })
      : db.update(publications).set(row).where(eq(publications.id, id)),
    ...(place.newSlug
      ? [db.insert(publicationSlugs).values({ type: piece.type, slug, publicationId: id })]
      : []),
    ...revisionStatements(db, piece, place),
  ];
}
