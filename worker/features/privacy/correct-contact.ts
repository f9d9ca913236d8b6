import { eq } from "drizzle-orm";
import { can } from "#contracts/permissions.ts";
import type { Correction } from "#contracts/privacy.ts";
import type { Caller } from "#worker/features/accounts/index.ts";
import { accountOf } from "#worker/features/accounts/index.ts";
import type { Change } from "#worker/features/contacts/index.ts";
import {
  changePerson,
  liftDoNotContact,
  markDoNotContact,
  phoneOnForms,
  readForChange,
  refuseOthersAddress,
  unchangedSinceRead,
} from "#worker/features/contacts/index.ts";
import { contacts } from "#worker/features/contacts/tables.ts";
import { record } from "#worker/features/desk/index.ts";
import { audit } from "#worker/platform/audit/audit.ts";
import { commit, commitOr } from "#worker/platform/commit.ts";
import { Failure, found } from "#worker/platform/failure.ts";

/** Corrects the details that are given and differ, on the contact and on every form that they have sent. */
export async function correctContact(
  { runtime, user }: Caller,
  id: string,
  correction: Correction,
): Promise<void> {
  const { db } = runtime;
  const [read, account] = await Promise.all([readForChange(runtime, id), accountOf(db, id)]);
  const contact = found(read.person.contact, "contact");
  const { email: to = contact.email, ...given } = correction;
  const before = { ...contact, phone: contact.phone ?? phoneOnForms(read.sent) };
  const details = Object.entries(given).filter(
    ([field, value]) => value !== undefined && value !== before[field as keyof typeof given],
  ) as Change[];
  const from = contact.email;
  const move = to === from ? undefined : { from, to, keepsOld: account?.email === from };
  if (move && !can(user, "addresses:write"))
    throw new Failure("forbidden", "To change an address, this token needs the scope addresses:write.");
  await commitOr(
    runtime,
    [
      ...unchangedSinceRead(db, read.person),
      ...changePerson(runtime, read, details, move),
      ...(move
        ? record({ runtime, user, contactId: id }, "corrected", {
            kind: "change",
            text: `Address corrected from ${from} to ${to}`,
          })
        : [audit(db, { actorId: user.id, action: "contact.corrected", subjectId: id, contactId: id })]),
    ],
    new Failure("conflict", "This contact was changed at the same moment. Save again."),
  ).catch(refuseOthersAddress);
}

export async function setDoNotContact(
  { runtime, user }: Caller,
  id: string,
  doNotContact: boolean,
): Promise<void> {
  const { db } = runtime;
  const contact = found(await db.select().from(contacts).where(eq(contacts.id, id)).get(), "contact");
  if (doNotContact === (contact.doNotContactAt !== null)) return;
  await commit(runtime, [
    ...(doNotContact ? markDoNotContact(runtime, id, new Date()) : [liftDoNotContact(db, id)]),
    audit(db, {
      actorId: user.id,
      action: doNotContact ? "contact.marked_do_not_contact" : "contact.may_be_contacted_again",
      subjectId: id,
      contactId: id,
    }),
  ]);
}
