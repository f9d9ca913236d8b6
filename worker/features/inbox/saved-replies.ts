import { and, eq, sql } from "drizzle-orm";
import type { SavedReply } from "#contracts/inbox.ts";
import { limits } from "#contracts/limits.ts";
import { audit } from "#worker/platform/audit/audit.ts";
import { commit, commitOr } from "#worker/platform/commit.ts";
import { precondition } from "#worker/platform/db/statements.ts";
import { Failure } from "#worker/platform/failure.ts";
import type { User } from "#worker/platform/http/context.ts";
import type { Save } from "#worker/platform/http/save-once.ts";
import type { Runtime } from "#worker/platform/runtime.ts";
import { savedReplies, signatures } from "./tables.ts";

/** With no version, it is a new one. */
export async function saveReply(
  { runtime, user, claimKey }: Save,
  id: string,
  { version, ...reply }: SavedReply & { version?: number },
): Promise<string> {
  const { db } = runtime;
  const row = { ...reply, id, version: (version ?? 0) + 1 };
  const isIt = eq(savedReplies.id, id);
  const write =
    version === undefined
      ? [
          db.insert(savedReplies).values(row),
          precondition(
            db,
            savedReplies,
            and(isIt, sql`${db.$count(savedReplies)} <= ${limits.savedReplies}`),
          ),
        ]
      : [
          precondition(db, savedReplies, and(isIt, eq(savedReplies.version, version))),
          db.update(savedReplies).set(row).where(isIt),
        ];
  await commitOr(
    runtime,
    [...claimKey(id), ...write, audit(db, { actorId: user.id, action: "saved_reply.saved", subjectId: id })],
    new Failure(
      "conflict",
      version === undefined
        ? `The team can keep ${limits.savedReplies} saved replies. Delete one first.`
        : "Someone else has changed or deleted this reply since you opened it.",
    ),
  );
  return id;
}

export function deleteSavedReply(runtime: Runtime, user: User, id: string): Promise<void> {
  const { db } = runtime;
  const isIt = eq(savedReplies.id, id);
  return commitOr(
    runtime,
    [
      precondition(db, savedReplies, isIt),
      db.delete(savedReplies).where(isIt),
      audit(db, { actorId: user.id, action: "saved_reply.deleted", subjectId: id }),
    ],
    new Failure("not_found", "That reply has been deleted already."),
  );
}

export function saveSignature(runtime: Runtime, { id: userId }: User, text: string | null): Promise<void> {
  const { db } = runtime;
  return commit(runtime, [
    db.delete(signatures).where(eq(signatures.userId, userId)),
    ...(text ? [db.insert(signatures).values({ userId, text })] : []),
    audit(db, { actorId: userId, action: "signature.saved" }),
  ]);
}
