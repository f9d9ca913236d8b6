import { and, eq, isNotNull } from "drizzle-orm";
import { audit } from "../audit/audit.ts";
import { brokePrecondition, precondition } from "../db/statements.ts";
import { Failure, found } from "../failure.ts";
import type { User } from "../http/context.ts";
import type { Runtime } from "../runtime.ts";
import { withTheirBatches } from "./claims.ts";
import { commit, inChannel, isUndelivered, toQueue } from "./commit.ts";
import { outbox } from "./tables.ts";

/** Leaves any lease alone, so that a mail in flight is not sent twice. */
export async function retryDelivery(
  runtime: Runtime,
  user: User,
  channel: keyof typeof inChannel,
  id: string,
): Promise<void> {
  const { db } = runtime;
  const thisRow = and(eq(outbox.id, id), inChannel[channel]);
  try {
    await commit(runtime, [
      precondition(db, outbox, and(thisRow, isUndelivered, isNotNull(outbox.payload))),
      db
        .update(outbox)
        .set({ status: "waiting", attempts: 0, dueAt: new Date() })
        .where(and(withTheirBatches(eq(outbox.id, id)), isUndelivered))
        .returning(toQueue),
      audit(db, { actorId: user.id, action: "delivery.retried", subjectId: id }),
    ]);
  } catch (error) {
    if (!brokePrecondition(error)) throw error;
    const row = found(
      await db.select({ status: outbox.status }).from(outbox).where(thisRow).get(),
      "delivery",
    );
    const reason =
      row.status === "sent"
        ? "has already been sent"
        : "was withdrawn, or its text is past the retention period";
    throw new Failure("conflict", `This ${channel} ${reason}.`);
  }
}
