import { and, eq, type SQL } from "drizzle-orm";
import { commit } from "#worker/platform/commit.ts";
import { type Database, precondition } from "#worker/platform/db/statements.ts";
import { found } from "#worker/platform/failure.ts";
import { cancelUnsent, outboxMail } from "#worker/platform/outbox/rows.ts";
import type { Runtime } from "#worker/platform/runtime.ts";
import { cancellation, subjectKeyOf } from "./emails.ts";
import { isUnderMailCap } from "./mail-cap.ts";
import { stillAsRead } from "./read-webinars.ts";
import { retryRace } from "./retry-race.ts";
import { registrations, webinars } from "./tables.ts";
import { endOf } from "./timing.ts";

export async function loadRegistration(db: Database, id: string, whose?: SQL) {
  const row = await db
    .select({ registration: registrations, webinar: webinars })
    .from(registrations)
    .innerJoin(webinars, eq(webinars.id, registrations.webinarId))
    .where(and(eq(registrations.id, id), whose))
    .get();
  return found(row, "registration");
}

/** With `whose`, another's is not found. Cancelling twice does nothing more. */
export function cancelRegistration(runtime: Runtime, id: string, whose?: SQL): Promise<void> {
  const { db, settings } = runtime;
  return retryRace(async () => {
    const { registration, webinar } = await loadRegistration(db, id, whose);
    if (registration.cancelledAt) return;
    const change = { cancelledAt: new Date(), changes: registration.changes + 1, mailDueAt: null };
    const asRead = and(eq(registrations.id, id), eq(registrations.changes, registration.changes));
    const kind = "webinar.cancellation";
    const notice = outboxMail(runtime, {
      kind,
      onlyIf: isUnderMailCap(registration, kind),
      to: registration.email,
      contactId: registration.contactId,
      formId: id,
      // No subject key: a later change to the webinar must not withdraw this.
      letter: cancellation({ settings, webinar, registration: { ...registration, ...change } }),
    });
    await commit(runtime, [
      stillAsRead(db, webinar),
      precondition(db, registrations, asRead),
      db.update(registrations).set(change).where(asRead),
      cancelUnsent(db, { subjectKey: subjectKeyOf(registration) }),
      ...(endOf(webinar) > change.cancelledAt ? [notice] : []),
    ]);
  });
}
