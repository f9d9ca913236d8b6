import { and, eq, lte } from "drizzle-orm";
import { defaultPages, permanentPages } from "#content/pages/index.ts";
import { limits } from "#contracts/limits.ts";
import type { NewPage, PageContent } from "#contracts/pages.ts";
import { paths } from "#contracts/paths.ts";
import { audit } from "#worker/platform/audit/audit.ts";
import { commitOr } from "#worker/platform/commit.ts";
import { newId } from "#worker/platform/db/columns.ts";
import { brokeUnique, type Database, precondition, type Statement } from "#worker/platform/db/statements.ts";
import { Failure, found, invalidField } from "#worker/platform/failure.ts";
import type { Save } from "#worker/platform/http/save-once.ts";
import type { Runtime } from "#worker/platform/runtime.ts";
import { chooseSlug, type Holders, readHolders, slugTaken } from "./page-addresses.ts";
import * as change from "./page-rows.ts";
import { loadPage } from "./read-pages.ts";
import { showChange } from "./saved-site.ts";
import { type PageRow, pageRevisions, pages } from "./tables.ts";

/** A member of staff, or the cron for whoever set the schedule. The id is null once their account is gone. */
interface Editor {
  id: string | null;
  fullName: string | null;
}
type PageSave = Omit<Save, "user"> & { user: Editor };

export interface Editing {
  id: string;
  /** The version that the editor started from. */
  version: number;
}

const revisionsKept = 100;

const overtaken = (): Failure =>
  new Failure("conflict", "Someone else has saved this page since you opened it.");

function revisionOf(
  db: Database,
  { id, version }: PageRow,
  content: PageContent,
  editor: Editor,
): Statement[] {
  const by = { editorId: editor.id, editorName: editor.fullName };
  return [
    db.insert(pageRevisions).values({ pageId: id, version, title: content.title, content, ...by }),
    db
      .delete(pageRevisions)
      .where(and(eq(pageRevisions.pageId, id), lte(pageRevisions.version, version - revisionsKept))),
  ];
}

interface Step {
  action: string;
  before: PageRow;
  after: PageRow;
  also?: Statement[];
}

async function write(
  { runtime, user, claimKey }: PageSave,
  { action, before, after, also = [] }: Step,
): Promise<PageRow> {
  const { db } = runtime;
  const { id, version } = before;
  await commitOr(
    runtime,
    [
      ...claimKey(id),
      ...(version === 0
        ? [
            db
              .insert(pages)
              .values({ ...before, slug: null })
              .onConflictDoNothing(),
          ]
        : []),
      precondition(db, pages, and(eq(pages.id, id), eq(pages.version, version))),
      db.update(pages).set(after).where(eq(pages.id, id)),
      audit(db, {
        actorId: user.id,
        action: `page.${action}`,
        subjectId: id,
        details: { version: after.version },
      }),
      ...also,
    ],
    overtaken(),
  ).catch((error: unknown) => {
    throw brokeUnique(error, pages.slug) ? slugTaken() : error;
  });
  const changed = before.state !== after.state || before.content !== after.content;
  const slugs = [before.slug, after.slug].filter((slug) => slug !== null);
  if (changed) await showChange(runtime, [...new Set(slugs.map(paths.page))]);
  return after;
}

async function loadAt(db: Database, { id, version }: Editing): Promise<PageRow> {
  const row = await loadPage(db, id);
  if (row.version !== version) throw overtaken();
  return row;
}

export function stepFor(
  before: PageRow,
  { status, publishAt, ...fields }: NewPage,
  slug: string,
): Step & { content: PageContent } {
  const content = { ...fields, slug };
  const dueAt =
    status === "published" && publishAt && new Date(publishAt) > new Date() ? new Date(publishAt) : null;
  return status === "published" && !dueAt
    ? { action: "published", before, after: change.published(before, content), content }
    : {
        action: dueAt ? "scheduled" : "draft_saved",
        before,
        after: change.drafted(before, content, dueAt),
        content,
      };
}

function checkRoom(holders: Holders): void {
  if (new Set(holders.values()).size >= limits.pages)
    throw new Failure(
      "conflict",
      `A site can have ${limits.pages.toLocaleString("en")} pages. Remove one first.`,
    );
}

