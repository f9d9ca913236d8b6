import { and, eq, getTableColumns, gte, lt, sql } from "drizzle-orm";
import { slugify } from "#contracts/markdown.ts";
import type { Piece } from "#contracts/publishing.ts";
import { reindex } from "#worker/features/search/index.ts";
import { audit } from "#worker/platform/audit/audit.ts";
import { commitAndRead } from "#worker/platform/commit.ts";
import { newId } from "#worker/platform/db/columns.ts";
import {
  brokePrecondition,
  brokeUnique,
  type Database,
  precondition,
  type Statement,
} from "#worker/platform/db/statements.ts";
import { Failure, found, invalidField } from "#worker/platform/failure.ts";
import type { User } from "#worker/platform/http/context.ts";
import type { Save } from "#worker/platform/http/save-once.ts";
import { outdatePages } from "#worker/platform/page-cache.ts";
import type { Runtime } from "#worker/platform/runtime.ts";
import { type Editor, pieceStatements } from "./piece-statements.ts";
import { type Publication, publicationSlugs, publications, revisions, type WithDraft } from "./tables.ts";

export async function loadPiece({ db }: Runtime, id: string): Promise<Publication> {
  return found(await db.select().from(publications).where(eq(publications.id, id)).get(), "piece");
}

/** The piece, and the revision that is its draft if it has one. */
export const selectWithDraft = (db: Database, id: string) =>
  db
    .select({
      ...getTableColumns(publications),
      // Named, since a batch would give two columns of one name the same value.
      draftFields: sql`${revisions.fields}`.mapWith(revisions.fields).as("draft_fields"),
      draftContent: sql<string | null>`${revisions.content}`.as("draft_content"),
    })
    .from(publications)
    .leftJoin(
      revisions,
      and(eq(revisions.publicationId, publications.id), eq(revisions.version, publications.draftVersion)),
    )
    .where(eq(publications.id, id));

export async function loadWithDraft({ db }: Runtime, id: string): Promise<WithDraft> {
  return found(await selectWithDraft(db, id).get(), "piece");
}

interface Address {
  slug: string;
  newSlug: boolean;
}

/** A slug that was asked for is that or nothing. One made from the title takes a number if it must. */
export async function chooseSlug({ db }: Runtime, piece: Piece, id: string): Promise<Address> {
  const base = piece.slug
    ? slugify(piece.slug)
    : slugify(piece.title)
        .slice(0, 72)
        .replace(/[-\p{Surrogate}]+$/u, "") || piece.type;
  if (!base) throw invalidField("slug", "Slug needs at least one letter or digit");
  const { type, slug: column } = publicationSlugs;
  // "." follows "-", so this is the slug and all that extend it with a hyphen.
  const similar = await db
    .select()
    .from(publicationSlugs)
    .where(and(eq(type, piece.type), gte(column, base), lt(column, `${base}.`)));
  const owners = new Map(similar.map((row) => [row.slug, row.publicationId]));
  for (let number = 1; ; number++) {
    const slug = number === 1 ? base : `${base}-${number}`;
    if ((owners.get(slug) ?? id) === id) return { slug, newSlug: !owners.has(slug) };
    if (piece.slug) {
      const message = "Another piece has, or once had, this slug";
      throw new Failure("conflict", `${message}.`, { fields: { slug: message } });
    }
  }
}

function publicFrom(piece: Piece, before: Publication | undefined): Date | null {
  if (piece.publishAt) return new Date(piece.publishAt);
  if (piece.status === "draft") return null;
  const now = new Date();
  return before?.status === "published" && before.publishedAt && before.publishedAt < now
    ? before.publishedAt
    : now;
}

/** Who saves: a member of staff, or the cron for whoever scheduled it. */
export type PieceSave = Omit<Save, "user"> & { user: Editor };

export interface Editing {
  id: string;
  /** The version that the editor started from. */
  version: number;
}

