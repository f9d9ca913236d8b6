import { eq } from "drizzle-orm";
import type { ListQuery } from "#contracts/lists.ts";
import type { Caller } from "#worker/features/accounts/index.ts";
import { audit } from "#worker/platform/audit/audit.ts";
import { commitOr } from "#worker/platform/commit.ts";
import { everyPage, listPage } from "#worker/platform/db/lists.ts";
import { matchesSearch } from "#worker/platform/db/search.ts";
import { precondition } from "#worker/platform/db/statements.ts";
import { Failure } from "#worker/platform/failure.ts";
import type { User } from "#worker/platform/http/context.ts";
import { csvDownload } from "#worker/platform/http/csv.ts";
import type { Runtime } from "#worker/platform/runtime.ts";
import { loadWebinar } from "./read-webinars.ts";
import { registrations } from "./tables.ts";

function registrantsOf(webinarId: string, q: string | undefined) {
  const { id, name, email, company, jobTitle, reminderDate, cancelledAt, missed, createdAt } = registrations;
  return {
    table: registrations,
    fields: { id, name, email, company, jobTitle, reminderDate, cancelledAt, missed, createdAt },
    where: eq(registrations.webinarId, webinarId),
    tally: { name: "registrations" as const, labels: [webinarId] },
    narrowedBy: matchesSearch(q, [registrations.searchKey]),
  };
}

export function listRegistrants({ db }: Runtime, webinarId: string, { q, cursor }: ListQuery) {
  return listPage(db, registrantsOf(webinarId, q), cursor);
}

export async function exportRegistrants(
  { db }: Runtime,
  user: User,
  webinarId: string,
  { q }: ListQuery,
): Promise<Response> {
  await loadWebinar(db, webinarId);
  await db.batch([audit(db, { actorId: user.id, action: "registrants.exported", subjectId: webinarId })]);
  return csvDownload("registrants", everyPage(db, registrantsOf(webinarId, q)), {
    Name: (row) => row.name,
    Email: (row) => row.email,
    Company: (row) => row.company,
    "Job Title": (row) => row.jobTitle,
    "Reminder Date": (row) => row.reminderDate,
    Status: (row) => (row.cancelledAt ? "cancelled" : "registered"),
    Created: (row) => row.createdAt.toISOString(),
  });
}

export function markMissed({ runtime, user }: Caller, id: string, missed: boolean): Promise<void> {
  const { db } = runtime;
  const thisOne = eq(registrations.id, id);
  return commitOr(
    runtime,
    [
      precondition(db, registrations, thisOne),
      db.update(registrations).set({ missed }).where(thisOne),
      audit(db, {
        actorId: user.id,
        action: missed ? "registrant.marked_absent" : "registrant.marked_present",
        subjectId: id,
      }),
    ],
    new Failure("not_found", "There is no such registration."),
  );
}
