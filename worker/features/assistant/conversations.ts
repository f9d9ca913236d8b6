import { subDays } from "date-fns/subDays";
import { and, eq, isNull, lt, or, type SQL, sql } from "drizzle-orm";
import type { Context } from "hono";
import { transcriptOf } from "#contracts/assistant-wording.ts";
import { readCookie } from "#worker/features/accounts/index.ts";
import type { Database } from "#worker/platform/db/statements.ts";
import type { PublicEnv } from "#worker/platform/http/context.ts";
import type { Runtime } from "#worker/platform/runtime.ts";
import { firm } from "#worker/platform/site.ts";
import { conversations, type Exchange, exchanges } from "./tables.ts";

export interface Owner {
  userId: string | undefined;
  visitorId: string | undefined;
}

export async function ownerOf(c: Context<PublicEnv>): Promise<Owner> {
  const visitorId = await readCookie(c, c.var.runtime.settings, "visitor");
  return { userId: (await c.var.findUser())?.id, visitorId };
}

/** Someone who signs in part-way keeps what their browser began. */
export function ownedBy({ userId, visitorId }: Owner): SQL {
  const ways = [
    userId ? eq(conversations.userId, userId) : undefined,
    visitorId ? eq(conversations.visitorId, visitorId) : undefined,
  ];
  return or(...ways) ?? sql`0`;
}

/** Oldest first, each with who holds the conversation, so that it can be read before we know who is asking. */
export function readConversation(db: Database, id: string) {
  const { userId, visitorId } = conversations;
  return db
    .select({
      userId,
      visitorId,
      exchange: { id: exchanges.id, question: exchanges.question, answer: exchanges.answer },
    })
    .from(exchanges)
    .innerJoin(conversations, eq(conversations.id, exchanges.conversationId))
    .where(eq(exchanges.conversationId, id))
    .orderBy(exchanges.id);
}

/** Another's conversation looks the same as one that does not exist. */
export function ownExchanges(
  owner: Owner,
  rows: Awaited<ReturnType<typeof readConversation>>,
): Exchange[] | undefined {
  const own = rows.filter((row) => row.userId === owner.userId || row.visitorId === owner.visitorId);
  return own.length > 0 ? own.map(({ exchange }) => exchange) : undefined;
}

export async function loadExchanges(db: Database, owner: Owner, id: string): Promise<Exchange[] | undefined> {
  return ownExchanges(owner, await readConversation(db, id));
}

const longestTranscript = 40_000;

/** For staff to read with a consultation request. A long one keeps its end. */
export async function transcript(db: Database, owner: Owner, id: string): Promise<string | undefined> {
  const text = transcriptOf((await loadExchanges(db, owner, id)) ?? []);
  if (text.length <= longestTranscript) return text || undefined;
  return `(The start is left out.)\n\n${text.slice(-longestTranscript).toWellFormed()}`;
}

const ofVisitorsBefore = (cutOff: Date) =>
  and(isNull(conversations.userId), lt(conversations.lastAskedAt, cutOff));

export const countVisitorConversations = ({ db }: Runtime, cutOff: Date): Promise<number> =>
  db.$count(conversations, ofVisitorsBefore(cutOff));

export async function deleteOldVisitorConversations({ db }: Runtime, now: Date): Promise<void> {
  await db.delete(conversations).where(ofVisitorsBefore(subDays(now, firm().visitorChatDays)));
}
