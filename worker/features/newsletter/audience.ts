import { and, not, type SQL, sql } from "drizzle-orm";
import type { Audience } from "#contracts/newsletter.ts";
import { isSubscribed } from "#worker/features/contacts/index.ts";
import { contacts } from "#worker/features/contacts/tables.ts";
import { loadSegment, meets } from "#worker/features/segments/index.ts";
import { type Database, requireRow } from "#worker/platform/db/statements.ts";
import { readTally } from "#worker/platform/db/tallies.ts";
import { mailingObstacle } from "#worker/platform/mail/send.ts";
import type { Runtime } from "#worker/platform/runtime.ts";
import { topics } from "./tables.ts";
/** Holds for the contacts who would get an issue. A trigger then keeps out any whose mail is stopped. */
export async function readersOf(db: Database, { segmentId, topicId }: Audience): Promise<SQL | undefined> {
  const [segment] = await Promise.all([
    segmentId ? loadSegment(db, segmentId) : undefined,
    requireRow(db, topics, topicId, "topicId"),
  ]);
  const refused = sql`exists (select 1 from topic_refusals where contact_id = contacts.id and topic_id = ${topicId})`;
  return and(isSubscribed, segment && meets(segment), topicId ? not(refused) : undefined);
}

/** Whom an issue would reach if it were sent now, and what would stop it. */
export async function audience(
  runtime: Runtime,
  aim: Audience,
): Promise<{ subscribers: number; obstacle: string | null }> {
  const { db } = runtime;
  const subscribers =
    aim.segmentId || aim.topicId
      ? await db.$count(contacts, await readersOf(db, aim))
      : (await readTally(db, "subscribers"))[0]?.total;
  return { subscribers: subscribers ?? 0, obstacle: mailingObstacle(runtime) };
}
