// What each change does to a page's row. None of it touches the database.
import { isDeepStrictEqual } from "node:util";
import { defaultPages } from "#content/pages/index.ts";
import type { PageContent } from "#contracts/pages.ts";
import { summarise } from "./summary.ts";
import type { PageRow } from "./tables.ts";

const noDraft = { draft: null, draftVersion: null, dueAt: null };
const historyKept = 50;

/** The row of a default page that was never saved, or of a new page before its first save. */
export function unsavedRow(id: string): PageRow {
  const standard = defaultPages().get(id);
  return {
    ...{
      id,
      version: 0,
      updatedAt: new Date(0),
      linkEdition: 0,
      formerSlugs: [],
      formerNames: [],
      ...noDraft,
    },
    ...{ publishedAt: null, liveVersion: null, summary: null, content: null },
    state: standard ? "live" : "hidden",
    slug: standard?.slug ?? null,
    title: standard?.title ?? "",
    isService: Boolean(standard?.service),
  };
}

/** Absent for a page that has never been published. */
export const publishedText = (row: PageRow): PageContent | undefined =>
  row.content ?? defaultPages().get(row.id);

export const textToEdit = (row: PageRow): PageContent | undefined => row.draft ?? publishedText(row);

/** The next version, which remembers the address and the service's name that it gives up. */
function next(before: PageRow, changes: Partial<PageRow>): PageRow {
  const after = { ...before, ...changes, version: before.version + 1, updatedAt: new Date() };
  const [was, is, edited] = [publishedText(before), publishedText(after), textToEdit(after)];
  const { formerSlugs, formerNames } = before;
  if (was && before.slug !== null && after.slug !== before.slug && !formerSlugs.includes(before.slug))
    // The first is what leads know a service by.
    after.formerSlugs = [...formerSlugs, before.slug].filter(
      (_, at, all) => at === 0 || at > all.length - historyKept,
    );
  const stillOffered = after.state === "live" && is?.service && is.title === was?.title;
  if (before.state === "live" && was?.service && !stillOffered)
    after.formerNames = [...formerNames, { title: was.title, until: after.updatedAt.toISOString() }].slice(
      -historyKept,
    );
  return { ...after, title: edited?.title ?? "", isService: Boolean(edited?.service) };
}

export function published(before: PageRow, content: PageContent): PageRow {
  // Showing a hidden page again is no reason for it to stop following its file.
  const own = isDeepStrictEqual(content, defaultPages().get(before.id)) ? null : content;
  return next(before, {
    ...{ state: "live", slug: content.slug, content: own, summary: own && summarise(own), ...noDraft },
    publishedAt: own && new Date(),
    liveVersion: before.version + 1,
  });
}

export const drafted = (before: PageRow, draft: PageContent, dueAt: Date | null): PageRow =>
  next(before, {
    draft,
    dueAt,
    draftVersion: before.version + 1,
    slug: publishedText(before) ? before.slug : draft.slug,
  });

export const withoutDraft = (before: PageRow): PageRow => next(before, noDraft);

export const hidden = (before: PageRow): PageRow => next(before, { state: "hidden", dueAt: null });

export const withNewLink = (before: PageRow): PageRow =>
  next(before, { linkEdition: before.linkEdition + 1 });

const noText = { content: null, summary: null, publishedAt: null, liveVersion: null, ...noDraft };

export const reset = (before: PageRow, { slug }: PageContent): PageRow =>
  next(before, { ...noText, slug, state: before.state === "hidden" ? "hidden" : "live" });

export const removed = (before: PageRow): PageRow =>
  next(before, { ...noText, slug: null, state: "removed", linkEdition: before.linkEdition + 1 });
