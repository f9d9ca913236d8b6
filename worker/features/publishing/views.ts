import { renderMarkdown } from "#contracts/markdown.ts";
import { literal } from "#contracts/markdown-source.ts";
import type { Picture } from "#contracts/media.ts";
import { paths } from "#contracts/paths.ts";
import type { Piece } from "#contracts/publishing.ts";
import { bylineOf, findService } from "#worker/features/site/index.ts";
import { highlighterFor } from "#worker/platform/highlight/highlighter.ts";
import { firm } from "#worker/platform/site.ts";
import { publicOpening } from "./gate.ts";
import type { Publication, WithDraft } from "./tables.ts";

export type Listed = Omit<Publication, "content">;

/** What a reader may see of a piece in a list. The date is words already, so it cannot differ by browser. */
export function cardView(row: Listed, pictures?: Map<string, Picture>) {
  const {
    id,
    type,
    slug,
    title,
    summary,
    category,
    imageUrl,
    imageAlt,
    readMinutes,
    illustrative,
    caseStudy,
    pdf,
  } = row;
  const date = row.publishedAt ?? row.updatedAt;
  return {
    ...{ id, type, slug, title, summary, category, imageUrl, imageAlt, readMinutes, illustrative, caseStudy },
    picture: imageUrl ? { src: imageUrl, ...pictures?.get(imageUrl), alt: imageAlt ?? "" } : null,
    gated: row.gated,
    path: paths.publication(type, slug),
    author: bylineOf(row.author)?.name ?? row.author ?? firm().name,
    publishedAt: date,
    date: date.toLocaleDateString("en-US", { dateStyle: "long", timeZone: firm().timeZone }),
    file: type === "whitepaper" && pdf ? { pages: pdf.pages, bytes: pdf.bytes } : null,
  };
}

export async function pageView(row: Publication, related: Listed[], pictures: Map<string, Picture>) {
  const service = findService(row.service);
  const text = row.gated ? literal(publicOpening(row.content)) : row.content;
  return {
    ...cardView(row, pictures),
    ...renderMarkdown(text, { pictures, highlight: await highlighterFor(text) }),
    service: row.service,
    offer: service ? { slug: service.slug, title: service.title, summary: service.summary } : null,
    authorProfile: bylineOf(row.author),
    updatedAt: row.updatedAt,
    related: related.map((other) => cardView(other, pictures)),
  };
}

export function stateOf({
  status,
  publishedAt,
}: Pick<Publication, "status" | "publishedAt">): "draft" | "scheduled" | "published" {
  return status === "published" && publishedAt && publishedAt > new Date() ? "scheduled" : status;
}

export function draftOf({ draftFields, draftContent }: WithDraft): Piece | null {
  return draftFields && draftContent !== null ? { ...draftFields, content: draftContent } : null;
}

export function editorView(piece: WithDraft) {
  const { searchKey: _, draftFields: __, draftContent: ___, ...row } = piece;
  return { ...row, path: paths.publication(row.type, row.slug), state: stateOf(row), draft: draftOf(piece) };
}
