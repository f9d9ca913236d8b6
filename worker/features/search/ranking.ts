import { and, desc, eq, type SQL, sql } from "drizzle-orm";
import type { Database } from "#worker/platform/db/statements.ts";
import type { SearchPage } from "#worker/platform/manifest.ts";
import type { Query } from "./spelling.ts";
import { searchPages, searchTerms } from "./tables.ts";
import { nameTerm, saysSomething, stem } from "./terms.ts";

export interface Finding
  extends Pick<SearchPage, "key" | "path" | "title" | "kind" | "summary" | "illustrative" | "passages"> {
  score: number;
  /** The share of the query's words that the page has. */
  share: number;
  /** The query holds its title, or one of its search words, whole. */
  named: boolean;
}

const most = { results: 10, wordsInName: 5 };
const { key, path, title, kind, summary, illustrative, passages, shownFrom, shownUntil } = searchPages;

const isShown = (): SQL =>
  sql`${Date.now()} between coalesce(${shownFrom}, 0) and coalesce(${shownUntil}, 9e15)`;

/** The site's own pages, whose keys are their paths. */
export const isFixed = sql`${key} >= '/' and ${key} < '0'`;

/** Every run of words that could be a page's name. A small word is one only if it is all that was said. */
function namesIn(words: string[]): string[] {
  const runs = words.flatMap((_, start) =>
    Array.from({ length: most.wordsInName }, (_, more) => words.slice(start, start + more + 1)),
  );
  return [
    ...new Set([words, ...runs.filter((run) => run.length > 1 || run.some(saysSomething))].map(nameTerm)),
  ];
}

/**
 * A page scores for each word and name of the query that it has: the term's weight there, times how few pages
 * have it. `first` is the path of a page to put on top, whatever its score.
 */
export async function rank(
  db: Database,
  { words, endings }: Query,
  { first = "", withText = false } = {},
): Promise<Finding[]> {
  const stems = [...new Set(words.filter(saysSomething).map(stem))];
  const asked = [...stems, ...namesIn(words)].map((term, at) =>
    at === stems.length - 1 ? [term, ...endings.map(stem)] : [term],
  );
  const isFirst = sql`(${path} = ${first} and ${kind} <> 'FAQ')`;
  const scores = sql`(
    with hits as (
      select asked.key as asked, page, max(iif(form.key = 0, weight, weight / 2)) as weight
      from json_each(${JSON.stringify(asked)}) asked cross join json_each(asked.value) form
      cross join ${searchTerms} on term = form.value group by 1, 2),
    rated as (select *, count(*) over (partition by asked) as pages from hits)
    select page, sum(weight * ln(1 + 1.0 * (select count(*) from ${searchPages}) / pages)) as score,
      sum(asked < ${stems.length}) as matched, max(asked >= ${stems.length}) as named
    from rated group by page union all select id, 0, 0, 0 from ${searchPages} where ${isFirst}
  ) scores`;
  // Between one of the firm's own pages and a publication that match alike, we would show the former first.
  const score = sql<number>`max(score) * iif(${isFixed}, 1.2, 1)`;
  return db
    .select({
      ...{ key, path, title, kind, summary, illustrative },
      passages: withText ? passages : sql`'[]'`.mapWith(passages),
      score,
      share: sql<number>`1.0 * max(matched) / ${Math.max(1, stems.length)}`,
      named: sql`max(named)`.mapWith(Boolean),
    })
    .from(scores)
    .innerJoin(searchPages, sql`${searchPages.id} = page`)
    .where(isShown())
    .groupBy(searchPages.id)
    .orderBy(desc(isFirst), desc(score))
    .limit(most.results);
}

// It goes to the model with every question. Services come first.
const mostOnMap = 100;

export const siteMap = (db: Database) =>
  db.select({ title, path }).from(searchPages).where(isFixed).orderBy(desc(kind), key).limit(mostOnMap);

export async function isPublicPage(db: Database, address: string): Promise<boolean> {
  return (await db.$count(searchPages, and(eq(path, address), isShown()))) > 0;
}
