// The addresses are secrets. Once saved, each is known only by its host and its id.
import { and, eq, notInArray, sql } from "drizzle-orm";
import { mostCalendars, tooManyCalendars } from "#contracts/consultants.ts";
import { users } from "#worker/features/accounts/tables.ts";
import { audit } from "#worker/platform/audit/audit.ts";
import { commitAndRead, commitOr } from "#worker/platform/commit.ts";
import { type Database, precondition, type Statement } from "#worker/platform/db/statements.ts";
import { found, invalidField } from "#worker/platform/failure.ts";
import type { User } from "#worker/platform/http/context.ts";
import { dataPseudonym } from "#worker/platform/keys.ts";
import type { Runtime } from "#worker/platform/runtime.ts";
import { seal } from "#worker/platform/seal.ts";
import { targetProblem } from "#worker/platform/target.ts";
import type { Reader } from "./emails.ts";
import { claimCalendars, nextRead, readCalendar, storeReading } from "./refresh-calendars.ts";
import { consultants, outsideCalendars } from "./tables.ts";
import { isOnTheTeam } from "./team.ts";

const { id, userId, host, urlHash, readAt, problem, unreadable } = outsideCalendars;

export const savedName = (calendar: { id: string }): string => `saved:${calendar.id}`;

export const listCalendars = (db: Database, user: User) =>
  db
    .select({
      id,
      host,
      readAt,
      problem,
      unreadable,
      busyTimes: sql<number>`json_array_length(${outsideCalendars.busy})`.as("busy_times"),
    })
    .from(outsideCalendars)
    .where(eq(userId, user.id))
    .orderBy(id);

/** Reads the calendar at once, so that no booking is taken over an event that is in it already. */
async function connect(runtime: Runtime, user: User, url: string, owner: Reader) {
  const { db, settings } = runtime;
  const address = {
    sealedUrl: seal(settings, url),
    urlHash: dataPseudonym(settings, url),
    host: new URL(url).host,
  };
  const reading = await readCalendar(runtime, address.sealedUrl, owner);
  // One that failed is due again at once, and the cron tells its owner if it still fails.
  const state = { ...reading, dueAt: reading.problem ? new Date() : nextRead() };
  const statement = db
    .insert(outsideCalendars)
    .values({ userId: user.id, busy: [], ...address, ...state })
    .onConflictDoUpdate({ target: [userId, urlHash], set: state });
  return { statement, urlHash: address.urlHash, problem: reading.problem };
}

function requireAllowed({ settings }: Runtime, url: string, field: string): void {
  const refusal = targetProblem(settings, url);
  if (refusal) throw invalidField(field, `A calendar's ${refusal}`);
}

/** Makes their calendars those in the list, each a new address or the name of a saved one. */
export async function replaceCalendars(
  runtime: Runtime,
  user: User,
  timeZone: string | null,
  urls: string[],
  saved: { id: string }[],
): Promise<Statement[]> {
  const kept = saved.filter((calendar) => urls.includes(savedName(calendar)));
  const added = urls.filter((url) => !kept.map(savedName).includes(url));
  for (const url of added) {
    if (url.startsWith("saved:"))
      throw invalidField("calendarUrls", "One of these saved calendars has been removed. Load yours again");
    requireAllowed(runtime, url, "calendarUrls");
  }
  const connected = await Promise.all(added.map((url) => connect(runtime, user, url, { ...user, timeZone })));
  const unlisted = and(
    notInArray(
      id,
      kept.map((calendar) => calendar.id),
    ),
    notInArray(
      urlHash,
      connected.map((calendar) => calendar.urlHash),
    ),
  );
  return [
    runtime.db.delete(outsideCalendars).where(and(eq(userId, user.id), unlisted)),
    ...connected.map(({ statement }) => statement),
  ];
}

/** Refuses one that cannot be read, while its owner is there to put the address right. */
export async function addCalendar(runtime: Runtime, user: User, url: string): Promise<void> {
  const { db } = runtime;
  requireAllowed(runtime, url, "url");
  const own = await db.select().from(consultants).where(eq(consultants.userId, user.id)).get();
  const { statement, problem } = await connect(runtime, user, url, {
    ...user,
    timeZone: own?.settings.timeZone ?? null,
  });
  if (problem) throw invalidField("url", `That calendar could not be read. ${problem}`);
  const fewEnough = sql`(select count(*) from ${outsideCalendars} where ${eq(userId, user.id)}) <= ${mostCalendars}`;
  await commitOr(
    runtime,
    [
      statement,
      precondition(db, users, and(eq(users.id, user.id), isOnTheTeam, fewEnough)),
      audit(db, { actorId: user.id, action: "calendar.connected" }),
    ],
    invalidField("url", tooManyCalendars),
  );
}

export async function removeCalendar({ db }: Runtime, user: User, calendarId: string): Promise<void> {
  await db.batch([
    db.delete(outsideCalendars).where(and(eq(id, calendarId), eq(userId, user.id))),
    audit(db, { actorId: user.id, action: "calendar.removed" }),
  ]);
}

export async function readCalendarNow(runtime: Runtime, user: User, calendarId: string) {
  const [claimed] = await claimCalendars(runtime, and(eq(id, calendarId), eq(userId, user.id)));
  const { sealedUrl, owner } = found(claimed, "calendar");
  const reading = await readCalendar(runtime, sealedUrl, owner);
  const [calendars] = await commitAndRead(
    runtime,
    [storeReading(runtime, calendarId, reading)],
    [listCalendars(runtime.db, user)],
  );
  return found(
    calendars.find((calendar) => calendar.id === calendarId),
    "calendar",
  );
}
