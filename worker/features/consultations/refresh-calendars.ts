import { and, eq, inArray, lte, type SQL, sql } from "drizzle-orm";
import { calendarMegabytes, refreshMinutes } from "#contracts/consultants.ts";
import { mostDaysAhead } from "#contracts/scheduling.ts";
import { commit } from "#worker/platform/commit.ts";
import type { Statement } from "#worker/platform/db/statements.ts";
import { DeliveryDelayed, DeliveryRefused } from "#worker/platform/delivery-errors.ts";
import { Failure } from "#worker/platform/failure.ts";
import { fetchOutside } from "#worker/platform/fetch-outside.ts";
import { outboxMail } from "#worker/platform/outbox/rows.ts";
import type { Runtime } from "#worker/platform/runtime.ts";
import { unseal } from "#worker/platform/seal.ts";
import { firm } from "#worker/platform/site.ts";
import { calendarFailsLetter, type Reader } from "./emails.ts";
import { dayMs, minuteMs, type Span } from "./spans.ts";
import { outsideCalendars } from "./tables.ts";

const wanted = {
  // Microsoft 365 answers 500 to an agent that names no browser.
  headers: {
    "User-Agent": "Mozilla/5.0 (Linux) Chrome/139.0.0.0 consultancy-site",
    Accept: "text/calendar, */*",
  },
  mostBytes: calendarMegabytes * 2 ** 20,
  timeoutSeconds: 15,
};

/** A month more than can be booked, so that the last read of a failing feed goes on covering that. */
const daysRead = mostDaysAhead + 31;

const mostEachMinute = 25;
/** A Worker may have six connections open. */
const mostAtOnce = 5;

export const nextRead = (): Date => new Date(Date.now() + refreshMinutes * minuteMs);

type Reading = { problem: string } | { problem: null; busy: Span[]; unreadable: number; readAt: Date };

/** What to store of a calendar. A failure leaves the busy times out, so that the last ones stay. */
export async function readCalendar(
  { settings }: Runtime,
  sealedUrl: string,
  owner: Reader,
): Promise<Reading> {
  const { readBusy } = await import("./ics/read-busy.ts");
  const window: Span = [Date.now() - dayMs, Date.now() + daysRead * dayMs];
  try {
    const file = fetchOutside(settings, unseal(settings, sealedUrl), wanted);
    const { busy, unreadable } = await readBusy(
      file,
      { ...owner, timeZone: owner.timeZone ?? firm().timeZone },
      window,
    );
    const minutes = busy.map(
      ([start, end]): Span => [Math.floor(start / minuteMs), Math.ceil(end / minuteMs)],
    );
    return { problem: null, busy: minutes, unreadable, readAt: new Date() };
  } catch (error) {
    if (error instanceof DeliveryRefused || error instanceof DeliveryDelayed || error instanceof Failure)
      return { problem: error.message };
    throw error;
  }
}

/** Puts the next read off first, so that a feed which kills its run does not kill every run. */
export function claimCalendars({ db }: Runtime, which: SQL | undefined) {
  const { id, sealedUrl, host, readAt, toldAt } = outsideCalendars;
  const owner = sql`(select json_object('email', email,
      'timeZone', (select settings ->> 'timeZone' from consultants where consultants.user_id = users.id))
    from users where users.id = outside_calendars.user_id)`.mapWith(JSON.parse) as SQL<Reader>;
  return db
    .update(outsideCalendars)
    .set({ dueAt: nextRead() })
    .where(which)
    .returning({ id, sealedUrl, host, readAt, toldAt, owner });
}
type Claimed = Awaited<ReturnType<typeof claimCalendars>>[number];

export const storeReading = ({ db }: Runtime, id: string, reading: Reading & { toldAt?: Date }): Statement =>
  db.update(outsideCalendars).set(reading).where(eq(outsideCalendars.id, id));

/** Once for each spell of failing, and no more than once a day for a feed that comes and goes. */
const isNews = ({ toldAt, readAt }: Claimed): boolean =>
  !toldAt || (readAt !== null && readAt > toldAt && Date.now() - toldAt.getTime() > dayMs);

async function refresh(runtime: Runtime, calendar: Claimed): Promise<void> {
  const { id, owner } = calendar;
  const reading = await readCalendar(runtime, calendar.sealedUrl, owner);
  if (reading.problem === null || !isNews(calendar))
    return commit(runtime, [storeReading(runtime, id, reading)]);
  await commit(runtime, [
    storeReading(runtime, id, { ...reading, toldAt: new Date() }),
    outboxMail(runtime, {
      kind: "calendar.failing",
      to: owner.email,
      letter: calendarFailsLetter({ ...calendar, ...reading }, owner, runtime.settings.SITE_URL),
      onlyIf: sql`exists (select 1 from ${outsideCalendars} where ${eq(outsideCalendars.id, id)})`,
    }),
  ]);
}

export async function refreshCalendars(runtime: Runtime): Promise<void> {
  const { id, dueAt } = outsideCalendars;
  const isDue = lte(dueAt, new Date());
  const longestDue = runtime.db
    .select({ id })
    .from(outsideCalendars)
    .where(isDue)
    .orderBy(dueAt)
    .limit(mostEachMinute);
  const due = (await claimCalendars(runtime, and(isDue, inArray(id, longestDue)))).values();
  // The readers share one iterator, so each takes the next calendar when it has finished its last.
  const readers = Array.from({ length: mostAtOnce }, async () => {
    for (const calendar of due) await refresh(runtime, calendar);
  });
  await Promise.allSettled(readers);
  await Promise.all(readers);
}
