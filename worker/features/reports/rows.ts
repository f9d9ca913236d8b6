import { eq } from "drizzle-orm";
import { paths } from "#contracts/paths.ts";
import type { Grouping } from "#contracts/reports.ts";
import { publicationSlugs, publications } from "#worker/features/publishing/tables.ts";
import { catalogue, livePageAt, serviceTitle } from "#worker/features/site/index.ts";
import { countedAs, others } from "#worker/features/visits/index.ts";
import type { Database } from "#worker/platform/db/statements.ts";
import { unknown } from "./credit.ts";
// How what is counted becomes a report's rows.

export interface RowScheme {
  /** The row of a name that visits are counted by, if it has one. */
  ofVisit: (name: string) => string | undefined;
  /** The row of a value of `creditedTo`. */
  ofCredit: (value: string) => string;
  nameOf: (id: string) => string;
}

const same = (name: string): string => name;

async function publicationScheme(db: Database): Promise<RowScheme> {
  const { type, slug, publicationId } = publicationSlugs;
  const known = await db
    .select({ type, slug, id: publicationId, title: publications.title })
    .from(publicationSlugs)
    .innerJoin(publications, eq(publications.id, publicationId));
  const byPath = new Map(known.map((one) => [paths.publication(one.type, one.slug), one.id]));
  const titles = new Map(known.map(({ id, title }) => [id, title]));
  return {
    ofVisit: (path) => byPath.get(path),
    ofCredit: (value) => (value.startsWith("/") ? (byPath.get(value) ?? "") : value),
    nameOf: (id) => titles.get(id) ?? (id ? "One that has been deleted" : "No publication"),
  };
}

export async function rowScheme(db: Database, by: Grouping): Promise<RowScheme> {
  if (by === "publication") return publicationScheme(db);
  if (by !== "service") return { ofVisit: same, ofCredit: countedAs, nameOf: (id) => id || "No campaign" };
  return {
    ofVisit: (path) => catalogue().services.find(({ id }) => id === livePageAt(path)?.id)?.slug,
    ofCredit: same,
    nameOf: (id) => (id ? serviceTitle(id) : "None named"),
  };
}

export const rowName = ({ nameOf }: Pick<RowScheme, "nameOf">, id: string): string =>
  id === unknown ? "Unknown" : id === others ? "Others, not counted by name" : nameOf(id);
