import { and, eq, gt, isNull, lt, sql } from "drizzle-orm";
import type { Availability, BlockedTime, HoursChange } from "#contracts/scheduling.ts";
import { audit } from "#worker/platform/audit/audit.ts";
import { commit, commitAndRead } from "#worker/platform/commit.ts";
import { newId } from "#worker/platform/db/columns.ts";
import { brokePrecondition, type Database, precondition } from "#worker/platform/db/statements.ts";
import { Failure } from "#worker/platform/failure.ts";
import type { Save } from "#worker/platform/http/save-once.ts";
import { noHours } from "./firm-hours.ts";
import { availability, blockedTimes, bookings } from "./tables.ts";

type Hours = Availability & { version: number };

const hoursOf = ([row]: (typeof availability.$inferSelect)[]): Hours => ({
  ...(row?.settings ?? noHours),
  version: row?.version ?? 0,
});

export const readHours = async (db: Database): Promise<Hours> =>
  hoursOf(await db.select().from(availability));

export async function saveHours(
  { runtime, user, claimKey }: Save,
  { ifVersion, ...settings }: HoursChange,
): Promise<Hours> {
  const { db } = runtime;
  const [saved] = await commitAndRead(
    runtime,
    [
      ...claimKey("availability"),
      db
        .insert(availability)
        .values({ id: 1, settings })
        .onConflictDoUpdate({
          target: availability.id,
          set: { settings, version: sql`${availability.version} + 1` },
        }),
      // After the write, since before it there may be no row to ask.
      ...(ifVersion === undefined
        ? []
        : [precondition(db, availability, eq(availability.version, ifVersion + 1))]),
      audit(db, { actorId: user.id, action: "availability.changed" }),
    ],
    [db.select().from(availability)],
  ).catch((error: unknown) => {
    if (!brokePrecondition(error)) throw error;
    throw new Failure("conflict", "Someone else has saved the hours since you opened them.");
  });
  return hoursOf(saved);
}

export async function blockTime({ runtime, user, claimKey }: Save, blocked: BlockedTime): Promise<string> {
  const { db } = runtime;
  const id = newId();
  const { startsAt, endsAt, reason } = blocked;
  await commit(runtime, [
    ...claimKey(id),
    db.insert(blockedTimes).values({ id, startsAt: new Date(startsAt), endsAt: new Date(endsAt), reason }),
    audit(db, { actorId: user.id, action: "time.blocked", subjectId: id }),
  ]);
  return id;
}

export async function bookingsWithin(db: Database, { startsAt, endsAt }: BlockedTime): Promise<number> {
  return db.$count(
    bookings,
    and(
      isNull(bookings.cancelledAt),
      gt(bookings.endsAt, new Date(startsAt)),
      lt(bookings.startsAt, new Date(endsAt)),
    ),
  );
}
