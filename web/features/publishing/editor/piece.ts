import type { InferResponseType } from "hono/client";
import type * as z from "zod/mini";
import type { pieceFormSchema } from "#contracts/publishing.ts";
import type { api } from "#web/lib/api.ts";
import type { SaveForm } from "#web/lib/use-save-form.ts";

export type StoredPiece = InferResponseType<(typeof api.admin.content)[":id"]["$get"]>;
type PieceValues = z.input<typeof pieceFormSchema>;
export type PieceForm = SaveForm<PieceValues, z.output<typeof pieceFormSchema>>;

/** The editor works on a live piece's draft, where it has one. */
export function pieceValues(piece: StoredPiece | undefined): PieceValues {
  const text = piece?.draft ?? piece;
  return {
    version: piece?.version ?? 0,
    type: text?.type ?? "article",
    title: text?.title ?? "",
    content: text?.content ?? "",
    author: text?.author ?? "",
    imageUrl: text?.imageUrl ?? "",
    imageAlt: text?.imageAlt ?? "",
    excerpt: text?.excerpt ?? "",
    category: text?.category ?? "",
    slug: text?.slug ?? "",
    service: text?.service ?? "",
    publishAt: (piece?.draft ? piece.draft.publishAt : piece?.publishedAt) ?? "",
    illustrative: text?.illustrative ?? false,
    gated: text?.gated ?? piece?.gated ?? false,
    caseStudy: text?.caseStudy ?? undefined,
  };
}
