import { paths } from "#contracts/paths.ts";
import { type Finding, type Query, rank, stemsOf } from "#worker/features/search/index.ts";
import type { Database } from "#worker/platform/db/statements.ts";
import type { Exchange } from "./tables.ts";

export interface Findings {
  /** Whether they answer the question, or are only the nearest. */
  fit: boolean;
  /** The best first, each with its best passages alone. */
  pages: Finding[];
}

const most = { pages: 3, passages: 3 };
const shortestPassage = 30;
const pointsBack = /^(and|what about|how about)\b|\b(it|its|that|this|they|them|those)\b/;

/** A service, a piece or a webinar, as against a page about the firm. */
const isSubject = ({ kind }: Finding): boolean => kind !== "Page";

/** Those that have most of the question's words, and of those the earliest. The title's words tell none apart. */
function bestPassages({ title, passages }: Finding, stems: Set<string>): Finding["passages"] {
  const inTitle = new Set(stemsOf(title));
  const hits = (text: string): number =>
    new Set(stemsOf(text).filter((stem) => stems.has(stem) && !inTitle.has(stem))).size;
  return passages
    .filter(({ heading, text }) => text.length >= shortestPassage || heading.endsWith("?"))
    .map((passage) => ({ passage, score: hits(`${passage.heading} ${passage.text}`) }))
    .sort((a, b) => b.score - a.score)
    .slice(0, most.passages)
    .map(({ passage }) => passage);
}

/** Named, and not in passing: a subject by a word of its title or summary, a page about the firm by several words. */
function isAbout(page: Finding, stems: Set<string>): boolean {
  if (!page.named) return false;
  if (!isSubject(page)) return stems.size > 1 && page.share === 1;
  return stemsOf(`${page.title} ${page.summary}`).some((stem) => stems.has(stem));
}

/** "How long does it take?" keeps the last subject, as does "how long?", whose words that page has. */
function followsUp(question: string, stems: Set<string>, subject: Finding, others: Finding[]): boolean {
  if (others.some((page) => isAbout(page, stems))) return false;
  // In an incident, whatever comes next is about the incident.
  if (subject.path === paths.emergency.page()) return true;
  if (!isSubject(subject)) return false;
  if (pointsBack.test(question.replace(/\bIT\b/g, "").toLowerCase())) return true;
  return (stems.size === 0 || subject.share === 1) && !others.some((page) => page.named && !isSubject(page));
}

interface Wanted {
  question: string;
  query: Query;
  earlier: Exchange[];
  /** It is likely to be a live incident. */
  urgent: boolean;
}

export async function findPages(
  db: Database,
  { question, query, earlier, urgent }: Wanted,
): Promise<Findings> {
  const before = earlier.at(-1)?.answer?.sources.map(({ path }) => path) ?? [];
  const first = urgent ? paths.emergency.page() : before[0];
  const ranked = await rank(db, query, { first, withText: true });
  const stems = new Set(stemsOf(query.words.join(" ")));
  const [top, ...others] = ranked;
  const kept = top && top.path === first && (urgent || followsUp(question, stems, top, others));
  const found = kept ? ranked : ranked.filter(({ score }) => score > 0).sort((a, b) => b.score - a.score);

  // The best page fits if it has most of the question's words, or is named in one that has no unknown word.
  const [{ share = 0, named = false, score: best = 0 } = {}] = found;
  const fit = Boolean(kept) || share > 0.5 || (named && !query.hasUnknown);
  const shown = found.filter((page, place) => {
    if (kept) return place === 0 || urgent || before.includes(page.path) || (page.named && !isSubject(page));
    if (fit) return page.score > best / 3;
    return page.kind === "Service" || (place === 0 && (page.named || isSubject(page)));
  });
  const pages = shown.slice(0, most.pages).map((page) => ({ ...page, passages: bestPassages(page, stems) }));
  return { fit, pages };
}