/** Commits only while the piece is at the version that was edited. Answers the piece as it then stands. */
export async function commitVersion(
  { runtime, claimKey }: PieceSave,
  { id, version }: Editing,
  statements: Statement[],
): Promise<WithDraft> {
  const { db } = runtime;
  const unchanged = precondition(
    db,
    publications,
    and(eq(publications.id, id), eq(publications.version, version)),
  );
  const [[saved]] = await commitAndRead(
    runtime,
    [...claimKey(id), ...(version > 0 ? [unchanged] : []), ...statements],
    [selectWithDraft(db, id)],
  ).catch((error: unknown) => {
    throw brokePrecondition(error) ? overtaken() : error;
  });
  return found(saved, "piece");
}

const overtaken = (): Failure =>
  new Failure("conflict", "Someone else has saved this piece since you opened it.");

/** Refuses at once a piece that is not at the version that was edited. */
export async function loadAt(runtime: Runtime, { id, version }: Editing): Promise<Publication> {
  const piece = await loadPiece(runtime, id);
  if (piece.version !== version) throw overtaken();
  return piece;
}

/** A script that knows nothing of gates must not open one by saving. */
export function withGate(piece: Piece, before: Publication | undefined): Piece {
  if (piece.type === "whitepaper") return { ...piece, gated: piece.gated ?? before?.gated ?? false };
  if (piece.gated) throw invalidField("gated", "Only a whitepaper can ask for a name and an address");
  return { ...piece, gated: false };
}

const slugRacesAllowed = 10;

interface Target {
  id: string;
  /** Absent for a new piece. */
  before?: Publication;
  address: Address;
}

async function writePiece(save: PieceSave, given: Piece, target: Target, attempt = 1): Promise<WithDraft> {
  const { runtime, user } = save;
  const { db } = runtime;
  const { id, before, address } = target;
  const piece = withGate(given, before);
  const version = (before?.version ?? 0) + 1;
  const place = { id, version, ...address, publishedAt: publicFrom(piece, before), editor: user };
  try {
    const saved = await commitVersion(save, { id, version: version - 1 }, [
      audit(db, {
        actorId: user.id,
        action: "piece.saved",
        subjectId: id,
        details: { version, status: piece.status },
      }),
      ...pieceStatements(db, piece, place),
    ]);
    await Promise.all([outdatePages(runtime), reindex(runtime, id)]);
    return saved;
  } catch (error) {
    if (!brokeUnique(error, publicationSlugs.type) || attempt === slugRacesAllowed) throw error;
    return writePiece(save, piece, { ...target, address: await chooseSlug(runtime, piece, id) }, attempt + 1);
  }
}

/** Creates a piece, or with `editing` replaces the version that the editor started from. */
export async function savePiece(save: PieceSave, piece: Piece, editing?: Editing): Promise<WithDraft> {
  const id = editing?.id ?? newId();
  const [before, address] = await Promise.all([
    editing && loadAt(save.runtime, editing),
    chooseSlug(save.runtime, piece, id),
  ]);
  return writePiece(save, piece, { id, before, address });
}

/** Replaces the text of a piece that has been read already. Its address, its gate and whether it is public stay. */
export function replaceText(save: PieceSave, before: Publication, text: Piece): Promise<WithDraft> {
  const { id, type, slug, status, publishedAt } = before;
  const piece = {
    ...text,
    type,
    slug,
    status,
    publishAt: publishedAt?.toISOString() ?? null,
  };
  return writePiece(save, piece, { id, before, address: { slug, newSlug: false } });
}

export async function deletePiece(runtime: Runtime, user: User, id: string): Promise<void> {
  const { db, env } = runtime;
  const piece = await loadPiece(runtime, id);
  await db.batch([
    db.delete(publications).where(eq(publications.id, id)),
    audit(db, { actorId: user.id, action: "piece.deleted", subjectId: id }),
  ]);
  await Promise.all([outdatePages(runtime), reindex(runtime, id)]);
  if (piece.pdf) await env.FILES.delete(piece.pdf.key);
}
