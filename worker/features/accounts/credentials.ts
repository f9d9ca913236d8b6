import { eq, sql } from "drizzle-orm";
import { newId } from "#worker/platform/db/columns.ts";
import { type Database, insertEach, type Statement } from "#worker/platform/db/statements.ts";
import { sha256 } from "#worker/platform/digests.ts";
import type { Admission } from "./cookies.ts";
import { type Caller, endSessions, justUsed } from "./sessions.ts";
import type { Standing } from "./standing.ts";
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

interface Gains {
  enrolled: boolean;
  /** They have just shown a passkey. */
  byPasskey?: boolean;
}

interface Renewal {
  admission: Admission;
  statements: Statement[];
}

function successor({ runtime, user, sessionId: old }: Caller, { enrolled, byPasskey }: Gains) {
  const id = newId();
  const carried = {
    device: sql`${sessions.device}`,
    place: sql`${sessions.place}`,
    byPasskey: byPasskey || sql`${sessions.byPasskey}`,
  };
  const row = { id, userId: user.id, passedFactor: enrolled, ...carried, ...justUsed(runtime) };
  const statements: Statement[] = [
    insertEach(runtime.db, sessions, row, sql`from ${sessions} where ${eq(sessions.id, old)}`),
    runtime.db.delete(sessions).where(eq(sessions.id, old)),
  ];
  return { sessionId: id, statements };
}

/** The caller's session under a new id, so that a copy of its cookie gains nothing. Their others stay. */
export function renewSession(caller: Caller, { account }: Standing, gains: Gains): Renewal {
  const { sessionId, statements } = successor(caller, gains);
  return { admission: { userId: account.id, browserStamp: account.browserStamp, sessionId }, statements };
}

/** For a change to how the caller signs in. */
export function renewCredentials(caller: Caller, gains: Gains): Renewal {
  const { sessionId, statements: renewal } = successor(caller, gains);
  const { browserStamp, statements } = endCredentials(caller.runtime.db, caller.user.id, sessionId);
  return {
    admission: { userId: caller.user.id, browserStamp, sessionId },
    statements: [...renewal, ...statements],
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
