import { and, eq, getTableColumns, isNull, or, type SQL, sql } from "drizzle-orm";
import type { ListQuery } from "#contracts/lists.ts";
import { renderMarkdown } from "#contracts/markdown.ts";
import type { Picture } from "#contracts/media.ts";
import { paths } from "#contracts/paths.ts";
import { bylineOf } from "#worker/features/site/index.ts";
import { listPage } from "#worker/platform/db/lists.ts";
import { matchesSearch } from "#worker/platform/db/search.ts";
import { type Database, precondition, type Statement } from "#worker/platform/db/statements.ts";
import { readTally } from "#worker/platform/db/tallies.ts";
import { found } from "#worker/platform/failure.ts";
import { highlighterFor } from "#worker/platform/highlight/highlighter.ts";
import { playerFor } from "./player.ts";
import { registrations, type Webinar, webinars } from "./tables.ts";
import { stateOf } from "./timing.ts";

const { notes: _, ...withoutNotes } = getTableColumns(webinars);

export { withoutNotes };

type Listed = Omit<Webinar, "notes">;

export async function loadWebinar(db: Database, id: string): Promise<Webinar> {
  return found(await db.select().from(webinars).where(eq(webinars.id, id)).get(), "webinar");
}

export async function loadPublished(db: Database, by: "id" | "slug", value: string): Promise<Webinar> {
  const where = and(eq(webinars[by], value), eq(webinars.published, true));
  return found(await db.select().from(webinars).where(where).get(), "webinar");
}

export const isAsRead = ({ id, version }: Pick<Webinar, "id" | "version">): SQL | undefined =>
  and(eq(webinars.id, id), eq(webinars.version, version));

/** Fails its batch if staff have changed the webinar since it was read. */
export const stillAsRead = (db: Database, webinar: Webinar): Statement =>
  precondition(db, webinars, isAsRead(webinar));

export const attending = (webinarId: string): SQL | undefined =>
  and(eq(registrations.webinarId, webinarId), isNull(registrations.cancelledAt));

export const isOn = and(eq(webinars.published, true), isNull(webinars.cancelledAt));

/** Upcoming or on demand. Any other keeps its page, for those who were sent the address. */
export function isListed(): SQL | undefined {
  const notOver = sql`${webinars.startsAt} + ${webinars.minutes} * 60000 > ${Date.now()}`;
  return and(isOn, or(eq(webinars.recorded, true), notOver));
}

/** What anyone may see. Fields are named one by one, so that the join link cannot slip in. */
export function publicView(webinar: Listed) {
  const { id, title, description, presenter, illustrative, startsAt, minutes, views } = webinar;
  const profile = bylineOf(presenter);
  return {
    ...{ id, title, description, presenter, illustrative, startsAt, minutes, views },
    ...(profile && { presenter: profile.name }),
    presenterProfile: profile,
    path: paths.webinar(webinar.slug),
    kind: webinar.recorded ? ("recorded" as const) : ("live" as const),
    state: stateOf(webinar),
    hasJoinLink: webinar.joinUrl !== null,
    hasVideo: webinar.recordingUrl !== null,
  };
}

export async function pageView(webinar: Webinar, pictures: Map<string, Picture>) {
  const { recordingUrl, notes } = webinar;
  return {
    ...publicView(webinar),
    recordingUrl,
    player: playerFor(recordingUrl),
    ...renderMarkdown(notes ?? "", { pictures, highlight: await highlighterFor(notes ?? "") }),
  };
}

function listWhere(db: Database, scope: SQL | undefined, { q, cursor }: ListQuery) {
  const where = and(scope, matchesSearch(q, [webinars.searchKey]));
  return listPage(db, { table: webinars, fields: withoutNotes, where }, cursor);
}

export async function listForPublic(db: Database, query: ListQuery) {
  const page = await listWhere(db, isListed(), query);
  return { ...page, items: page.items.map(publicView) };
}

export async function listForStaff(db: Database, query: ListQuery) {
  const page = await listWhere(db, undefined, query);
  return { ...page, items: page.items.map((row) => ({ ...publicView(row), published: row.published })) };
}

/** What `forStaff` needs, for a batch. */
export const staffReads = (db: Database, id: string) =>
  [
    db.select().from(webinars).where(eq(webinars.id, id)),
    readTally(db, { name: "attending", labels: [id] }),
  ] as const;

export async function staffView(db: Database, id: string): Promise<StaffView> {
  return forStaff(await db.batch(staffReads(db, id)));
}

export type StaffView = ReturnType<typeof forStaff>;

export function forStaff([[row], [counted]]: readonly [Webinar[], { total: number }[]]) {
  const webinar = found(row, "webinar");
  const registrants = counted?.total ?? 0;
  const { version, published, joinUrl, recordingUrl, notes, recordingMailedAt } = webinar;
  return {
    ...publicView(webinar),
    version,
    published,
    joinUrl,
    recordingUrl,
    notes,
    recordingMailedAt,
    registrants,
  };
}

export async function listedWebinarPaths(db: Database): Promise<string[]> {
  const rows = await db.select({ slug: webinars.slug }).from(webinars).where(isListed()).limit(10_000);
  return rows.map(({ slug }) => paths.webinar(slug));
}
