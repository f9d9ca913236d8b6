import { Feed } from "feed";
import { paths } from "#contracts/paths.ts";
import { publicationLabels } from "#contracts/publication-kinds.ts";
import type { Runtime } from "#worker/platform/runtime.ts";
import { firm } from "#worker/platform/site.ts";
import { livePieces } from "./read-publications.ts";

/** Readers take a description as HTML, so it is escaped as such; XML has no way to write a control character. */
const xmlSafe = (text: string): string =>
  text.replace(/[\p{Cc}\uFFFE\uFFFF]/gu, " ").replaceAll("]]>", "]] >");
const asHtml = (text: string): string => xmlSafe(text).replaceAll("&", "&amp;").replaceAll("<", "&lt;");

export async function rssFeed({ publicDb, settings }: Runtime): Promise<string> {
  const pieces = await livePieces(publicDb, 50);
  const feed = new Feed({
    id: `${settings.SITE_URL}/`,
    link: settings.SITE_URL + paths.resources,
    feedLinks: { rss: settings.SITE_URL + paths.feed },
    title: firm().name,
    description: `Articles, whitepapers and case studies from ${firm().name}.`,
    language: "en",
    generator: firm().name,
    updated: pieces[0]?.publishedAt ?? undefined,
  });
  for (const piece of pieces) {
    feed.addItem({
      // Not the address, which can change and would make the piece look new.
      guid: `urn:uuid:${piece.id}`,
      link: settings.SITE_URL + paths.publication(piece.type, piece.slug),
      title: xmlSafe(piece.title),
      description: asHtml(`${piece.illustrative ? "Illustrative example. " : ""}${piece.summary}`),
      date: piece.publishedAt ?? piece.updatedAt,
      category: [{ name: publicationLabels[piece.type] }],
    });
  }
  return feed.rss2();
}
