import type { AddressRemoval } from "#contracts/people.ts";
import { mostAddresses } from "#contracts/people.ts";
import { accountOf } from "#worker/features/accounts/index.ts";
import type { Person } from "#worker/features/contacts/index.ts";
import {
  addAddress,
  canBeClaimed,
  changePerson,
  leaveAddress,
  presentAddress,
  presentAddresses,
  readForChange,
  readPerson,
  refuseOthersAddress,
  unchangedSinceRead,
} from "#worker/features/contacts/index.ts";
import type { Address } from "#worker/features/contacts/tables.ts";
import { commitOr } from "#worker/platform/commit.ts";
import type { Database } from "#worker/platform/db/statements.ts";
import { Failure, found, invalidField } from "#worker/platform/failure.ts";
import type { Work } from "./work-contact.ts";
import { record } from "./work-contact.ts";

/** As a contact's page lists them: present ones first, and each former one once. */
export function addressViews(person: Person, accountEmail: string | undefined) {
  const isMain = ({ email, leftAt }: Address): boolean => email === person.contact?.email && !leftAt;
  const former = person.addresses
    .filter(({ email, leftAt }) => leftAt && !presentAddress(person, email))
    .toSorted((a, b) => Number(a.leftAt) - Number(b.leftAt));
  return [
    ...presentAddresses(person).toSorted((a, b) => Number(isMain(b)) - Number(isMain(a))),
    ...new Map(former.map((address) => [address.email, address])).values(),
  ].map((address) => ({
    email: address.email,
    leftAt: address.leftAt,
    main: isMain(address),
    signsIn: address.email === accountEmail && !address.leftAt,
    /** How much of what came by it their account sees. */
    access:
      address.accessUntil === null
        ? ("all" as const)
        : canBeClaimed(address)
          ? ("earlier" as const)
          : ("none" as const),
  }));
}

export async function listAddresses(db: Database, contactId: string) {
  const [person, account] = await Promise.all([readPerson(db, contactId), accountOf(db, contactId)]);
  found(person.contact, "contact");
  const items = addressViews(person, account?.email);
  return { items, total: items.length, next: null };
}

const changedMeanwhile = (): Failure =>
  new Failure("conflict", "This contact was changed at the same moment. Try again.");

/** Answers false for one that they have already, so a second press is harmless. */
export async function addAddressAsStaff(work: Work, email: string): Promise<boolean> {
  const { db } = work.runtime;
  const read = await readPerson(db, work.contactId);
  const person = { ...read, contact: found(read.contact, "contact") };
  if (presentAddress(person, email)) return false;
  if (presentAddresses(person).length >= mostAddresses)
    throw invalidField("email", `A person can have ${mostAddresses} addresses. Remove one first`);
  await commitOr(
    work.runtime,
    [
      ...unchangedSinceRead(db, person),
      ...addAddress(db, person, email),
      ...record(work, "address_added", { kind: "change", text: `Address added: ${email}` }),
    ],
    changedMeanwhile(),
  ).catch(refuseOthersAddress);
  return true;
}

export async function removeAddressAsStaff(
  work: Work,
  { email, moveRecords }: AddressRemoval,
): Promise<void> {
  const { runtime, contactId } = work;
  const { db } = runtime;
  const [read, account] = await Promise.all([readForChange(runtime, contactId), accountOf(db, contactId)]);
  const person = { ...read.person, contact: found(read.person.contact, "contact") };
  if (!presentAddress(person, email)) {
    found(
      person.addresses.find((address) => address.email === email),
      "address of theirs",
    );
    return;
  }
  if (email === person.contact.email)
    throw new Failure("conflict", "This is their main address. To replace it, correct their details.");
  if (email === account?.email)
    throw new Failure("conflict", "Their account signs in with this address, so only they can change it.");
  await commitOr(
    runtime,
    [
      ...unchangedSinceRead(db, person),
      ...(moveRecords
        ? changePerson(runtime, read, [], { from: email, to: person.contact.email })
        : leaveAddress(db, person, email)),
      ...record(work, "address_removed", { kind: "change", text: `Address removed: ${email}` }),
    ],
    changedMeanwhile(),
  );
}
