import anyAscii from "any-ascii";
import { and, eq, sql } from "drizzle-orm";
import { type ConsultantChange, longestLinkName } from "#contracts/consultants.ts";
import { users } from "#worker/features/accounts/tables.ts";
import { findService } from "#worker/features/site/index.ts";
import { audit } from "#worker/platform/audit/audit.ts";
import { commitAndRead } from "#worker/platform/commit.ts";
import {
  brokePrecondition,
  brokeUnique,
  type Database,
  precondition,
} from "#worker/platform/db/statements.ts";
import { Failure, invalidField } from "#worker/platform/failure.ts";
import type { User } from "#worker/platform/http/context.ts";
import type { Save } from "#worker/platform/http/save-once.ts";
import { firm } from "#worker/platform/site.ts";
import { noHours } from "./firm-hours.ts";
import { listCalendars, replaceCalendars, savedName } from "./own-calendars.ts";
import { plainHours } from "./slots.ts";
import { availability, consultants, outsideCalendars } from "./tables.ts";
import { isOnTheTeam } from "./team.ts";

const reads = (db: Database, user: User) =>
  [db.select().from(consultants), listCalendars(db, user), db.select().from(availability)] as const;
const readAll = (db: Database, user: User) => db.batch(reads(db, user));

/** From their name, with a number if a colleague has that. */
function freeLinkName({ fullName }: User, taken: string[]): string {
  const words = anyAscii(fullName)
    .toLowerCase()
    .slice(0, longestLinkName - 5)
    .match(/[a-z\d]+/g);
  const stem = words?.join("-") ?? "consultant";
  let name = stem;
  for (let number = 2; taken.includes(name); number++) name = `${stem}-${number}`;
  return name;
}

/** Before their first save, they have the firm's settings but no hours, and not the firm's meeting room. */
function ownHours(user: User, [everyone, calendars, [firmWide]]: Awaited<ReturnType<typeof readAll>>) {
  const own = everyone.find(({ userId }) => userId === user.id);
  const blank = plainHours(
    { ...(firmWide?.settings ?? noHours), weekly: [], meetingLink: null },
    firm().timeZone,
  );
  const settings = own?.settings ?? blank;
  return {
    ...settings,
    timeZone: settings.timeZone ?? firm().timeZone,
    linkName:
      own?.linkName ??
      freeLinkName(
        user,
        everyone.map(({ linkName }) => linkName),
      ),
    version: own?.version ?? 0,
    calendarUrls: calendars.map(savedName),
    calendars,
  };
}

export const readOwnHours = async (db: Database, user: User) => ownHours(user, await readAll(db, user));

/** One that has since been removed from the site may stay, so that what was read can be saved again. */
function knownServices(asked: string[], saved: string[]): string[] {
  const slugs = asked.map((name) => {
    const slug = saved.includes(name) ? name : findService(name)?.slug;
    if (!slug) throw invalidField("services", `There is no service "${name}"`);
    return slug;
  });
  return [...new Set(slugs)];
}

function refuse(error: unknown): never {
  if (brokeUnique(error, consultants.linkName)) {
    const message = "A colleague's link has that name";
    throw new Failure("conflict", `${message}.`, { fields: { linkName: message } });
  }
  if (!brokePrecondition(error)) throw error;
  throw new Failure("conflict", "Your hours have been saved elsewhere since you opened them.");
}

export async function saveOwnHours({ runtime, user, claimKey }: Save, change: ConsultantChange) {
  const { db } = runtime;
  const { ifVersion, calendarUrls, linkName, ...asked } = change;
  const before = await readOwnHours(db, user);
  const settings = { ...asked, services: knownServices(asked.services, before.services) };
  const row = { settings, linkName: linkName ?? before.linkName };
  const calendars = calendarUrls
    ? await replaceCalendars(runtime, user, settings.timeZone, calendarUrls, before.calendars)
    : [];
  const isOwn = eq(consultants.userId, user.id);
  const saved = await commitAndRead(
    runtime,
    [
      ...claimKey(user.id),
      precondition(db, users, and(eq(users.id, user.id), isOnTheTeam)),
      db
        .insert(consultants)
        .values({ userId: user.id, ...row })
        .onConflictDoUpdate({
          target: consultants.userId,
          set: { ...row, version: sql`${consultants.version} + 1` },
        }),
      // After the write, since before it there may be no row to ask.
      ...(ifVersion === undefined
        ? []
        : [precondition(db, consultants, and(isOwn, eq(consultants.version, ifVersion + 1)))]),
      // All-day events were placed in the zone that they had before.
      db.update(outsideCalendars).set({ dueAt: new Date() }).where(eq(outsideCalendars.userId, user.id)),
      ...calendars,
      audit(db, { actorId: user.id, action: "own_hours.changed" }),
    ],
    reads(db, user),
  ).catch(refuse);
  return ownHours(user, saved);
}
