import { eq, sql } from "drizzle-orm";
import { newId } from "#worker/platform/db/columns.ts";
import { type Database, insertEach, type Statement } from "#worker/platform/db/statements.ts";
import { sha256 } from "#worker/platform/digests.ts";
import type { Admission } from "./cookies.ts";
import { type Caller, endSessions, justUsed } from "./sessions.ts";
import { apiTokens, calendarFeeds, familiarNetworks, sessions, users } from "./tables.ts";

export const endCalendarFeed = (db: Database, userId: string): Statement =>
  db.delete(calendarFeeds).where(eq(calendarFeeds.userId, userId));

/** For a new password: whoever knew the old one could have made a token. */
export const endApiTokens = (db: Database, userId: string): Statement =>
  db.delete(apiTokens).where(eq(apiTokens.userId, userId));

/** Ends all that someone could have kept from being signed in to the account. */
export function endCredentials(
  db: Database,
  userId: string,
  keptSession?: string,
): { browserStamp: string; statements: Statement[] } {
  const browserStamp = newId();
  const statements = [
    endSessions(db, userId, keptSession),
    endCalendarFeed(db, userId),
    db.delete(familiarNetworks).where(eq(familiarNetworks.userId, userId)),
    db.update(users).set({ browserStamp }).where(eq(users.id, userId)),
  ];
  return { browserStamp, statements };
}

/** For a change to how the caller signs in. Their own session ends too, since its cookie may have been copied. */
export function renewCredentials(
  { runtime, user, sessionId: old }: Caller,
  { enrolled }: { enrolled: boolean },
): { admission: Admission; statements: Statement[] } {
  const id = newId();
  const { browserStamp, statements } = endCredentials(runtime.db, user.id, id);
  const carried = {
    device: sql`${sessions.device}`,
    place: sql`${sessions.place}`,
    byPasskey: sql`${sessions.byPasskey}`,
  };
  const successor = insertEach(
    runtime.db,
    sessions,
    { id, userId: user.id, passedFactor: enrolled, ...carried, ...justUsed(runtime) },
    sql`from ${sessions} where ${eq(sessions.id, old)}`,
  );
  return {
    admission: { userId: user.id, browserStamp, sessionId: id },
    statements: [successor, ...statements],
  };
}

/** It takes the place of any that they had. */
export function newCalendarFeed(db: Database, userId: string, token: string): Statement {
  const tokenHash = sha256(token);
  return db
    .insert(calendarFeeds)
    .values({ userId, tokenHash })
    .onConflictDoUpdate({ target: calendarFeeds.userId, set: { tokenHash } });
}
