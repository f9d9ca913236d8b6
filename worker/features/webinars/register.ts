import { and, eq, isNull, type SQL, sql } from "drizzle-orm";
import { dayIn, isPastDay } from "#contracts/days.ts";
import type { RegistrationRequest } from "#contracts/webinars.ts";
import { ensureContact } from "#worker/features/contacts/index.ts";
import { commit } from "#worker/platform/commit.ts";
import { newId } from "#worker/platform/db/columns.ts";
import { searchKey } from "#worker/platform/db/lists.ts";
import { precondition, type Statement } from "#worker/platform/db/statements.ts";
import { Failure, invalidField } from "#worker/platform/failure.ts";
import type { User } from "#worker/platform/http/context.ts";
import { type Sender, submitOnce } from "#worker/platform/idempotency/submit-once.ts";
import { dataPseudonym } from "#worker/platform/keys.ts";
import { outboxMail } from "#worker/platform/outbox/rows.ts";
import type { Runtime } from "#worker/platform/runtime.ts";
import { requirePerson } from "#worker/platform/turnstile.ts";
import { confirmation, type Occasion, subjectKeyOf } from "./emails.ts";
import { isUnderMailCap } from "./mail-cap.ts";
import { loadPublished, stillAsRead } from "./read-webinars.ts";
import { retryRace } from "./retry-race.ts";
import { type Registration, registrations, type Webinar } from "./tables.ts";
import { nextReminder, stateOf } from "./timing.ts";

function checkOpen(webinar: Webinar, { reminderDate, timeZone }: RegistrationRequest): void {
  const state = stateOf(webinar);
  if (state === "cancelled") throw new Failure("conflict", "This webinar has been cancelled.");
  if (state !== "upcoming") throw new Failure("conflict", "This webinar has already taken place.");
  if (!reminderDate) return;
  if (isPastDay(reminderDate, timeZone))
    throw invalidField("reminderDate", "Reminder date must not be in the past");
  // With no zone given, the webinar's day is the latest that it is anywhere.
  if (reminderDate > dayIn(timeZone ?? "Etc/GMT-14", webinar.startsAt)) {
    throw invalidField("reminderDate", "Reminder date must not be after the webinar");
  }
}

const confirmationKind = "webinar.confirmation";

export function confirm(
  runtime: Runtime,
  webinar: Webinar,
  registration: Occasion["registration"] & { webinarId: string; contactId: string | SQL | null },
  onlyIf?: SQL,
): Statement {
  return outboxMail(runtime, {
    kind: confirmationKind,
    to: registration.email,
    contactId: registration.contactId,
    formId: registration.id,
    subjectKey: subjectKeyOf(registration),
    letter: confirmation({ settings: runtime.settings, webinar, registration }),
    onlyIf,
  });
}

/** A new registration, or one that takes the place of the same address's earlier one. */
function enrol(
  runtime: Runtime,
  webinar: Webinar,
  request: RegistrationRequest & { userId: string | null },
  { id, changes, linkEdition }: Pick<Registration, "id" | "changes" | "linkEdition">,
): Statement[] {
  const { db } = runtime;
  const contact = ensureContact(db, request);
  const createdAt = new Date();
  const registration = {
    ...request,
    ...{
      id,
      linkEdition,
      createdAt,
      webinarId: webinar.id,
      contactId: contact.id,
      cancelledAt: null,
      changes: changes + 1,
    },
    searchKey: searchKey(request.name, request.email, request.company, request.jobTitle),
    toldSequence: webinar.sequence,
    mailDueAt: nextReminder(webinar, { ...request, createdAt }, createdAt),
  };
  const asRead = and(eq(registrations.id, id), eq(registrations.changes, changes));
  return [
    stillAsRead(db, webinar),
    contact.statement,
    ...(changes === 0
      ? [db.insert(registrations).values(registration)]
      : [precondition(db, registrations, asRead), db.update(registrations).set(registration).where(asRead)]),
    confirm(runtime, webinar, registration, isUnderMailCap(registration, confirmationKind)),
  ];
}

/** For someone who has lost the first mail. Anyone can type their address, so the registration stays as it is. */
function confirmAgain(runtime: Runtime, webinar: Webinar, registration: Registration): Statement[] {
  const standing = and(eq(registrations.id, registration.id), isNull(registrations.cancelledAt));
  const onlyIf = sql`${isUnderMailCap(registration, confirmationKind)}
    and exists (select 1 from ${registrations} where ${standing})`;
  return [stillAsRead(runtime.db, webinar), confirm(runtime, webinar, registration, onlyIf)];
}

/** One that another account made gives way to whoever has proved the address, or that account could cancel it. */
function stands({ cancelledAt, email, userId }: Registration, user: User | null): boolean {
  const reclaimed = user?.verified && user.email === email && userId !== null && userId !== user.id;
  return !cancelledAt && !reclaimed;
}

/** An address that is already registered gets the same answer, and its confirmation again. */
export async function register(
  runtime: Runtime,
  webinarId: string,
  request: RegistrationRequest,
  sender: Sender,
  user: User | null,
): Promise<string> {
  await requirePerson(runtime, sender, request);
  const { db, settings } = runtime;
  // Not the row's id, whose time would tell a stranger that the address had registered before.
  const reference = dataPseudonym(settings, `registration:${webinarId}:${request.email}`);
  const sameAddress = and(eq(registrations.email, request.email), eq(registrations.webinarId, webinarId));
  return submitOnce(runtime, sender, { webinarId, ...request }, (claimKey) =>
    retryRace(async () => {
      const [webinar, earlier] = await Promise.all([
        loadPublished(db, "id", webinarId),
        db.select().from(registrations).where(sameAddress).get(),
      ]);
      checkOpen(webinar, request);
      const place = earlier ?? { id: newId(), changes: 0, linkEdition: 0 };
      const details = { ...request, userId: sender.userId ?? null };
      const statements =
        earlier && stands(earlier, user)
          ? confirmAgain(runtime, webinar, earlier)
          : enrol(runtime, webinar, details, place);
      await commit(runtime, [...claimKey(reference), ...statements]);
      return reference;
    }),
  );
}
