import { and, eq, sql } from "drizzle-orm";
import type { Answer, Question } from "#contracts/assistant.ts";
import { secretWarning } from "#contracts/assistant-wording.ts";
import { incidentSigns } from "#contracts/incident-signs.ts";
import { limits } from "#contracts/limits.ts";
import { readQuery, siteMap } from "#worker/features/search/index.ts";
import { spendingModelBudget } from "#worker/platform/ai/budget.ts";
import { hasModel } from "#worker/platform/ai/settings.ts";
import { newId } from "#worker/platform/db/columns.ts";
import { insertIf } from "#worker/platform/db/statements.ts";
import { Failure, found } from "#worker/platform/failure.ts";
import type { Runtime } from "#worker/platform/runtime.ts";
import { isWithin, refusalFor, spending } from "#worker/platform/throttle/throttle.ts";
import { answer, type Reader } from "./answer.ts";
import { type Owner, ownExchanges, readConversation } from "./conversations.ts";
import { readFacts } from "./facts.ts";
import { findPages } from "./findings.ts";
import { gistOf } from "./missed-questions.ts";
import { withoutSecrets } from "./secrets.ts";
import { conversations, exchanges } from "./tables.ts";
import { incidentAdvice } from "./wording.ts";

export interface Taken {
  conversationId: string;
  exchangeId: string;
  /** As stored. */
  question: string;
  /** To be shown before the answer, whatever it turns out to be. */
  notices: string[];
  /** Makes the answer and stores it. */
  finish(reader: Reader): Promise<Answer>;
}

/**
 * Stores the question. All that can refuse it happens here, before any answer has begun. One batch counts and
 * stores, while the site is searched.
 */
export async function takeQuestion(
  runtime: Runtime,
  input: Question,
  asker: Promise<Owner>,
  network: string,
): Promise<Taken> {
  const { db, publicDb } = runtime;
  const question = withoutSecrets(input.message);
  const [owner, stored, query, facts] = await Promise.all([
    asker,
    input.conversationId ? readConversation(db, input.conversationId) : undefined,
    readQuery(runtime, question),
    readFacts(runtime),
  ]);
  const earlier = (stored ? found(ownExchanges(owner, stored), "conversation") : []).filter(
    ({ id }) => id !== input.replaces,
  );
  if (earlier.length >= limits.exchanges)
    throw new Failure("conflict", `A conversation can hold ${limits.exchanges} questions. Start a new one.`);

  const conversationId = input.conversationId ?? newId();
  const exchangeId = newId();
  // What is asked while signed in is the account's, or the next person at this browser could read it.
  const heldBy = owner.userId ? { userId: owner.userId, visitorId: null } : { visitorId: owner.visitorId };
  const touched = { ...heldBy, lastAskedAt: new Date() };
  const chat = { key: `chat:${owner.userId ?? owner.visitorId}`, limit: 30, minutes: 10 };
  const allowed = isWithin(runtime, chat);
  const withModel = hasModel(runtime.env);
  const forModel = withModel ? allowed : sql`0`;
  // So that one network cannot spend the whole site's budget.
  const share = { key: `model:${network}`, limit: 150, minutes: 24 * 60, onlyIf: forModel };
  const title = [...question].slice(0, 80).join("");
  const storing = db.batch([
    spending(runtime, chat),
    spending(runtime, share),
    spendingModelBudget(runtime, and(forModel, isWithin(runtime, share))),
    insertIf(db, conversations, { id: conversationId, title, ...touched }, allowed).onConflictDoUpdate({
      target: conversations.id,
      set: touched,
    }),
    db
      .delete(exchanges)
      .where(
        and(eq(exchanges.conversationId, conversationId), eq(exchanges.id, input.replaces ?? ""), allowed),
      ),
    insertIf(db, exchanges, { id: exchangeId, conversationId, question, gist: gistOf(question) }, allowed),
  ]);
  const signs = incidentSigns(question);
  const [[counted, , budget], findings, map] = await Promise.all([
    storing,
    findPages(publicDb, { question, query, earlier, urgent: signs === "likely" }),
    withModel ? siteMap(publicDb) : [],
  ]);
  const refusal = refusalFor(chat, counted, "messages");
  if (refusal) throw refusal;

  return {
    conversationId,
    exchangeId,
    question,
    notices: [
      ...(signs ? [incidentAdvice[signs]()] : []),
      ...(question === input.message ? [] : [secretWarning]),
    ],
    async finish(reader) {
      const asked = { question, earlier, facts, map, ...findings };
      const result = await answer(runtime, asked, budget.length > 0, reader);
      const missed = findings.fit ? null : "nothing";
      await db.update(exchanges).set({ answer: result, missed }).where(eq(exchanges.id, exchangeId));
      return result;
    },
  };
}
