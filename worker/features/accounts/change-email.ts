import { and, eq, gt, type SQL, sql } from "drizzle-orm";
import type { EmailChange } from "#contracts/accounts.ts";
import type { Person } from "#worker/features/contacts/index.ts";
import {
  canBeClaimed,
  changePerson,
  contactIdOf,
  limitAccess,
  mergedPerson,
  mergePeople,
  presentAddress,
  readForChange,
  readPerson,
  unchangedSinceRead,
} from "#worker/features/contacts/index.ts";
import { audit } from "#worker/platform/audit/audit.ts";
import type { Statement } from "#worker/platform/db/statements.ts";
import { precondition } from "#worker/platform/db/statements.ts";
import { sha256 } from "#worker/platform/digests.ts";
import { Failure, invalidField } from "#worker/platform/failure.ts";
import { accountMail, capRefusal } from "./account-mail.ts";
import { confirmIdentity } from "./confirm-identity.ts";
import type { Admission } from "./cookies.ts";
import { renewCredentials } from "./credentials.ts";
import { emailChangedNotice, securityNotice } from "./emails.ts";
import { dropLinks, findLink, linkMail, mailLink, spendLink } from "./links.ts";
import { type Caller, stillSignedIn } from "./sessions.ts";
import { isEnrolled, readStanding } from "./standing.ts";
import { accountLinks, users } from "./tables.ts";
import { addressTaken, evictSquatter, refuseTakenAddress, verifiedHolder } from "./take-address.ts";

export const awaitedEmailChange = (userId: string): SQL | undefined =>
  and(
    eq(accountLinks.userId, userId),
    eq(accountLinks.purpose, "new-email"),
    gt(accountLinks.expiresAt, new Date()),
  );

export async function requestEmailChange(caller: Caller, { email, ...proof }: EmailChange): Promise<void> {
  const { runtime, user } = caller;
  const { db, settings } = runtime;
  if (email === user.email) throw invalidField("email", "That is already your address");
  const [confirmed, taken, overCap] = await Promise.all([
    confirmIdentity(caller, proof),
    db.$count(users, verifiedHolder(email)),
    capRefusal(runtime, linkMail("new-email", email)),
  ]);
  if (taken) throw addressTaken();
  if (overCap) throw overCap;
  await confirmed.commit([
    dropLinks(db, user.id, "new-email"),
    ...mailLink(runtime, "new-email", email, eq(users.id, user.id)),
    // Now as well as afterwards, since a reset from the old address can still stop it.
    accountMail(runtime, {
      kind: "email.change_requested",
      to: user.email,
      letter: securityNotice("A change of your email address was requested", settings.SITE_URL),
    }),
    audit(db, { actorId: user.id, action: "email.change_requested" }),
  ]);
}

export async function cancelEmailChange({ runtime: { db }, user }: Caller): Promise<void> {
  const [waiting] = await db.select().from(accountLinks).where(awaitedEmailChange(user.id));
  if (!waiting) {
    const reason = `No change of address is waiting. Your address is ${user.email}.`;
    throw new Failure("conflict", reason);
  }
  await db.batch([
    dropLinks(db, user.id, "new-email"),
    audit(db, { actorId: user.id, action: "email.change_cancelled" }),
  ]);
}

/** Needs the account's session too, or a careless click would give one's address to a stranger's account. */
export async function findEmailChange({ runtime, user }: Caller, token: string) {
  const { link } = await findLink(runtime, token, ["new-email"]);
  if (link.userId === user.id) return link;
  throw new Failure(
    "forbidden",
    "This link is for another account. Sign in to the one that asked for the change.",
  );
}

export async function confirmEmailChange(
  caller: Caller,
  token: string,
): Promise<{ email: string; admission: Admission }> {
  const { runtime, user } = caller;
  const { db } = runtime;
  const holderId = contactIdOf(
    sql`(select email from ${accountLinks} where ${eq(accountLinks.tokenHash, sha256(token))})`,
  );
  const [link, standing, moveRecords] = await Promise.all([
    findEmailChange(caller, token),
    readStanding(db, eq(users.id, user.id)),
    readAddressMove(caller, holderId),
  ]);
  const { admission, statements } = renewCredentials(caller, {
    enrolled: Boolean(standing && isEnrolled(standing)),
  });
  // Written before they leave the old address, so that it counts as mail to them.
  const notice = accountMail(runtime, {
    kind: "email.changed",
    to: user.email,
    // An address that was never confirmed may be a stranger's.
    letter: emailChangedNotice(user.verified ? link.email : undefined),
  });
  await spendLink(runtime, link, [
    stillSignedIn(caller),
    evictSquatter(db, link.email),
    ...moveRecords(link.email),
    db.update(users).set({ email: link.email, verifiedAt: new Date() }).where(eq(users.id, user.id)),
    dropLinks(db, user.id),
    ...statements,
    audit(db, { actorId: user.id, action: "email.changed" }),
    notice,
  ]).catch(refuseTakenAddress);
  return { email: link.email, admission };
}

/** Answers what takes a person's records with them to the address that they prove. `holderId` has it now. */
async function readAddressMove(
  { runtime, user }: Caller,
  holderId: SQL,
): Promise<(to: string) => Statement[]> {
  const { db } = runtime;
  const { personId, email: from } = user;
  // An unverified account has no records but its own. A trigger finds its person, as on any verification.
  if (!personId) return () => [];
  const [own, holder, holdersAccounts] = await Promise.all([
    readForChange(runtime, personId, from),
    readPerson(db, holderId),
    db.$count(users, eq(users.personId, holderId)),
  ]);
  return (to) => {
    const { contact } = own.person;
    const asRead = [
      precondition(db, users, and(eq(users.id, user.id), eq(users.personId, personId))),
      ...unchangedSinceRead(db, own.person),
    ];
    const move = (person: Person) =>
      changePerson(runtime, { ...own, person }, [], { from, to, proved: true });
    if (!contact || !holder.contact || holder.id === personId) return [...asRead, ...move(own.person)];
    // They have proved both addresses, so the contact whom the new one would have given them is the same person.
    const kept = { ...own.person, contact };
    const held = presentAddress(holder, to);
    if (holdersAccounts === 0 && held && canBeClaimed(held))
      return [...asRead, ...mergePeople(runtime, kept, holder), ...move(mergedPerson(kept, holder))];
    // Staff have said that it is someone else's, so staff decide: the two are listed as likely duplicates.
    return [...asRead, limitAccess(db, personId, from, new Date())];
  };
}