/** Creates a page, or with `editing` saves its next version. A draft or a schedule leaves the live text as it is. */
export async function savePage(save: Save, page: NewPage, editing?: Editing): Promise<PageRow> {
  const { db } = save.runtime;
  const [before, holders] = await Promise.all([
    editing ? loadAt(db, editing) : change.unsavedRow(newId()),
    readHolders(db),
  ]);
  if (!editing) checkRoom(holders);
  if (before.state === "removed")
    throw new Failure("conflict", "This page has been removed. Restore it first.");
  if (page.service && permanentPages.includes(before.id))
    throw invalidField("service", "This page cannot be a service");
  const step = stepFor(before, page, chooseSlug(holders, before.id, page));
  return write(save, { ...step, also: revisionOf(db, step.after, step.content, save.user) });
}

function refuseIfPermanent({ id }: PageRow): void {
  if (permanentPages.includes(id))
    throw new Failure("conflict", "The site links to this page, so it must stay public.");
}

const steps = {
  hide(before: PageRow): Step {
    refuseIfPermanent(before);
    if (before.state !== "live") throw new Failure("conflict", "This page is not public.");
    return { action: "hidden", before, after: change.hidden(before) };
  },
  "discard-draft"(before: PageRow): Step {
    if (!before.draft || !change.publishedText(before))
      throw new Failure("conflict", "This page has no separate draft.");
    return { action: "draft_discarded", before, after: change.withoutDraft(before) };
  },
  "end-previews": (before: PageRow): Step => ({
    action: "previews_ended",
    before,
    after: change.withNewLink(before),
  }),
  reset(before: PageRow): Step {
    const standard = defaultPages().get(before.id);
    if (!standard) throw new Failure("conflict", "This page was made here, so it has no default.");
    return { action: "reset", before, after: change.reset(before, standard) };
  },
};

export async function changePage(save: Save, editing: Editing, step: keyof typeof steps): Promise<PageRow> {
  return write(save, steps[step](await loadAt(save.runtime.db, editing)));
}

export async function removePage(save: Save, id: string): Promise<void> {
  const { db } = save.runtime;
  const before = await loadPage(db, id);
  refuseIfPermanent(before);
  if (before.state === "removed") throw new Failure("not_found", "This page has been removed already.");
  const after = change.removed(before);
  // The row stays only to keep a default away, or to name a service for its old leads.
  const isNeeded = defaultPages().has(id) || after.formerNames.length > 0;
  const gone = isNeeded
    ? db.delete(pageRevisions).where(eq(pageRevisions.pageId, id))
    : db.delete(pages).where(eq(pages.id, id));
  await write(save, { action: "removed", before, after, also: [gone] });
}

/** It comes back as the draft, at the page's present address. */
export async function restoreRevision(save: Save, editing: Editing, revisionId: string): Promise<PageRow> {
  const { db } = save.runtime;
  const isIt = and(eq(pageRevisions.id, revisionId), eq(pageRevisions.pageId, editing.id));
  const [before, revision] = await Promise.all([
    loadAt(db, editing),
    db.select().from(pageRevisions).where(isIt).get(),
  ]);
  const content = { ...found(revision, "revision").content, slug: before.slug ?? "" };
  const after = change.drafted(before, content, null);
  return write(save, {
    action: "revision_restored",
    before,
    after,
    also: revisionOf(db, after, content, save.user),
  });
}

// The next run carries on.
const mostInOneRun = 10;

export async function publishDuePages(runtime: Runtime, now: Date): Promise<void> {
  const { db } = runtime;
  const { editorId, editorName } = pageRevisions;
  const due = await db
    .select({ before: pages, editorId, editorName })
    .from(pages)
    .leftJoin(
      pageRevisions,
      and(eq(pageRevisions.pageId, pages.id), eq(pageRevisions.version, pages.draftVersion)),
    )
    .where(lte(pages.dueAt, now))
    .limit(mostInOneRun);
  for (const { before, editorId, editorName } of due) {
    if (!before.draft) continue;
    const holder = (await readHolders(db)).get(before.draft.slug) ?? before.id;
    // If another page has taken the new address since, this one keeps its own.
    const content = holder === before.id ? before.draft : { ...before.draft, slug: before.slug ?? "" };
    const user = { id: editorId, fullName: editorName };
    const after = change.published(before, content);
    const step = { action: "published", before, after, also: revisionOf(db, after, content, user) };
    // A refusal means that staff have just saved, and theirs stands.
    await write({ runtime, user, claimKey: () => [] }, step).catch((error: unknown) => {
      if (!(error instanceof Failure)) throw error;
    });
  }
}
