import { and, eq, sql } from "drizzle-orm";
import { adminPaths } from "#contracts/admin-paths.ts";
import { longMoment } from "#contracts/days.ts";
import { limits } from "#contracts/limits.ts";
import { markdownPassages } from "#contracts/markdown.ts";
import { literal } from "#contracts/markdown-source.ts";
import { paths } from "#contracts/paths.ts";
import { type Database, isAmong } from "#worker/platform/db/statements.ts";
import type { Placeholder, SearchSource } from "#worker/platform/manifest.ts";
import { firm } from "#worker/platform/site.ts";
import { isListed, isOn, withoutNotes } from "./read-webinars.ts";
import { webinars } from "./tables.ts";
import { endOf } from "./timing.ts";

export const search: SearchSource = {
  versions: (db) => db.select({ key: webinars.id, version: webinars.version }).from(webinars).where(isOn),
  async read({ db }, keys) {
    const notes = sql<string | null>`substr(${webinars.notes}, 1, ${limits.searchedText})`;
    const rows = await db
      .select({ ...withoutNotes, notes })
      .from(webinars)
      .where(and(isAmong(webinars.id, keys), isOn));
    return rows.map(({ id, version, slug, title, description, illustrative, presenter, ...webinar }) => ({
      ...{ key: id, version, title, illustrative },
      path: paths.webinar(slug),
      kind: "Webinar",
      summary: description,
      shownUntil: webinar.recorded ? null : endOf(webinar),
      passages: [
        { heading: `Webinar with ${presenter}`, text: description },
        ...markdownPassages(webinar.notes ?? ""),
      ],
    }));
  },
};

export async function facts(db: Database): Promise<Record<string, string>> {
  const { title, slug, startsAt, illustrative } = webinars;
  const [next] = await db
    .select({ title, slug, startsAt, illustrative })
    .from(webinars)
    .where(and(isListed(), eq(webinars.recorded, false)))
    .orderBy(startsAt)
    .limit(1);
  const all = `[The programme](${paths.webinars}) has any earlier ones on demand.`;
  if (!next) return { [paths.webinars]: `No live webinar is scheduled at the moment. ${all}` };
  const link = `[${literal(next.title)}](${paths.webinar(next.slug)})${next.illustrative ? " (an illustrative example)" : ""}`;
  return {
    [paths.webinars]: `The next webinar is ${link}, on ${longMoment(next.startsAt, firm().timeZone)}. ${all}`,
  };
}

export async function placeholders(db: Database): Promise<Placeholder[]> {
  const { id, title, illustrative } = webinars;
  const rows = await db
    .select({ id, title })
    .from(webinars)
    .where(and(isListed(), eq(illustrative, true)))
    .limit(100);
  return rows.map(({ id, title }) => ({ claim: title, where: "Webinar", editAt: adminPaths.webinars(id) }));
}
