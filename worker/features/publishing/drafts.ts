import { and, eq, lte } from "drizzle-orm";
import type { Piece } from "#contracts/publishing.ts";
import { audit } from "#worker/platform/audit/audit.ts";
import { Failure, found, invalidField } from "#worker/platform/failure.ts";
import type { Runtime } from "#worker/platform/runtime.ts";
import { revisionStatements } from "./piece-statements.ts";
import {
  chooseSlug,
  commitVersion,
  type Editing,
  loadAt,
  type PieceSave,
  replaceText,
  savePiece,
  withGate,
} from "./save-piece.ts";
import { type Publication, publications, revisions, type WithDraft } from "./tables.ts";
import { stateOf } from "./views.ts";

/** Raises the version and leaves the live text as it is. With no `draft`, it ends the one that there was. */
function writeDraft(save: PieceSave, before: Publication, draft?: Piece): Promise<WithDraft> {
  const { db } = save.runtime;
  const { id } = before;
  const version = before.version + 1;
  const draftDueAt = draft?.status === "published" ? new Date(draft.publishAt ?? 0) : null;
  if (draft && stateOf(before) !== "published")
    throw new Failure("conflict", "Only a live piece has a separate draft. Save this piece itself.");
  if (draftDueAt && draftDueAt <= new Date())
    throw invalidField("publishAt", "To schedule a change, give a future time");
  const action = !draft
    ? "piece.draft_discarded"
    : draftDueAt
      ? "piece.draft_scheduled"
      : "piece.draft_saved";
  const textVersion = before.textVersion ?? before.version;
  return commitVersion(save, before, [
    db
      .update(publications)
      .set({ version, textVersion, draftVersion: draft ? version : null, draftDueAt })
      .where(eq(publications.id, id)),
    ...(draft ? revisionStatements(db, withGate(draft, before), { id, version, editor: save.user }) : []),
    audit(db, { actorId: save.user.id, action, subjectId: id, details: { version } }),
  ]);
}

/** Keeps changes to a live piece apart from it. With the status `published`, they go live at `publishAt`. */
export async function saveDraft(save: PieceSave, draft: Piece, editing: Editing): Promise<WithDraft> {
  // A slug that is taken is refused now, while someone is there to hear it.
  const [before] = await Promise.all([
    loadAt(save.runtime, editing),
    chooseSlug(save.runtime, draft, editing.id),
  ]);
  return writeDraft(save, before, draft);
}

/** Its text stays among the revisions. */
export async function discardDraft(save: PieceSave, editing: Editing): Promise<WithDraft> {
  const before = await loadAt(save.runtime, editing);
  if (before.draftVersion === null) throw new Failure("conflict", "This piece has no draft.");
  return writeDraft(save, before);
}

/** Brings back an earlier text as a new version, or as a live piece's draft. */
export async function restoreRevision(
  save: PieceSave,
  { asDraft, ...editing }: Editing & { asDraft?: boolean },
  revisionId: string,
): Promise<WithDraft> {
  const thisRevision = and(eq(revisions.id, revisionId), eq(revisions.publicationId, editing.id));
  const [before, revision] = await Promise.all([
    loadAt(save.runtime, editing),
    save.runtime.db.select().from(revisions).where(thisRevision).get(),
  ]);
  const { fields, content } = found(revision, "revision");
  if (!asDraft) return replaceText(save, before, { ...fields, content, gated: undefined });
  const { type, slug, publishedAt } = before;
  const publishAt = publishedAt?.toISOString() ?? null;
  return writeDraft(save, before, {
    ...fields,
    content,
    type,
    slug,
    status: "draft",
    gated: undefined,
    publishAt,
  });
}

// Each may need typesetting. The next run carries on.
const mostInOneRun = 5;

/** The piece keeps the date on which it was first published. */
export async function publishDueDrafts(runtime: Runtime, now: Date): Promise<void> {
  const due = await runtime.db
    .select({ before: publications, draft: revisions })
    .from(publications)
    .innerJoin(
      revisions,
      and(eq(revisions.publicationId, publications.id), eq(revisions.version, publications.draftVersion)),
    )
    .where(lte(publications.draftDueAt, now))
    .limit(mostInOneRun);
  for (const { before, draft } of due) {
    const save = { runtime, user: { id: draft.editorId, fullName: draft.editorName }, claimKey: () => [] };
    const piece = { ...draft.fields, content: draft.content, publishAt: null };
    await savePiece(save, piece, before).catch((error: unknown) => {
      if (!(error instanceof Failure)) throw error;
      // Another piece has taken the slug since. Any other refusal means that staff have just saved, and theirs stands.
      if (!error.details.fields?.slug) return undefined;
      // It keeps its type with its address, and only a whitepaper has a gate, so such a text stays a draft.
      return piece.gated && before.type !== "whitepaper"
        ? writeDraft(save, before, { ...piece, status: "draft" })
        : replaceText(save, before, piece);
    });
  }
}
