import { createContext, use } from "react";
import type { Heading } from "#contracts/markdown.ts";
import type { Picture } from "#contracts/media.ts";
import type { ServiceFields } from "#contracts/pages.ts";
import type { ProofKind, ProofOf, StoredProof } from "#contracts/proof.ts";
import type { ServiceLink } from "#contracts/site.ts";

export type ServiceCard = ServiceLink & ServiceFields & { summary: string };

export interface PieceCard {
  path: string;
  kind: string;
  title: string;
  summary: string;
  date: string;
  illustrative: boolean;
  image: Picture | undefined;
}

/** All that a page's blocks draw on, apart from their own fields. */
export interface Drawing {
  page: { title: string; path: string; service: Pick<ServiceCard, "slug" | "icon"> | null };
  services: ServiceCard[];
  proof: StoredProof[];
  /** The latest, by the `kind` of the block that asks. */
  pieces: Map<string, PieceCard[]>;
  picture: (address: string | null) => Picture | undefined;
  prose: (markdown: string) => { html: string; headings: Heading[] };
  /** Null for a page that is not public. Otherwise the page's headline, if it is one of ours. */
  destination: (href: string) => { headline?: string } | null;
}

export const DrawingContext = createContext<Drawing | null>(null);

export function useDrawing(): Drawing {
  const drawing = use(DrawingContext);
  if (!drawing) throw new Error("A block is drawn only by drawBlocks");
  return drawing;
}

/** The chosen records that still exist, in that order, or all of the kind if none is chosen. */
export function chosenProof<Kind extends ProofKind>(
  { proof }: Drawing,
  kind: Kind,
  chosen: string[],
): ProofOf<Kind>[] {
  const all = proof.filter((record): record is ProofOf<Kind> => record.kind === kind);
  return chosen.length > 0 ? chosen.flatMap((id) => all.find((record) => record.id === id) ?? []) : all;
}
