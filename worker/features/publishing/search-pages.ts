import { and, desc, eq, sql } from "drizzle-orm";
import { limits } from "#contracts/limits.ts";
import { markdownPassages } from "#contracts/markdown.ts";
import { withoutOpenComment } from "#contracts/markdown-source.ts";
import { paths } from "#contracts/paths.ts";
import { publicationLabels } from "#contracts/publication-kinds.ts";
import { isAmong } from "#worker/platform/db/statements.ts";
import type { SearchSource } from "#worker/platform/manifest.ts";
import { publicOpening } from "./gate.ts";
import { publications, liveVersion as version } from "./tables.ts";

const { id: key, type, slug, title, summary, category, illustrative, caseStudy, publishedAt } = publications;
const isPublished = eq(publications.status, "published");

export const search: SearchSource = {
  versions: (db) =>
    db.select({ key, version }).from(publications).where(isPublished).orderBy(desc(publishedAt)),
  async read({ db }, keys) {
    const content = sql<string>`substr(${publications.content}, 1, ${limits.searchedText})`;
    const pieces = await db
      .select({
        key,
        version,
        type,
        slug,
        title,
        summary,
        category,
        illustrative,
        caseStudy,
        content,
        gated: publications.gated,
        shownFrom: publishedAt,
      })
      .from(publications)
      .where(and(isAmong(key, keys), sql`+${isPublished}`));
    return pieces.map(({ type, slug, content, gated, caseStudy, category, ...piece }) => {
      const { challenge, solution, results, technologies } = caseStudy ?? {};
      const fields = Object.entries({
        Challenge: challenge,
        Solution: solution,
        Results: results,
        Technologies: technologies,
      });
      return {
        ...piece,
        path: paths.publication(type, slug),
        kind: publicationLabels[type],
        passages: [
          { heading: `${category ?? ""} ${publicationLabels[type]}`, text: piece.summary },
          ...fields.flatMap(([heading, text]) =>
            text ? [{ heading, text: text.replaceAll("\n", "; ") }] : [],
          ),
          ...(gated
            ? [{ heading: "", text: publicOpening(content) }]
            : markdownPassages(withoutOpenComment(content))),
        ],
      };
    });
  },
};
